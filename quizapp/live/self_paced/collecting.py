"""Grading what was typed in the map tests that closed before they were handed in."""

from sqlalchemy import select

from quizapp.core import clock
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, Seat
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.map_test.lesson import COLLECT
from quizapp.live import play
from quizapp.live.self_paced import map_attempts


def collect_due() -> None:
    """Collect every copy whose time is up. The clock does so too, within a minute."""
    if _overdue():
        with write_transaction():
            for seat in _overdue():
                play.command(seat.match, COLLECT)


def _overdue() -> list[Seat]:
    query = select(Seat).join(Match).where(~Match.finished).join(ClassSession)
    query = query.where(ClassSession.kind == MAP_TEST, ClassSession.due_at <= clock.now())
    return list(filter(map_attempts.is_overdue, db.session.scalars(query).all()))
