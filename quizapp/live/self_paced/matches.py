"""Self-paced matches: one student's attempt at an assignment, or a round of their own."""

from random import Random

from sqlalchemy import select

from quizapp.core import clock, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Match, Seat, SignIn, Student
from quizapp.lessons.interface import MoveContext
from quizapp.lessons.solo.lesson import END
from quizapp.lessons.solo.state import SEAT
from quizapp.live import play, sessions
from quizapp.live.self_paced import self_study


def sit_down(session: ClassSession, student: Student, settings: object) -> Seat:
    """In a new match of the session. Inside the caller's transaction."""
    lesson, seed = snapshots.lesson_in(session), sessions.new_seed()
    state = lesson.set_up(settings, 1, MoveContext(clock.now(), Random(seed)))
    seat = Seat(number=SEAT, student_id=student.id, snapshot=snapshots.encode(state.seats[SEAT]))
    match = Match(
        session=session,
        seed=seed,
        format=lesson.format,
        snapshot=snapshots.encode(state.shared),
        deadline=lesson.deadline(state.shared),
        seats=[seat],
    )
    db.session.add(match)
    db.session.flush()
    return seat


def unfinished(student: Student, key: str) -> Seat | None:
    """Their seat in a round of their own."""
    query = select(Seat).join(Match).join(ClassSession)
    return db.session.scalar(query.filter_by(owner_id=student.id, lesson=key, ended_at=None))


def start_own(sign_in: SignIn, key: str, settings: object) -> Seat:
    """A round that is in no gradebook. It takes the place of an unfinished one."""
    with write_transaction():
        student = self_study.free_to_start(sign_in)
        if saved := unfinished(student, key):
            play.command(saved.match, END)
        session = sessions.new_session(student.school_class, key, None)
        session.owner_id, session.counts = student.id, False
        return sit_down(session, student, settings)
