"""Grading what was typed in the map tests that closed before they were handed in."""

from functools import partial

from quizapp.core import clock
from quizapp.core.models import IS_UNFINISHED_ATTEMPT, ClassSession, Match
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.map_test.lesson import COLLECT
from quizapp.live import faults, play
from quizapp.live.self_paced import map_attempts


def collect_due(class_id: int | None = None) -> None:
    """Collect every copy whose time is up, in one class or in all, as the clock does."""
    closed = [ClassSession.kind == MAP_TEST, ClassSession.due_at <= clock.now()]
    closed += [ClassSession.class_id == class_id] if class_id else []
    collect = partial(play.command, move=COLLECT)
    faults.for_each(collect, IS_UNFINISHED_ATTEMPT, *closed, only_if=_is_overdue)


def _is_overdue(match: Match) -> bool:
    return any(map(map_attempts.is_overdue, match.seats))
