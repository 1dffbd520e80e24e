"""Adding students to a session's audience, and taking them out, after it was made."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import select

from quizapp.core import audiences, due_dates, rosters
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import AudienceMember, ClassSession, Match, Seat
from quizapp.lessons.interface import Refusal
from quizapp.live import aloud, seating, sessions, shelving
from quizapp.live.presence import activity

add_messages(
    audience_started=N_(
        "Nothing was changed, because these students have started and must stay checked: "
        "%(names)s. To leave out a student's grade, excuse them in the gradebook."
    )
)


def change(session: ClassSession, student_ids: Collection[int] | None) -> None:
    """Make it for these students, or with None for the whole class. Who has started stays."""
    with write_transaction(session.class_id):
        if session.school_class.archived:
            raise Refusal("class_archived")
        if session.kind.holds_class and session.is_over:
            raise Refusal("over")
        before = audiences.short_names(session).keys()
        _store(session, student_ids)
        after = audiences.short_names(session).keys()
        _take_out(session, before - after)
        if session.is_live:
            sessions.move_name_only_sign_ins(session, after - before)
        if session.kind.led:
            aloud.seat_everyone(session.matches[0])
        if session.kind.holds_class:
            shelving.refresh_screens(session)


def _store(session: ClassSession, student_ids: Collection[int] | None) -> None:
    """Keep the questions that each student retakes, and the places of removed students."""
    listed = rosters.short_names(session.school_class).keys()
    if student_ids is None:
        session.for_some, session.members = False, [m for m in session.members if m.items]
        return
    audiences.check(session, student_ids)
    kept = [m for m in session.members if m.student_id in student_ids or m.student_id not in listed]
    seated = {seat.student_id for seat in _seats(session) if seat.student_id} - listed
    added = sorted({*student_ids, *seated} - {member.student_id for member in kept})
    session.for_some = True
    session.members = [*kept, *(AudienceMember(student_id=each, items="") for each in added)]


def _take_out(session: ClassSession, student_ids: set[int]) -> None:
    """Empty the seats of students who are only waiting in the lobby, or refuse."""
    seats = [seat for seat in _seats(session) if seat.student_id in student_ids]
    if seats and (not session.kind.holds_class or shelving.has_begun(session)):
        names, started = rosters.full_names(session.school_class), {s.student_id for s in seats}
        listed = ", ".join(name for each, name in names.items() if each in started)
        raise Refusal("audience_started", names=listed)
    if session.quizmaster_id in student_ids:
        seating.set_quizmaster(session, None)
    for seat in seats:
        seating.vacate(seat)
    for student_id in student_ids:
        after_commit(partial(activity().lobbies.left, session.id, student_id))
    due_dates.take_back(session, student_ids)


def _seats(session: ClassSession) -> list[Seat]:
    return list(db.session.scalars(select(Seat).join(Match).where(Match.session_id == session.id)))
