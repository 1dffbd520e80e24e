"""What a teacher is told about their own questions."""

from flask_babel import gettext

from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.table_reader import Row
from quizapp.lessons.interface import Refusal

add_messages(
    own_topic=N_("Give it a topic of up to %(most)s characters."),
    own_text=N_("Write a question of up to %(most)s characters."),
    own_no_text=N_("The question is missing."),
    own_no_answer=N_("The right answer is missing."),
    own_answer_too_long=N_(
        "Students type this answer, so it can have up to %(most)s characters. "
        "Shorten it, or give wrong choices."
    ),
    own_choice_too_long=N_("A choice can have up to %(most)s characters."),
    own_untypeable=N_("A typed answer needs a letter or a digit."),
    own_too_many_wrong=N_("Give at most %(most)s wrong choices."),
    own_too_many_also=N_("Give at most %(most)s other ways to type the answer."),
    own_choice_and_also=N_("Give wrong choices or other ways to type it, but not both."),
    own_same_choice=N_("Two of the choices are the same."),
    own_not_a_state=N_("“%(answer)s” is not the full name of one of the 50 states."),
    own_state_and_also=N_(
        "A state needs no other ways to type it. Remove them, or say that it is not a state."
    ),
    own_state_unclear=N_("Write yes or no under “Answer is a state”, not “%(text)s”."),
    own_cell_unshowable=N_(
        "A number or date cannot be read. Format its cell as text, and type it again."
    ),
    own_twice=N_("That topic has this question already."),
    own_too_many=N_("You can keep up to %(most)s questions."),
    own_no_file=N_("Paste some questions or choose a file first."),
    own_file_and_paste=N_("Paste questions or choose a file, but not both."),
    own_none_checked=N_("Check at least one question."),
    own_file_no_heading=N_(
        "No questions were found. Give each row just a question and its answer, "
        "or put “Question” and “Answer” above those two columns. "
        "Text that has a comma in it needs quotes around it."
    ),
    own_file_heading_twice=N_(
        "Row %(row)s has more than one column for the question, the answer or the topic."
    ),
    own_file_many_sheets=N_("Several sheets hold questions. Upload one sheet at a time."),
    own_file_empty=N_("There are no questions under the headings."),
    own_row_twice=N_("It repeats the question in row %(row)s."),
    own_row_too_wide=N_(
        "It has a cell too many. Name every column, and put any text that has a comma in quotes."
    ),
    own_answer_not_a_choice=N_("“%(answer)s” is not one of the choices, or its letter."),
    own_answer_unclear=N_("“%(answer)s” could mean two of the choices. Give its letter."),
    own_several_right=N_(
        "It has several right answers (%(answer)s), and students can pick only one. "
        "Keep one, and delete the other right choices."
    ),
    own_row_skipped=N_("Row %(row)s was taken as a title or headings: “%(text)s”."),
    own_columns_unread=N_("These columns are left out: %(headings)s."),
    own_pictures_unread=N_("Pictures are left out. Check these rows: %(rows)s."),
)

SAMPLE = """\
Topic,Question,Answer,Answer is a state,Wrong 1,Wrong 2,Wrong 3,Also accept\r
Landmarks,Which state is home to the Grand Canyon?,Arizona,yes,,,,\r
Landmarks,Which Great Lake is the largest?,Superior,no,Erie,Huron,Ontario,\r
Landmarks,Which river runs through the Grand Canyon?,Colorado River,no,,,,Rio Colorado\r
"""


def row_error(row: Row, error: Refusal) -> str:
    """Return why a row cannot be used. It is quoted, since a paste shows no row numbers."""
    values = {"row": row.line, "error": word(error), "text": ", ".join(row.filled)[:40]}
    return str(gettext("Row %(row)s: %(error)s It starts “%(text)s”.", **values))
