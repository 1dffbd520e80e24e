"""What an assignment asks and allows. It is stored as its session's settings."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

import msgspec

from quizapp.core.models import ClassSession
from quizapp.lessons.interface import Question, Refusal
from quizapp.lessons.map_test.sheet import Sheet
from quizapp.lessons.quiz.state import Quiz

MAX_ATTEMPTS = 10


class Keep(StrEnum):
    """Which finished attempt counts."""

    BEST = "best"
    LATEST = "latest"
    FIRST = "first"


@dataclass(frozen=True)
class Terms:
    quiz: Quiz
    """Dealt once, so that the whole class has the same questions."""
    attempts: int
    keep: Keep
    thrown_out: frozenset[int] = frozenset()
    """Items."""
    accepted: frozenset[int] = frozenset()
    """Ids of marks whose answer is let pass. The words stay in the marks, and go with them."""
    half_credit: frozenset[int] = frozenset()
    """Ids of marks whose answer is given half a point."""
    sheet: Sheet | None = None
    """A map test's layout. The quiz has a question for each of its cells."""

    @property
    def counted(self) -> list[Question]:
        numbered = enumerate(self.quiz.questions, 1)
        return [question for item, question in numbered if item not in self.thrown_out]


def terms_of(assignment: ClassSession) -> Terms:
    return _decoded(assignment.settings)


def sheet_of(map_test: ClassSession) -> Sheet:
    sheet = terms_of(map_test).sheet
    if sheet is None:
        raise Refusal("not_found")
    return sheet


@lru_cache(maxsize=128)
def _decoded(stored: str) -> Terms:
    return msgspec.json.decode(stored, type=Terms)
