"""Giving a class other staff."""

from sqlalchemy import select

from quizapp.core import clock
from quizapp.core.database import db, write_transaction
from quizapp.core.models import CoTeacher, InvitedCoTeacher, Teacher, TeacherLink


def add_staff(school_class):
    """Every class gets the same colleague and the same invitation, which outlive it."""
    with write_transaction():
        colleague = db.session.scalar(select(Teacher).filter_by(login="colleague"))
        colleague = colleague or Teacher(name="Colleague", login="colleague", password_hash="")
        link = db.session.scalar(select(TeacherLink).filter_by(name="Invited")) or TeacherLink(
            name="Invited",
            token_hash="invited",
            issuer_id=school_class.teacher_id,
            expires_at=clock.now() + 60,
        )
        db.session.add(CoTeacher(class_id=school_class.id, teacher=colleague))
        db.session.add(InvitedCoTeacher(class_id=school_class.id, link=link))
