"""Who holds a name in a quick start, where a student may sign in by name alone.

A name-only sign-in is its student's only sign-in, so no other device can see or change its answers.
The student's pictures or card take the name from it, and so can the teacher.
"""

from functools import partial

from sqlalchemy import select

from quizapp.core import clock, sign_ins, snapshots
from quizapp.core.database import after_commit, db, write_transaction
from quizapp.core.models import ClassSession, SchoolClass, SignIn, Student
from quizapp.core.sign_ins import EndReason
from quizapp.lessons.quiz import answering
from quizapp.live import play, seating, sessions
from quizapp.live.presence import activity


def is_taken(session: ClassSession, student: Student) -> bool:
    """Return whether a device plays under the name, or came to this lesson with its pictures."""
    if seating.is_playing(session, student):
        return True
    proved = [sign_in for sign_in in _sign_ins(student) if not sign_in.only_session_id]
    if not proved:
        return False
    latest = max(sign_in.expires_at for sign_in in proved) - sign_ins.STUDENT_SECONDS
    return latest >= session.started_at or seating.seat_of(session, student) is not None


def held_names(school_class: SchoolClass) -> frozenset[int]:
    """Return the ids of the students who are signed in anywhere."""
    query = select(Student.id).join(SignIn).where(Student.class_id == school_class.id)
    return frozenset(db.session.scalars(query.where(SignIn.expires_at > clock.now())))


def take_over(student: Student) -> None:
    """Sign out every other device, for one that has tapped a name that is not taken.

    The answer of a device that went quiet stays, since it may have died.
    """
    with write_transaction(student.class_id):
        _clear_up_after_leavers(student)
        _end(student, _sign_ins(student), EndReason.NAME_TAKEN)


def take_back(student: Student, device_token: str | None = None) -> None:
    """End the name-only sign-ins of a student who has just proved who they are.

    The open answer is set aside if another device than theirs is playing under the name, or has
    signed out of it.
    """
    if not (_by_name(student) or _leavers(student)):
        return
    with write_transaction(student.class_id):
        _clear_up_after_leavers(student)
        by_name, session = _by_name(student), sessions.live_for(student)
        own = sign_ins.find(device_token)
        if session and seating.is_playing(session, student) and any(s is not own for s in by_name):
            _set_aside_open_answer(student)
        _end(student, by_name, EndReason.NAME_TAKEN)


def free_name(student: Student) -> None:
    """Sign a student out everywhere, and set aside an open answer given by name alone."""
    with write_transaction(student.class_id):
        _clear_up_after_leavers(student)
        if _by_name(student):
            _set_aside_open_answer(student)
        _end(student, _sign_ins(student), EndReason.NAME_FREED)


def _sign_ins(student: Student) -> list[SignIn]:
    query = select(SignIn).where(SignIn.student_id == student.id, SignIn.expires_at > clock.now())
    return list(db.session.scalars(query))


def _by_name(student: Student) -> list[SignIn]:
    return [sign_in for sign_in in _sign_ins(student) if sign_in.only_session_id]


def _leavers(student: Student) -> list[SignIn]:
    """Return the name-only sign-ins that signed out since anybody last took the name."""
    query = select(SignIn).filter_by(student_id=student.id, end_reason=EndReason.LEFT.value)
    return list(db.session.scalars(query))


def _clear_up_after_leavers(student: Student) -> None:
    """Set aside the open answer of whoever had only the name and signed out of this lesson.

    It waits until the name is wanted again: a child who answers and goes home keeps their answer.
    """
    if leavers := _leavers(student):
        session = sessions.live_for(student)
        if session and any(leaver.only_session_id == session.id for leaver in leavers):
            _set_aside_open_answer(student)
        sign_ins.revoke(SignIn.id.in_([leaver.id for leaver in leavers]))


def _end(student: Student, ending: list[SignIn], reason: EndReason) -> None:
    """End the sign-ins, and wake the lesson's streams so that theirs close at once."""
    if not ending:
        return
    sign_ins.expire(reason, SignIn.id.in_([sign_in.id for sign_in in ending]))
    session = sessions.live_for(student)
    if session and (seat := seating.seat_of(session, student)):
        after_commit(partial(activity().announce, seat.match_id, True))
    after_commit(partial(seating.leave, student))


def _set_aside_open_answer(student: Student) -> None:
    """Withdraw the student's answer to a quiz's open question. A game's moves stand."""
    session = sessions.live_for(student)
    seat = seating.seat_of(session, student) if session else None
    if seat and seat.match.session.kind.led and snapshots.is_readable(seat.match):
        seats = snapshots.StoredSeats(seat.match, seat)
        outcome = answering.withdraw_answer(seats.state(), seat.number)
        play.store(seat.match, seats, outcome, clock.now())
