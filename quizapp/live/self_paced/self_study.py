"""When a student may do things outside lessons."""

from sqlalchemy import select

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Excusal, Match, Mode, Seat, SignIn, Student
from quizapp.lessons.interface import Refusal
from quizapp.lessons.registry import GAMES
from quizapp.live import sessions


def free_to_start(sign_in: SignIn, graded: bool = False) -> Student:
    """A game's board, or a practice round, would give an assignment's answer away."""
    student = sign_in.student
    if student is None or sign_in.only_session_id is not None:
        raise Refusal("needs_secret")
    if sessions.live(student.class_id):
        raise Refusal("lesson_first")
    if not graded and in_graded_question(student):
        raise Refusal("facts_hidden")
    return student


def has_work_open(student: Student) -> bool:
    """False for most, whose screens then need no look at their own games, rounds or attempts."""

    def look() -> bool:
        own = ClassSession.owner_id.is_not(None) & ClassSession.ended_at.is_(None)
        attempt = (ClassSession.mode == Mode.ASSIGNED) & ~Match.finished
        query = select(Seat.id).join(Match).join(ClassSession).where(Seat.student_id == student.id)
        return db.session.scalar(query.where(own | attempt).limit(1)) is not None

    return get_or_set((has_work_open, student.id), look)


def being_asked(student: Student) -> list[ClassSession]:
    """Return the self-paced sessions that have a question open, but for excused ones."""
    excused = select(Excusal.session_id).filter_by(student_id=student.id)
    query = select(Match).join(Seat).where(Seat.student_id == student.id)
    query = query.where(Match.session_id.not_in(excused))
    return [
        match.session
        for match in db.session.scalars(query.where(Match.deadline.is_not(None)))
        if sessions.self_paced(match.session)
        and not sessions.is_closed(match.session)
        and snapshots.lesson_of(match).hides_facts(snapshots.load_shared(match))
    ]


def in_graded_question(student: Student) -> bool:
    return any(map(sessions.is_assigned, being_asked(student)))


def unfinished(student: Student) -> list[Seat]:
    """The student's seats in such games, whoever started them."""
    query = select(Seat).join(Match).join(ClassSession).where(Seat.student_id == student.id)
    query = query.where(ClassSession.owner_id.is_not(None), ClassSession.ended_at.is_(None))
    return list(db.session.scalars(query.where(ClassSession.lesson.in_(GAMES)).order_by(Seat.id)))
