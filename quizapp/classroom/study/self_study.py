"""When a student may do things outside lessons."""

from sqlalchemy import select

from quizapp.classroom.models import Excusal, Match, Mode, Seat, Session, SignIn, Student
from quizapp.classroom.running import sessions, snapshots
from quizapp.classroom.storage.database import db
from quizapp.classroom.storage.memory import remember
from quizapp.lessons.interface import Refusal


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
        own = Session.owner_id.is_not(None) & Session.ended_at.is_(None)
        attempt = (Session.mode == Mode.ASSIGNED) & ~Match.finished
        query = select(Seat.id).join(Match).join(Session).where(Seat.student_id == student.id)
        return db.session.scalar(query.where(own | attempt).limit(1)) is not None

    return remember((has_work_open, student.id), look)


def being_asked(student: Student) -> list[Session]:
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
