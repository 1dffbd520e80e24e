"""The shapes that a class list takes on its way in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from quizapp.core.names import Name


class Skip(StrEnum):
    """Why a line is not taken as a student."""

    TITLE = "title"
    HEADING = "heading"
    SUMMARY = "summary"
    ADULT = "adult"
    LEFT = "left"
    TEST_STUDENT = "test_student"
    REPEAT = "repeat"
    NO_NAME = "no_name"
    NOT_A_NAME = "not_a_name"
    TOO_LONG = "too_long"


class Guess(StrEnum):
    """What the list did not settle, and the teacher should check."""

    COLUMNS = "columns"
    ORDER = "order"
    RIVAL_COLUMNS = "rival_columns"
    HALF_NAMES = "half_names"
    SHEET = "sheet"
    BLOCKS = "blocks"
    NOTES = "notes"
    ODD_NAME = "odd_name"
    BAD_NUMBER = "bad_number"


class Row(NamedTuple):
    """A line that is not blank, numbered as an editor or a spreadsheet would."""

    line: int
    cells: tuple[str, ...]
    skip: Skip | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def set_aside(self, why: Skip) -> "Row":
        """Only its first cell is kept, for the teacher to know it by."""
        return Row(self.line, tuple(self.filled[:1]), why)


@dataclass(frozen=True)
class Columns:
    name: int | None = None
    """The first name, or the whole name if there is no `surname`."""
    surname: int | None = None
    number: int | None = None
    backwards: bool = False
    """Whole names are written "Brooks Ava" or "Ava, Brooks"."""

    def swapped(self) -> "Columns":
        if self.surname is None:
            return Columns(self.name, None, self.number, not self.backwards)
        return Columns(self.surname, self.name, self.number)


@dataclass(frozen=True)
class Table:
    headings: tuple[str, ...]
    """One for each column, empty if the list gave none."""
    rows: tuple[Row, ...]
    columns: Columns
    guesses: tuple[Guess, ...] = ()


class Entry(NamedTuple):
    name: Name
    number: str = ""
    same_as: int | None = None
    """The id of the student who the teacher says this is."""
    put_back: bool = False
    """The teacher wants that student, who was removed, in the class again."""
    new_after: int | None = None
    """Set when the teacher says that this is a new student: the class's highest id at the time."""
    foreseen: frozenset[str] | None = None
    """The `Match.effects` that the preview showed, if there was one."""


class Line(NamedTuple):
    """What one row was understood to say. A skipped one keeps its text as its name."""

    line: int
    entry: Entry
    skip: Skip | None = None


@dataclass(frozen=True)
class Reading:
    lines: tuple[Line, ...]
    guesses: tuple[Guess, ...]
    has_headings: bool = False

    @property
    def entries(self) -> list[Entry]:
        return [line.entry for line in self.lines if not line.skip]

    @property
    def skipped(self) -> list[Line]:
        return [line for line in self.lines if line.skip]

    @property
    def is_plain(self) -> bool:
        """Only names, with nothing for the teacher to check."""
        return not (self.has_headings or self.guesses or self.skipped)
