"""Putting a class away, with its records, and bringing it back."""

from sqlalchemy import delete, select

from quizapp.core import sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.models import JoinRequest, SchoolClass, SignIn, Student
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions


def archive(school_class: SchoolClass) -> None:
    """Its students are signed out, and `sign_ins.add` keeps them out."""
    with write_transaction():
        if sessions.live(school_class.id):
            raise Refusal("archive_while_running")
        school_class.archived = True
        students = select(Student.id).filter_by(class_id=school_class.id)
        sign_ins.revoke(SignIn.student_id.in_(students))
        db.session.execute(delete(JoinRequest).filter_by(class_id=school_class.id))


def bring_back(school_class: SchoolClass) -> None:
    with write_transaction():
        school_class.archived = False
