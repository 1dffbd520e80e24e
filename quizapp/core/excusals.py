"""The sessions that do not count for a student."""

from collections.abc import Collection

from sqlalchemy import delete, select

from quizapp.core.database import db, write_transaction
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import ClassSession, Excusal, Student
from quizapp.lessons.interface import Refusal


def excused_in(session: ClassSession) -> set[int]:
    """Return the ids of the students who are excused from the session."""
    return set(db.session.scalars(select(Excusal.student_id).filter_by(session_id=session.id)))


@once_per_request
def excused_from(student: Student) -> frozenset[int]:
    """Return the ids of the sessions that the student is excused from."""
    query = select(Excusal.session_id).where(Excusal.student_id == student.id)
    return frozenset(db.session.scalars(query))


def in_sessions(session_ids: Collection[int]) -> set[tuple[int, int]]:
    """Return each excusal from these sessions, as the ids of its session and its student."""
    query = select(Excusal.session_id, Excusal.student_id)
    rows = db.session.execute(query.where(Excusal.session_id.in_(session_ids)))
    return {(session_id, student_id) for session_id, student_id in rows}


def excuse(session: ClassSession, student: Student, excused: bool) -> None:
    with write_transaction(session.class_id):
        if student.class_id != session.class_id:
            raise Refusal("not_found")
        db.session.execute(delete(Excusal).filter_by(session_id=session.id, student_id=student.id))
        if excused:
            db.session.add(Excusal(session_id=session.id, student_id=student.id))
