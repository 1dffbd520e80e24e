"""What a teacher does to all of a session's tables at once."""

from quizapp.core import snapshots
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Match, Seat
from quizapp.lessons.interface import Move, Refusal, Role
from quizapp.lessons.table.lesson import TEACHER_PROMPT
from quizapp.live import bots, play, sessions
from quizapp.live.presence import activity


def playing(session: ClassSession) -> list[Match]:
    """Return the tables whose games are not over."""
    return [match for match in session.matches if not snapshots.is_over(match)]


def is_paused(session: ClassSession) -> bool:
    return any(snapshots.load_shared(match).paused for match in session.matches)


def pause(session: ClassSession) -> None:
    _tell_all(session, "pause")


def resume(session: ClassSession) -> None:
    with write_transaction():
        if session.shelved:
            raise Refusal("shelved")
        _tell_all(session, "resume")


def end(session: ClassSession) -> None:
    with write_transaction():
        _tell_all(session, "end")
        sessions.close_if_finished(session)  # One that was never dealt has no table to end.


def unattended(session: ClassSession) -> list[Seat]:
    """Return the seats whose student is away, with no bot standing in."""
    return [
        seat
        for match in playing(session)
        for seat in match.seats
        if not seat.played_by_bot and seat.number not in activity().here(match.id)
    ]


def cover_for_absent(session: ClassSession) -> None:
    with write_transaction():
        for seat in unattended(session):
            bots.stand_in(seat)


def _tell_all(session: ClassSession, action: str) -> None:
    """Send a command to each table that offers it, so that a double tap is harmless."""
    lesson = snapshots.table_lesson(session)
    with write_transaction():
        for match in session.matches:
            prompts = lesson.prompts(snapshots.load(match), Role.TEACHER)
            if any(offer.action == action for prompt in prompts for offer in prompt.offers):
                play.command(match, Move(Role.TEACHER, TEACHER_PROMPT, action))
