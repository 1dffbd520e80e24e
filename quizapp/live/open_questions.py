"""Whether a student has a question open, which closes the pages that hold its answer."""

from quizapp.core import access, snapshots
from quizapp.core.models import Seat, Student
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions
from quizapp.live.presence import activity
from quizapp.live.seating import seat_of
from quizapp.live.self_paced import self_study


def facts_are_hidden(student: Student) -> bool:
    """Return whether an open question hides the atlas from a student (C2, T16).

    That goes for a student with no seat too, who could look first and join after.
    """
    if session := sessions.live_for(student):
        seat = seat_of(session, student)
        matches = [seat.match] if seat else session.matches
    elif not self_study.has_work_open(student):
        return False
    elif self_study.being_asked(student):
        return True
    else:
        matches = [seat.match for seat in self_study.unfinished(student) if _is_at(seat)]
    return any(map(snapshots.hides_facts, matches))


def _is_at(seat: Seat) -> bool:
    """Return whether an own game is on the student's screen. A saved one is no grade to guard."""
    return seat.number in activity().here(seat.match_id)


def leave_own_games(student: Student) -> None:
    """Note that the student has saved their own games for later, which opens the atlas at once."""
    for seat in self_study.unfinished(student):
        activity().left(seat.match_id, seat.number)


def is_wanted(student: Student) -> bool:
    """Return whether a student who is looking at another page should be called back."""
    session = sessions.live_for(student)
    seat = seat_of(session, student) if session and session.kind.at_tables else None
    if session and seat and not seat.match.fault:
        table = snapshots.load_shared(seat.match)
        if seat.number in snapshots.table_lesson(session).waiting_for(table):
            return True
    return facts_are_hidden(student)


def refuse_while_asked() -> None:
    """Refuse a page that holds answers, while the student has a question open (C2)."""
    if facts_are_hidden(access.student()):
        raise Refusal("facts_hidden")
