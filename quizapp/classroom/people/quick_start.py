"""Who holds a name in a quick start, where a student may sign in by name alone.

One device plays under a name. The student's pictures or card take it from a device that has only
the name, and so can the teacher.
"""

from functools import partial

from sqlalchemy import select

from quizapp.classroom import clock
from quizapp.classroom.models import SchoolClass, Session, SignIn, Student
from quizapp.classroom.people import sign_ins
from quizapp.classroom.running import play, seating, sessions, snapshots
from quizapp.classroom.running.activity import activity
from quizapp.classroom.storage.database import after_commit, db, writing
from quizapp.lessons.quiz import set_aside
from quizapp.lessons.quiz.state import Quiz


def is_taken(session: Session, student: Student) -> bool:
    """Whether a device is playing under the name, or came to this lesson with the pictures."""
    if seating.is_playing(session, student):
        return True
    held = _sign_ins(student)
    if not held or any(sign_in.only_session_id for sign_in in held):
        return False
    latest = max(sign_in.expires_at for sign_in in held) - sign_ins.STUDENT_SECONDS
    return latest >= session.started_at or seating.seat_of(session, student) is not None


def held_names(school_class: SchoolClass) -> frozenset[int]:
    """Return the ids of the students who are signed in anywhere."""
    query = select(Student.id).join(SignIn).where(Student.class_id == school_class.id)
    return frozenset(db.session.scalars(query.where(SignIn.expires_at > clock.now())))


def take_over(student: Student) -> None:
    """Sign out the quiet device that had only the name. Its answers stay: it may have died."""
    with writing():
        _end(student, _by_name(student))


def take_back(student: Student, device_token: str | None = None) -> None:
    """End the name-only sign-ins of a student who has just proved who they are.

    If another device than theirs is playing under the name, its open answer is set aside.
    """
    if not _by_name(student):
        return
    with writing():
        by_name, session = _by_name(student), sessions.live(student.class_id)
        own = sign_ins.find(device_token)
        if session and seating.is_playing(session, student) and any(s is not own for s in by_name):
            _set_aside_open_answer(student)
        _end(student, by_name)


def free_name(student: Student) -> None:
    """Sign a student out everywhere, and set aside an open answer given by name alone."""
    with writing():
        if _by_name(student):
            _set_aside_open_answer(student)
        _end(student, _sign_ins(student))


def _sign_ins(student: Student) -> list[SignIn]:
    query = select(SignIn).where(SignIn.student_id == student.id, SignIn.expires_at > clock.now())
    return list(db.session.scalars(query))


def _by_name(student: Student) -> list[SignIn]:
    return [sign_in for sign_in in _sign_ins(student) if sign_in.only_session_id]


def _end(student: Student, ending: list[SignIn]) -> None:
    """Revoke the sign-ins, and wake the lesson's streams so that theirs close at once."""
    if not ending:
        return
    sign_ins.revoke(SignIn.id.in_([sign_in.id for sign_in in ending]))
    session = sessions.live(student.class_id)
    if session and (seat := seating.seat_of(session, student)):
        after_commit(partial(activity().announce, seat.match_id, True))
    after_commit(partial(seating.leave, student))


def _set_aside_open_answer(student: Student) -> None:
    """Only a quiz has one. A move at a table has been played, and others have seen it."""
    session = sessions.live(student.class_id)
    seat = seating.seat_of(session, student) if session else None
    if seat and isinstance(snapshots.load_shared(seat.match), Quiz):
        seats = snapshots.StoredSeats(seat.match, seat)
        outcome = set_aside.open_answer(seats.state(), seat.number)
        play.store(seat.match, seats, outcome, clock.now())
