"""The words for reading a class list, on the preview page and from the command."""

from flask_babel import gettext

from quizapp.core.i18n import refusals
from quizapp.core.i18n.refusals import N_
from quizapp.features.roster_import.class_lists.table import Guess, Skip

refusals.declare(
    {
        "list_empty": N_("That file has no students in it."),
        "list_too_large": N_("That list is larger than %(megabytes)s MB. Use just your class."),
        "list_too_many": N_("That list has more than %(most)s students. Use just your class."),
        "list_too_many_cells": N_(
            "That sheet is too large: over a million cells. Copy just the names to a new file."
        ),
        "list_unpacks_too_large": N_(
            "That workbook is too large: it unpacks to more than %(megabytes)s MB. "
            "Copy just the names to a new file."
        ),
        "list_too_many_sheets": N_("That workbook has more than %(most)s sheets. Paste the names."),
        "list_damaged": N_("That workbook is damaged. Save it again, or paste the names."),
        "list_old_or_locked": N_(
            "That is an old Office file, or one locked with a password. "
            "Save it as .xlsx or CSV with no password, or paste the names."
        ),
        "list_other_format": N_(
            "That is not a class list in CSV, TSV, text or .xlsx. "
            "Save it as one of those, or paste the names."
        ),
        "list_encoding": N_(
            "The letters in that file are in an unknown encoding. Save it as CSV UTF-8."
        ),
        "list_no_names": N_("That does not look like a class list: no column holds names."),
        "list_not_names": N_(
            "That does not look like a class list: line %(line)s is not a name, or is too long "
            "for one. Put one name on each line."
        ),
        "list_two_a_line": N_(
            "Line %(line)s could be one student or two. Put one name on each line, or add "
            "headings such as First name and Last name."
        ),
        "list_which_column": N_(
            "No column has a heading such as Name, First name or Last name, "
            "so it is not clear which holds the students' names."
        ),
        "list_number_twice": N_(
            "Lines %(line)s and %(other)s have the same student number, %(number)s. Correct one."
        ),
        "list_bad_line": N_(
            "Line %(line)s needs a first name. A name can have up to %(letters)s letters, "
            "and a student number up to %(digits)s characters."
        ),
        "list_and_file": N_("Paste the names or choose a file, but not both."),
        "list_nobody_ticked": N_("Check at least one name to save."),
        "list_same_child_twice": N_("Lines %(line)s and %(other)s cannot both be the same child."),
        "list_who_is_this": N_("Say who %(name)s is: a new student, or a child in the class."),
        "list_changed": N_(
            "Nothing was saved, because the line for %(name)s now does something else. "
            "Check it, and save again."
        ),
    }
)

_SKIPS = {
    Skip.TITLE: N_("A title or a note"),
    Skip.HEADING: N_("A heading"),
    Skip.SUMMARY: N_("Points, dates or totals"),
    Skip.ADULT: N_("A teacher or another adult"),
    Skip.LEFT: N_("Marked as no longer enrolled"),
    Skip.TEST_STUDENT: N_("A test student"),
    Skip.REPEAT: N_("The same name and number as an earlier line"),
    Skip.NO_NAME: N_("No name"),
    Skip.NOT_A_NAME: N_("Not just one name"),
    Skip.TOO_LONG: N_("Too long for a name"),
}
_GUESSES = {
    Guess.COLUMNS: N_("The list has no headings, so the columns are a guess."),
    Guess.ORDER: N_("The list has no headings, so which name is the last name is a guess."),
    Guess.RIVAL_COLUMNS: N_("Two columns have headings that mean the same. The first was used."),
    Guess.HALF_NAMES: N_("Only first names or only last names were found, not both."),
    Guess.SHEET: N_(
        "The workbook has more than one list, and only the first was read. "
        "For another sheet, paste it or save it as its own file."
    ),
    Guess.BLOCKS: N_("The names stand in blocks side by side. All were read as students."),
    Guess.NOTES: N_(
        "Notes in parentheses or after a dash were left out, since the whole class sees the names."
    ),
    Guess.ODD_NAME: N_("A name looks like a formula, or has a damaged letter. It is kept as text."),
    Guess.BAD_NUMBER: N_(
        "Some student numbers were left out: too long, an email address, or rounded as in 1.2E+11."
    ),
}


def of_skip(skip: Skip) -> str:
    return str(gettext(_SKIPS[skip]))


def of_guess(guess: Guess) -> str:
    return str(gettext(_GUESSES[guess]))
