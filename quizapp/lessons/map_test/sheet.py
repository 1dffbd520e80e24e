"""A map test's layout: its states and columns, each cell's item, and how the map is numbered.

A `Sheet` is stored in its session's terms, so its field names are a stored format.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from quizapp.geography import outlines, states
from quizapp.geography.shapes import Point
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Question, Refusal
from quizapp.lessons.kinds.registry import ABBREVIATION, KINDS, NAME_CAPITAL, POSITION

LESSON_KEY = "map-test"
_MIN_STATES_TO_HALVE = 4
_MIN_WORDS_IN_A_BANK = 5


class Column(StrEnum):
    """In the order of the table."""

    STATE = "state"
    CAPITAL = "capital"
    ABBREVIATION = "abbreviation"

    def answer(self, postal: str) -> str:
        """Return what belongs in this column for a state, in English."""
        return KINDS[_KIND_CODES[self]].answer.of(states()[postal])


_KIND_CODES = {
    Column.STATE: POSITION,
    Column.CAPITAL: NAME_CAPITAL,
    Column.ABBREVIATION: ABBREVIATION,
}


class Spelling(StrEnum):
    """What a misspelled answer earns, when it is plain what was meant."""

    CLOSE = "close"
    """A whole point."""
    HALF = "half"
    EXACT = "exact"
    """Nothing."""


class Version(StrEnum):
    A = "A"
    B = "B"


@dataclass(frozen=True)
class Options:
    """What the teacher chooses, apart from the states."""

    columns: tuple[Column, ...] = tuple(Column)
    spelling: Spelling = Spelling.CLOSE
    word_bank: bool = False
    """For everybody. One student may also have it as an accommodation."""


@dataclass(frozen=True)
class Cell:
    """One box to fill in, which is one question and one mark."""

    item: int
    """Counted from 1. It is the same in both versions, and in a retake."""
    postal: str
    column: Column


@dataclass(frozen=True)
class Row:
    """One line of the table."""

    number: int
    """Its state's number on the map."""
    postal: str
    cells: tuple[Cell, ...]
    """Those that are asked, in the order of the columns."""

    def cell(self, column: Column) -> Cell | None:
        return next((cell for cell in self.cells if cell.column is column), None)

    @property
    def names_state(self) -> bool:
        """Whether the state's name is given, because it is not asked."""
        return self.cell(Column.STATE) is None


@dataclass(frozen=True)
class Sheet:
    states: tuple[str, ...]
    """Postal codes, in the order of the items."""
    columns: tuple[Column, ...]
    spelling: Spelling
    word_bank: bool
    numbering: dict[Version, tuple[str, ...]]
    """Each version's postal codes, from its number 1 on."""
    studied_half: tuple[str, ...] = ()
    """In a test of several regions, the half of each that its own test asks. Otherwise empty."""

    @property
    def options(self) -> Options:
        return Options(self.columns, self.spelling, self.word_bank)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, in the order of the items."""
        pairs = ((postal, column) for postal in self.states for column in self.columns)
        return tuple(Cell(item, *pair) for item, pair in enumerate(pairs, 1))

    @property
    def fewer_states(self) -> tuple[str, ...]:
        """The half that a student with fewer states is asked.

        They keep the class's numbers, so that its key fits. In a test of one region they have the
        first ones, and the paper shows no gaps.
        """
        return self.studied_half or _halves(self.states)[0]

    @property
    def halves(self) -> tuple[tuple[str, ...], ...]:
        """The states on each side of a line across the map. Very few are not divided."""
        return _halves(self.states)

    def items_of(self, postals: Collection[str]) -> tuple[int, ...]:
        return tuple(cell.item for cell in self.cells if cell.postal in postals)

    def rows(self, version: Version, items: Collection[int] | None = None) -> tuple[Row, ...]:
        """Return a version's table, or only the rows and cells that hold these items."""
        asked = [cell for cell in self.cells if items is None or cell.item in items]
        rows = (
            Row(number, postal, tuple(cell for cell in asked if cell.postal == postal))
            for number, postal in enumerate(self.numbering[version], 1)
        )
        return tuple(row for row in rows if row.cells)

    def questions(self) -> tuple[Question, ...]:
        """Return one typed question for each cell, in the order of the items."""
        unused = Random(0)  # Only choices are drawn by chance.
        return tuple(
            asking.ask(KINDS[_KIND_CODES[c.column]], states()[c.postal], AnswerMode.TYPED, unused)
            for c in self.cells
        )

    def bank(self, items: Collection[int], fewer_states: bool) -> dict[Column, tuple[str, ...]]:
        """Return the word bank for these items, by column, in English and in alphabetical order.

        It has words that are not asked when it would otherwise be short enough to give the answer.
        It has no abbreviations: sorted, they would line up with the names of their states.
        """
        asked = [cell for cell in self.cells if cell.item in items]
        studied = self.fewer_states if fewer_states else self.states
        postals = {*studied, *(cell.postal for cell in asked)}
        if len(postals) < _MIN_WORDS_IN_A_BANK:
            others = sorted(states().keys() - postals, key=lambda p: _apart(p, self.states[0]))
            postals.update(others[: _MIN_WORDS_IN_A_BANK - len(postals)])
        wanted = {cell.column for cell in asked} - {Column.ABBREVIATION}
        return {c: tuple(sorted(map(c.answer, postals))) for c in self.columns if c in wanted}


def half_of(postals: Collection[str], regions: Iterable[Collection[str]] = ()) -> frozenset[str]:
    """Return the states that a student with fewer learns, which never depend on chance.

    Each of the `regions` that is wholly among `postals` gives the half that it would alone.
    """
    whole = [{*region} for region in regions if {*region} <= {*postals}]
    parts = filter(None, [*whole, {*postals}.difference(*whole)])
    return frozenset(p for part in parts for p in _halves(_lined_up(sorted(part)))[0])


def deal(
    postals: Iterable[str], options: Options, rng: Random, regions: Iterable[Collection[str]] = ()
) -> Sheet:
    """Lay out a test. The same states and seed give the same numbers, whatever the options."""
    chosen = sorted(set(postals))
    if not chosen or not states().keys() >= set(chosen):
        raise Refusal("no_states")
    walk = tuple(p for half in _halves(_lined_up(chosen)) for p in _walk(half, rng))
    blank = Sheet(walk, (), options.spelling, options.word_bank, {})
    if (half := half_of(chosen, regions)) != {*blank.fewer_states}:
        blank = replace(blank, studied_half=tuple(postal for postal in walk if postal in half))
    return renumbered(with_options(blank, options), rng)


def with_options(sheet: Sheet, options: Options) -> Sheet:
    """Return the sheet with other options, and the same numbers on its map."""
    columns = tuple(column for column in Column if column in options.columns)
    if not columns:
        raise Refusal("map_test_no_columns")
    return replace(sheet, columns=columns, spelling=options.spelling, word_bank=options.word_bank)


def renumbered(sheet: Sheet, rng: Random) -> Sheet:
    """Number the map anew, and keep the items. No state has one number in both versions."""
    in_a: list[str] = []
    in_b: list[str] = []
    for half in sheet.halves:
        path = half[:: rng.choice((1, -1))]
        start = rng.randrange(len(path))
        in_a += _from(path, start)
        in_b += _from(path, start + len(path) // 2)
    return replace(sheet, numbering={Version.A: tuple(in_a), Version.B: tuple(in_b)})


def _from(path: tuple[str, ...], start: int) -> tuple[str, ...]:
    start %= len(path)
    return path[start:] + path[:start]


def _halves(postals: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    middle = math.ceil(len(postals) / 2)
    is_few = len(postals) < _MIN_STATES_TO_HALVE
    return (postals,) if is_few else (postals[:middle], postals[middle:])


def _lined_up(postals: list[str]) -> tuple[str, ...]:
    """Sort states from one end of their part of the map to the other, the longer way across."""
    spans = [max(axis) - min(axis) for axis in zip(*map(_middle, postals), strict=True)]
    longer = spans.index(max(spans))
    return tuple(sorted(postals, key=lambda p: _middle(p)[longer]))


def _walk(postals: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    """Go from any state to the nearest that is left, so that the next number is easy to find."""
    path = [rng.choice(postals)]
    while left := [postal for postal in postals if postal not in path]:
        path.append(min(left, key=lambda postal: _apart(postal, path[-1])))
    return tuple(path)


def _apart(one: str, other: str) -> float:
    return math.dist(_middle(one), _middle(other))


def _middle(postal: str) -> Point:
    return outlines()[postal].inside
