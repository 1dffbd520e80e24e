"""The files that teachers made for Kahoot, Blooket, Gimkit, Quizizz, Quizlet and Anki."""

import csv
import io

import pytest
import xlsxwriter
from click.testing import CliRunner

from quizapp.cli import main
from quizapp.features.questions.question_files import read
from quizapp.lessons.interface import Refusal
from quizapp.lessons.quiz.written import Written

KAHOOT = [
    [],
    ["", "Quiz template"],
    [
        *("", "Question - max 120 characters"),
        *(f"Answer {n} - max 75 characters" for n in "1234"),
        *("Time limit (sec) - 5, 10 or 20 secs", "Correct answer(s) - choose at least one"),
    ],
]
BLOOKET = [
    ["Blooket\nImport Template"],
    [
        *("Question #", "Question Text", "Answer 1", "Answer 2"),
        *("Answer 3\n(Optional)", "Answer 4\n(Optional)", "Time Limit (sec)\n(Max: 300 seconds)"),
        "Correct Answer(s)\n(Only include Answer #)",
    ],
]
QUIZIZZ = [
    [
        *("Question Text", "Question Type", *(f"Option {n}" for n in "12345")),
        *("Correct Answer", "Time in seconds", "Image Link"),
    ],
    [
        "The words\n(required)",
        "Its kind",
        "One\n(required in most)",
        *["More\n(optional)"] * 4,
        "1-5",
    ],
]
CARDS = [Written("Home of jazz", "New Orleans"), Written("Largest lake, by far", "Superior")]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def as_workbook(*sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "strings_to_numbers": True}) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def outcome(data, **options):
    """The questions, the faults by row, and the notes."""
    reading = read(data if isinstance(data, bytes) else data.encode(), "Mine", **options)
    faults = {row.line: fault.code for row, fault in reading.errors}
    return [e.written for e in reading.entries], faults, [note.values for note in reading.notes]


@pytest.mark.parametrize("saved", [as_csv, as_workbook])
@pytest.mark.parametrize("top", [KAHOOT, BLOOKET], ids=["kahoot", "blooket"])
def test_a_games_key_is_a_position_and_no_choice_is_lost(top, saved):
    rows = [
        [1, "How many Dakotas?", 3, 1, 4, 2, 20, 4],
        [2, "Is Maine in the West?", "True", "False", "", "", 20, 2],
        [3, "", "", "", "", "", 20, ""],
        [4, "Which is a lake?", "Erie", "", "x" * 75, "", 20, 1],
        [5, "Which is a lake?", "Red", "Mead", "", "", 20, 2],
    ]
    expected = [
        Written("How many Dakotas?", "2", ("3", "1", "4")),
        Written("Is Maine in the West?", "False", ("True",)),
        Written("Which is a lake?", "Erie", ("x" * 75,)),
        Written("Which is a lake?", "Mead", ("Red",)),
    ]
    assert outcome(saved(top + rows)) == (expected, {}, [])


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        (["Erie", "Mead", "Red", "", 20, "1,2"], "own_several_right"),
        (["Erie", "Mead", "Red", "", 20, "1, 2 and 3"], "own_several_right"),
        (["Erie", "Red", "", "", 20, ""], "own_no_answer"),
        ([4, 2, "", "", 20, 4], "own_answer_not_a_choice"),
        (["", "", "", "", 20, 2], "own_answer_not_a_choice"),
    ],
)
def test_a_key_that_does_not_give_one_choice_is_named(cells, code):
    assert outcome(as_csv([*BLOOKET, [1, "Which?", *cells]])) == ([], {3: code}, [])


@pytest.mark.parametrize("key", ["", "1", "1,2"])
def test_blookets_typed_question_takes_each_of_its_answers(key):
    row = [1, "Which peak?", "Denali", "McKinley", "", "", 20, key, "", "typing"]
    assert outcome(as_csv([*BLOOKET, row]))[0] == [
        Written("Which peak?", "Denali", (), ("McKinley",))
    ]


def test_gimkits_optional_columns_are_read():
    headings = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)"
    text = f"Gimkit Spreadsheet Import Template,,,\n{headings}\nHow many?,2,1,3"
    assert outcome(text) == ([Written("How many?", "2", ("1", "3"))], {}, [])


@pytest.mark.parametrize("saved", [as_csv, as_workbook])
def test_quizizz_has_five_options_typed_answers_and_kinds_with_no_answer(saved):
    rows = [
        ["How many?", "Multiple Choice", 5, 4, 3, 2, 1, 5, 30, "pictures/map.png"],
        ["The peak is ___.", "Fill-in-the-Blank", "Denali", "McKinley"],
        ["The lake is ___.", "Fill-in-the-Blank", "", "", "", "", "", "Erie"],
        ["Which do you like?", "Poll", "Sea", "Hills"],
        ["Tell me why.", "Open-Ended"],
    ]
    assert outcome(saved(QUIZIZZ + rows)) == (
        [
            Written("How many?", "1", ("5", "4", "3", "2")),
            Written("The peak is ___.", "Denali", (), ("McKinley",)),
            Written("The lake is ___.", "Erie"),
        ],
        {6: "own_no_answer", 7: "own_no_answer"},
        [{"headings": "Image Link"}],
    )


def test_a_key_follows_the_choices_headings_and_not_their_order():
    text = "Question,Option 4,Option 2,Option 1,Key\nWhich?,Mead,Gila,Red,4"
    assert outcome(text)[0] == [Written("Which?", "Mead", ("Red", "Gila"))]


@pytest.mark.parametrize("heading", ["Wrong", "Incorrect Answer"])
def test_wrong_choices_follow_their_headings_and_not_their_order(heading):
    text = f"{heading} 3 (Optional),{heading} 1,Answer,Question\nGila,Red,Mead,Which?"
    assert outcome(text)[0] == [Written("Which?", "Mead", ("Red", "Gila"))]


def test_a_table_copied_as_markdown():
    text = "```\n| Question | Answer |\n|---|:--|\n| Home of jazz | **New Orleans** |\n```"
    assert outcome(text) == (CARDS[:1], {}, [])


def test_a_remark_is_kept_where_it_tells_two_headings_apart():
    found = outcome("Question,Answer (in Spanish),Answer\nWhich?,Nuevo,New")
    assert found == ([Written("Which?", "New")], {}, [{"headings": "Answer (in Spanish)"}])


@pytest.mark.parametrize("between_cards", ["\n", "\r\n\r\n", ";", "||"])
@pytest.mark.parametrize("between_sides", ["\t", " - ", "::", " = ", ": "])
def test_quizlets_separators_are_the_teachers_choice(between_sides, between_cards):
    text = "".join(f"{card.text}{between_sides}{card.answer}{between_cards}" for card in CARDS)
    assert outcome(text) == (CARDS, {}, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"Big Sky" Country\tMontana', Written('"Big Sky" Country', "Montana")),
        ("Capital - Iowa,Des Moines", Written("Capital - Iowa", "Des Moines")),
        ('"Lakes; rivers",Water', Written("Lakes; rivers", "Water")),
        ("Iowa, Des Moines", Written("Iowa", "Des Moines")),
        ("1,Iowa,Des Moines", Written("Iowa", "Des Moines")),
        ("1776,Independence", Written("1776", "Independence")),
        ("Capital\tSeat of government", Written("Capital", "Seat of government")),
    ],
)
def test_a_first_card_is_a_card(text, expected):
    assert outcome(text) == ([expected], {}, [])


@pytest.mark.parametrize("saved", [as_csv, as_workbook])
@pytest.mark.parametrize("headings", [["Term", "Definition"], ["State name", "Capital city"]])
def test_a_lists_title_and_headings_are_skipped_and_named(headings, saved):
    rows = [["", "Week 3"], ["", *headings], ["", "Iowa", "Des Moines"], ["", "Utah", ""]]
    assert outcome(saved(rows)) == (
        [Written("Iowa", "Des Moines")],
        {4: "own_no_answer"},
        [{"row": 1, "text": "Week 3"}, {"row": 2, "text": ", ".join(headings)}],
    )


def test_a_card_with_a_cell_too_many_is_not_cut_short():
    assert outcome("Iowa,Des Moines\nBig lake, by far,Superior")[1] == {2: "own_row_too_wide"}


def test_a_long_definition_can_be_the_question():
    definition = "A piece of land with water on three of its sides, as Florida has"
    assert outcome(f"Peninsula\t{definition}")[1] == {1: "own_answer_too_long"}
    assert outcome(f"Peninsula\t{definition}", swap=True)[0] == [Written(definition, "Peninsula")]


@pytest.mark.parametrize("line_end", ["\n", "\r"])
def test_ankis_own_columns_html_and_blanks(line_end):
    lines = [
        *("#separator:Semicolon", "#html:true", "#guid column:1", "#tags column:4"),
        'k1;"Home&nbsp;of <b>jazz</b>[sound:a.mp3]";<div>New</div><div>Orleans</div>;south',
        "k2;{{c1::Erie::lake}} is by {{c2::Buffalo}}.;A hint;",
        'k3;"Which flag? <img src=""a.png"">";"A &lt; B";',
    ]
    assert outcome(line_end.join(lines)) == (
        [
            CARDS[0],
            Written("____ is by Buffalo.", "Erie"),
            Written("Erie is by ____.", "Buffalo"),
            Written("Which flag?", "A < B"),
        ],
        {},
        [{"rows": "7"}, {"headings": "Field 3"}],
    )


def test_html_is_text_if_anki_says_so():
    assert outcome("#html:false\nIs <b> bold?\tYes")[0] == [Written("Is <b> bold?", "Yes")]


def test_a_workbook_may_hold_one_sheet_of_questions():
    notes, cards = [["Read me"]], [["Iowa", "Des Moines"]]
    assert outcome(as_workbook(notes, cards))[0] == [Written("Iowa", "Des Moines")]
    with pytest.raises(Refusal, match="own_file_many_sheets"):
        outcome(as_workbook(cards, cards))


def preview(tmp_path, data):
    (tmp_path / "mine").write_bytes(data)
    done = CliRunner().invoke(main, ["questions", "preview", str(tmp_path / "mine")])
    return done.exit_code, done.stdout, done.stderr


def test_the_command_prints_csv_that_runs_no_formula(tmp_path):
    rows = [[1, "How cold, in José's town?", -40, 0, 9, "", 20, 1], [2, "=A1", "Yes"]]
    printed = "question,answer,wrong\n\"How cold, in José's town?\",-40,0|9\n'=A1,Yes,\n"
    assert preview(tmp_path, as_csv(BLOOKET + rows)) == (0, printed, "")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"%PDF-1.7\n", "That is a PDF."), (b"Question,Answer\nA?,B\nC?,\nD?,", "Row 4: The right")],
)
def test_the_command_gives_a_cause_in_one_line_and_no_questions(tmp_path, data, cause):
    code, printed, errors = preview(tmp_path, data)
    assert (code, printed, errors.count("\n")) == (1, "", 1)
    assert cause in errors
