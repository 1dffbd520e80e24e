"""The words for reading a class list, on the preview page and from the command."""

from collections.abc import Iterator

from flask_babel import gettext

from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.roster_import.class_list import Table

add_messages(
    list_empty=N_("That list has no students in it."),
    list_too_many=N_("That list has more than %(most)s students. Use just your class."),
    list_too_long=N_(
        "This list has %(count)s students, and a class holds up to %(most)s. "
        "Split it into classes, and bring in one at a time."
    ),
    list_overfills=N_(
        "That would make %(count)s students, and a class holds up to %(most)s. "
        "Uncheck some, or make another class."
    ),
    list_no_names=N_("That does not look like a class list: no column holds names."),
    list_not_names=N_(
        "That does not look like a class list: line %(line)s is not a name, or is too long "
        "for one. Put one name on each line."
    ),
    list_two_a_line=N_(
        "Line %(line)s could be one student or two. Put one name on each line, or add "
        "headings such as First name and Last name."
    ),
    list_which_column=N_(
        "No column has a heading such as Name, First name or Last name, "
        "so it is not clear which holds the students' names."
    ),
    list_number_twice=N_(
        "Lines %(line)s and %(other)s have the same student number, %(number)s. Correct one."
    ),
    list_bad_line=N_(
        "Line %(line)s needs a first name. A name can have up to %(letters)s letters, "
        "and a student number up to %(digits)s characters."
    ),
    list_and_file=N_("Paste the names or choose a file, but not both."),
    list_nobody_ticked=N_("Check at least one name to save."),
    list_same_child_twice=N_("Lines %(line)s and %(other)s cannot both be the same child."),
    list_who_is_this=N_("Say who %(name)s is: a new student, or a child in the class."),
    list_changed=N_(
        "Nothing was saved, because the line for %(name)s now does something else. "
        "Check it, and save again."
    ),
)


def of_unused_columns(table: Table) -> Iterator[str]:
    """Yield a sentence on the columns that are not picked, and one on those that cannot be."""
    if unused := [label for n, label in table.labels().items() if n not in table.columns]:
        yield gettext("Not used, and not saved: %(columns)s.", columns="; ".join(unused))
    if private := "; ".join(table.withheld):
        yield gettext("Not read, because they look private: %(columns)s.", columns=private)
