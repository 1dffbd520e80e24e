"""When a student may do things outside lessons."""

from sqlalchemy import select

from quizapp.core import due_dates, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Excusal, Match, Seat, SignIn, Student, of_kind
from quizapp.core.session_kinds import MAP_TEST, OWN_GAME
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions
from quizapp.live.self_paced import mid_test


def free_to_start(sign_in: SignIn, graded: bool = False) -> Student:
    """Return the student if they may start something now, or refuse.

    Only `graded` work may start while an assignment's question is open: a game's board, or a
    practice round, would give the answer away.
    """
    student = sign_in.student
    if student is None or sign_in.only_session_id is not None:
        raise Refusal("needs_secret")
    if sessions.live_for(student):
        raise Refusal("lesson_first")
    if not graded and in_graded_question(student):
        raise Refusal("facts_hidden")
    return student


def has_work_open(student: Student) -> bool:
    """Return whether the student has an unfinished game, round or attempt. It is cached."""

    def look() -> bool:
        own = of_kind(lambda kind: kind.owned) & ClassSession.ended_at.is_(None)
        attempt = of_kind(lambda kind: kind.assigned) & ~Match.finished
        query = select(Seat.id).join(Match).join(ClassSession).where(Seat.student_id == student.id)
        return db.session.scalar(query.where(own | attempt).limit(1)) is not None

    return get_or_set((has_work_open, student.id), look)


def being_asked(student: Student) -> list[ClassSession]:
    """Return the self-paced sessions that have a question open, but for excused ones."""
    excused = select(Excusal.session_id).filter_by(student_id=student.id)
    query = select(Match).join(Seat).where(Seat.student_id == student.id)
    query = query.where(Match.session_id.not_in(excused))
    in_a_test = (ClassSession.kind == MAP_TEST) & ~Match.finished  # It never rests.
    query = query.join(ClassSession, Match.session).where(Match.deadline.is_not(None) | in_a_test)
    return [
        match.session
        for match in db.session.scalars(query)
        if match.session.kind.self_paced
        and not due_dates.is_closed_for(match.session, student.id)
        and snapshots.hides_facts(match)
    ]


def in_graded_question(student: Student) -> bool:
    return any(session.kind.assigned for session in being_asked(student))


def in_map_test(student: Student) -> bool:
    return mid_test.is_writing(student.class_id, student.id)


def unfinished(student: Student) -> list[Seat]:
    """Return the student's seats in unfinished own games, whoever started them."""
    query = select(Seat).join(Match).join(ClassSession).where(Seat.student_id == student.id)
    query = query.where(ClassSession.kind == OWN_GAME, ClassSession.ended_at.is_(None))
    return list(db.session.scalars(query.order_by(Seat.id)))
