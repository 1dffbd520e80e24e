"""The sessions that do not count for a student."""

from sqlalchemy import delete, select

from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, Excusal, Student
from quizapp.lessons.interface import Refusal


def excused_in(session: ClassSession) -> set[int]:
    """Return the ids of the students who are excused from the session."""
    return set(db.session.scalars(select(Excusal.student_id).filter_by(session_id=session.id)))


def excused_from(student: Student) -> set[int]:
    """Return the ids of the sessions that the student is excused from."""
    return set(db.session.scalars(select(Excusal.session_id).filter_by(student_id=student.id)))


def excuse(session: ClassSession, student: Student, excused: bool) -> None:
    with write_transaction(session.class_id):
        if student.class_id != session.class_id:
            raise Refusal("not_found")
        db.session.execute(delete(Excusal).filter_by(session_id=session.id, student_id=student.id))
        if excused:
            db.session.add(Excusal(session_id=session.id, student_id=student.id))
