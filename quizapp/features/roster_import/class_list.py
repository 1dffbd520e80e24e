"""The shapes that a class list takes on its way in."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from quizapp.features.roster_import.matching import Entry


class Skip(StrEnum):
    """Why a line is not taken as a student."""

    TITLE = auto()
    HEADING = auto()
    SUMMARY = auto()
    ADULT = auto()
    LEFT = auto()
    TEST_STUDENT = auto()
    REPEAT = auto()
    NO_NAME = auto()
    NOT_A_NAME = auto()
    TOO_LONG = auto()


class Guess(StrEnum):
    """What the list did not settle, and the teacher should check."""

    COLUMNS = auto()
    ORDER = auto()
    RIVAL_COLUMNS = auto()
    HALF_NAMES = auto()
    SHEET = auto()
    BLOCKS = auto()
    ACCENTS = auto()
    NOTES = auto()
    MAYBE_NOTES = auto()
    ODD_NAME = auto()
    BAD_NUMBER = auto()
    UNUSED_NUMBERS = auto()


class ListRow(NamedTuple):
    """A row as the preview's form carries it. A title or a heading keeps only its first cell."""

    line: int
    cells: tuple[str, ...]
    skip: Skip | None = None

    def cell(self, column: int | None) -> str:
        """Return the text in a column, or "" if the row has no such column."""
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    @property
    def is_label(self) -> bool:
        """Whether it is a title or a heading, and so has no columns."""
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

    @property
    def used(self) -> tuple[int | None, int | None, int | None]:
        """The three columns, in the order above."""
        return self.name, self.surname, self.number

    def swapped(self) -> "Columns":
        """Return these columns with first and last names the other way round."""
        if self.surname is None:
            return Columns(self.name, None, self.number, not self.backwards)
        return Columns(self.surname, self.name, self.number)


@dataclass(frozen=True)
class Table:
    """A list's rows, and the columns that are picked in it."""

    headings: tuple[str, ...]
    """One for each column, empty if the list gave none."""
    rows: tuple[ListRow, ...]
    columns: Columns
    guesses: tuple[Guess, ...] = ()
    withheld: tuple[str, ...] = ()
    """The headings of the private columns, whose cells were dropped."""

    def values(self, column: int | None) -> list[str]:
        """Return a column's filled cells, in the rows that are not skipped."""
        return [cell for row in self.rows if not row.skip and (cell := row.cell(column))]

    @property
    def labels(self) -> list[str]:
        """Each column's heading, or else its first two values."""
        return [text or f"{', '.join(self.values(n)[:2])}…" for n, text in enumerate(self.headings)]


class Line(NamedTuple):
    """What one row was understood to say. A skipped one keeps its text as its name."""

    line: int
    entry: Entry
    skip: Skip | None = None
    with_note: str = ""
    """The name as it was written, if a note was left out of it."""


@dataclass(frozen=True)
class Reading:
    """What a Table says in its picked columns."""

    lines: tuple[Line, ...]
    guesses: tuple[Guess, ...]
    has_headings: bool = False

    @property
    def entries(self) -> list[Entry]:
        """The students."""
        return [line.entry for line in self.lines if not line.skip]

    @property
    def skipped(self) -> list[Line]:
        """The lines that are not students."""
        return [line for line in self.lines if line.skip]

    @property
    def is_plain(self) -> bool:
        """Whether it has only names, with nothing for the teacher to check."""
        return not (self.has_headings or self.guesses or self.skipped)
