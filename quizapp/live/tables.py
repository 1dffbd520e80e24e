"""What a teacher does to all of a session's tables at once."""

from quizapp.core import snapshots
from quizapp.core.database import write_transaction
from quizapp.core.models import ClassSession, Fault, Match, Seat
from quizapp.lessons.interface import Refusal
from quizapp.live import bots, play, sessions
from quizapp.live.presence import activity


def playing(session: ClassSession) -> list[Match]:
    """Return the tables whose games are not over."""
    return [match for match in session.matches if not snapshots.is_over(match)]


def is_paused(session: ClassSession) -> bool:
    return any(snapshots.load_shared(each).paused for each in session.matches if not each.fault)


def pause(session: ClassSession) -> None:
    with write_transaction(session.class_id):
        for match in session.matches:
            play.tell(match, "pause")


def resume(session: ClassSession) -> None:
    with write_transaction(session.class_id):
        if session.shelved:
            raise Refusal("shelved")
        for match in session.matches:
            play.tell(match, "resume")


def end(session: ClassSession) -> None:
    with write_transaction(session.class_id):
        for match in session.matches:
            play.tell(match, "end")
            if match.fault:
                match.fault = Fault.GIVEN_UP
                bots.occupant_changed(match)
        sessions.close_if_finished(session)  # One that was never dealt has no table to end.


def unattended(session: ClassSession) -> list[Seat]:
    """Return the seats whose student is away, with no bot standing in."""
    return [
        seat
        for match in playing(session)
        for here in [activity().here(match.id)]
        for seat in match.seats
        if not (seat.number in here or match.fault or seat.played_by_bot)
    ]


def cover_for_absent(session: ClassSession) -> None:
    with write_transaction(session.class_id):
        for seat in unattended(session):
            bots.stand_in(seat)
