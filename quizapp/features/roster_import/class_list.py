"""A class list as the preview's form carries it: its rows, and the columns that are picked."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from quizapp.core.i18n.refusals import N_


class Skip(StrEnum):
    """Why a line is not taken as a student."""

    TITLE = N_("A title or a note")
    HEADING = N_("A heading")
    SUMMARY = N_("Points, dates or totals")
    ADULT = N_("A teacher or another adult")
    LEFT = N_("Marked as no longer enrolled")
    TEST_STUDENT = N_("A test student")
    REPEAT = N_("The same name and number as an earlier line")
    NO_NAME = N_("No name")
    NOT_A_NAME = N_("Not just one name")
    TOO_LONG = N_("Too long for a name")


class Guess(StrEnum):
    """What the list did not settle, and the teacher should check."""

    COLUMNS = N_("The list has no headings, so the columns are a guess.")
    ORDER = N_("The list has no headings, so which name is the last name is a guess.")
    SHEET = N_("Only the workbook's first list was read. For another sheet, paste its rows.")
    BLOCKS = N_("The names stand in blocks side by side. All were read as students.")
    ACCENTS = N_("Check the accented letters. If they are wrong, save the file as CSV UTF-8.")
    NOTES = N_("Notes beside names were left out, since the whole class sees the names.")
    ODD_NAME = N_("Check that no name has a note or a stray sign in it: the whole class sees it.")
    BAD_NUMBER = N_("Some student numbers were left out: too long, an email, or cut to 1.2E+11.")


class ListRow(NamedTuple):
    """A row of a list. A title or a heading keeps only its first cell."""

    line: int
    cells: tuple[str, ...]
    skip: Skip | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_label(self) -> bool:
        return self.skip in (Skip.TITLE, Skip.HEADING)


@dataclass(frozen=True)
class Columns:
    """Which columns hold the names and the student numbers."""

    name: int | None = None
    """The first name, or the whole name if there is no `surname`."""
    surname: int | None = None
    number: int | None = None
    backwards: bool = False
    """Whole names are written "Brooks Ava" or "Ava, Brooks"."""

    def swapped(self) -> "Columns":
        """Return these columns with first and last names the other way round."""
        if self.surname is None:
            return Columns(self.name, None, self.number, not self.backwards)
        return Columns(self.surname, self.name, self.number)

    def __contains__(self, column: int) -> bool:
        return column in (self.name, self.surname, self.number)


@dataclass(frozen=True)
class Table:
    """A list's rows. It has a heading for each column, which is empty if the list gave none."""

    headings: tuple[str, ...]
    rows: tuple[ListRow, ...]
    columns: Columns = Columns()
    guesses: tuple[Guess, ...] = ()
    withheld: tuple[str, ...] = ()
    """The headings of the private columns, whose cells were dropped."""

    def values(self, column: int | None) -> list[str]:
        """Return a column's filled cells, in the rows that are not skipped."""
        return [cell for row in self.rows if not row.skip and (cell := row.cell(column))]

    def labels(self) -> dict[int, str]:
        """Return the heading, or else the first values, of each column that can be picked."""
        return {
            column: heading or f"{' / '.join(values[:2])}…"
            for column, heading in enumerate(self.headings)
            if (values := self.values(column)) or column in self.columns
        }
