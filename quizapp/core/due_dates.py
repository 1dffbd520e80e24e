"""When an assignment or a map test is open, for a student who may have a later due date."""

from collections.abc import Collection
from enum import StrEnum

import msgspec
from sqlalchemy import select

from quizapp.core import audiences, clock, excusals
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Extension, Match, Seat
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.interface import Refusal

MAX_SECONDS_AHEAD = 366 * 24 * 3600


class Availability(StrEnum):
    """Whether a student can work on an assigned session on a device."""

    NOT_THEIRS = "not_theirs"
    NOT_YET = "not_yet"
    NEVER_OPEN = "never_open"
    """It is taken on paper, so it is never missed or closed."""
    OPEN = "open"
    CLOSED = "closed"


def due_for(session: ClassSession, student_id: int | None) -> float:
    """Return the student's own due date: the class's, unless they have a later one."""
    theirs = (each.due_at for each in session.extensions if each.student_id == student_id)
    return max([session.due_at or 0, *theirs])


def is_closed_for(session: ClassSession, student_id: int | None) -> bool:
    """Return whether the student's own due date has passed. Other kinds of session have none."""
    return session.past_due and due_for(session, student_id) <= clock.now()


def availability(session: ClassSession, student_id: int) -> Availability:
    if not audiences.includes(session, student_id):
        return Availability.NOT_THEIRS
    if session.opens_at == due_for(session, student_id):
        return Availability.NEVER_OPEN
    if session.opens_later:
        return Availability.NOT_YET
    return Availability.CLOSED if is_closed_for(session, student_id) else Availability.OPEN


def refuse_unless_open(session: ClassSession, student_id: int) -> None:
    found = availability(session, student_id)
    if found is not Availability.OPEN:
        raise Refusal("assignment_closed" if found is Availability.CLOSED else "not_open")


def is_still_due(session: ClassSession, student_id: int | None) -> bool:
    """Return whether the student may yet work on it on a device."""
    theirs = (each.due_at for each in session.extensions if each.student_id == student_id)
    return not (session.past_due or session.never_open) or any(at > clock.now() for at in theirs)


def holds_results(session: ClassSession) -> bool:
    """Return whether its answers would still be of use to somebody who is taking it."""
    return not (session.past_due or session.never_open) or any(map(_is_awaited, session.extensions))


def _is_awaited(extension: Extension) -> bool:
    return extension.due_at > clock.now() and not is_done(extension)


class _Allowed(msgspec.Struct):
    """The one part of an assigned session's terms that due dates depend on."""

    attempts: int


def is_done(extension: Extension) -> bool:
    """Return whether a later date's student has no more to do: no attempt is open or left."""
    session, student = db.session.get_one(ClassSession, extension.session_id), extension.student
    if student.removed or student.id in excusals.excused_in(session):
        return True
    theirs = Match.session_id == session.id, Seat.student_id == student.id
    query = select(Match.finished).join(Seat).where(*theirs).order_by(Match.id)
    finished = db.session.scalars(query).all()
    allowed = msgspec.json.decode(session.settings, type=_Allowed).attempts
    # A map test's copy that was collected blank stays unfinished, but is never written in again.
    at_work = not all(finished[-1:] if session.kind is MAP_TEST else finished)
    return sum(finished) >= allowed and not at_work


def check(due_at: float) -> None:
    """Refuse a due date that has passed, or is too far away to be meant."""
    if due_at <= clock.now():
        raise Refusal("due_in_past")
    if due_at > clock.now() + MAX_SECONDS_AHEAD:
        raise Refusal("due_too_far")


def later_dates(session: ClassSession) -> list[Extension]:
    """Return the extensions that the class's own due date has not overtaken, the soonest first."""
    later = (each for each in session.extensions if each.due_at > (session.due_at or 0))
    return sorted(later, key=lambda each: (each.due_at, each.student.name))


def extend(session: ClassSession, student_ids: Collection[int], due_at: float) -> None:
    """Give students a later due date, in place of any that they had."""
    check(due_at)
    with write_transaction(session.class_id):
        if session.school_class.archived:
            raise Refusal("class_archived")
        if not student_ids:
            raise Refusal("later_for_nobody")
        if not {*student_ids} <= {student.id for student in audiences.roster(session)}:
            raise Refusal("audience_changed")
        if due_at <= (session.due_at or 0):
            raise Refusal("later_not_later")
        had = {each.student_id: each for each in session.extensions}
        for student_id in {*student_ids}:
            if student_id in had:
                had[student_id].due_at = due_at
            else:
                session.extensions.append(Extension(student_id=student_id, due_at=due_at))


def take_back(session: ClassSession, student_ids: Collection[int]) -> None:
    """Return students to the class's due date."""
    with write_transaction(session.class_id):
        session.extensions = [e for e in session.extensions if e.student_id not in student_ids]


def close(session: ClassSession) -> None:
    """Close it now for everybody. One that had not opened counts as never open."""
    with write_transaction(session.class_id):
        now = clock.now()
        session.extensions = [each for each in session.extensions if each.due_at <= now]
        if not session.past_due:
            session.due_at = now
            session.opens_at = session.opens_at and min(session.opens_at, now)
