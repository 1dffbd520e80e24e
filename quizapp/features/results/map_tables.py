"""A map test's results as its own table: a row for each state, and a column for each skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from flask_babel import gettext

from quizapp.core.marks import Score, StandingMark
from quizapp.features.results.operations import MISSES, Item, Line, SessionResult, StudentResult
from quizapp.lessons.interface import Verdict
from quizapp.lessons.map_test.sheet import LESSON_KEY
from quizapp.lessons.map_test.state import Copy

_MAX_HARDEST = 5
_MAX_LISTED = 12


@dataclass(frozen=True)
class StateResult:
    """How the whole class did on one state."""

    postal: str
    items: dict[str, Item]
    """By column."""

    @property
    def score(self) -> Score:
        return Score.pooled(item.score for item in self.items.values())


def by_state(result: SessionResult) -> list[StateResult]:
    """Return the states in the order of their postal codes."""
    items = sorted(result.items, key=lambda item: item.question.postal)
    rows = groupby(items, lambda item: item.question.postal)
    return [StateResult(postal, {item.column: item for item in row}) for postal, row in rows]


def hardest_first(states: Sequence[StateResult]) -> list[StateResult]:
    """Sort states by the share that was earned. One that counts for nobody is last."""
    return sorted(states, key=lambda s: s.score.points / s.score.asked if s.score.asked else 2)


def hardest(states: Sequence[StateResult]) -> list[StateResult]:
    """Return the few states that most need teaching again."""
    missed = (state for state in hardest_first(states) if state.score.points < state.score.asked)
    return list(missed)[:_MAX_HARDEST]


def by_column(student: StudentResult, columns: Sequence[str]) -> list[Score]:
    return [_score([line for line in student.lines if line.item.column == c]) for c in columns]


def to_practice(student: StudentResult) -> str:
    """List the postal codes of the states in which the student missed anything, or count many."""
    postals = {line.item.question.postal for line in student.lines if line.verdict in MISSES}
    if len(postals) > _MAX_LISTED:
        return str(gettext("%(count)s states", count=len(postals)))
    return " ".join(sorted(postals))


def of_column(result: SessionResult, column: str) -> Score:
    return Score.pooled(item.score for item in result.items if item.column == column)


def lines_of(copy: Copy, found: Sequence[StandingMark]) -> list[Line]:
    """Return the marks of one copy of a test, which need not be the one that counts."""
    by_item = {mark.item: mark for mark in found}

    def line(mark: StandingMark, number: int, column: str) -> Line:
        thrown_out = mark.verdict is Verdict.THROWN_OUT
        item = Item(mark.item, mark.question, LESSON_KEY, Score.of([mark]), thrown_out, column)
        return Line(item, mark.given, mark.verdict, number)

    cells = ((row, cell) for row in copy.rows for cell in row.cells if cell.item in by_item)
    return [line(by_item[cell.item], row.number, cell.column) for row, cell in cells]


def _score(lines: Sequence[Line]) -> Score:
    verdicts = [line.verdict for line in lines]
    return Score.counted({verdict: verdicts.count(verdict) for verdict in verdicts})
