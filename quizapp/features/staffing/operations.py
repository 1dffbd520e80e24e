"""Adding co-teachers to classes, and taking them off."""

from collections.abc import Sequence

from sqlalchemy import delete, select

from quizapp.core import clock
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import (
    CoTeacher,
    InvitedCoTeacher,
    SchoolClass,
    SubstituteLink,
    Teacher,
    TeacherLink,
)
from quizapp.features.accounts import staff
from quizapp.lessons.interface import Refusal

add_messages(pick_a_colleague=N_("Pick a teacher from the list."))


def co_teachers(school_class: SchoolClass) -> list[Teacher]:
    query = select(Teacher).join(CoTeacher).where(CoTeacher.class_id == school_class.id)
    return list(db.session.scalars(query.order_by(Teacher.login)))


def invitations(school_class: SchoolClass) -> list[TeacherLink]:
    """Return the unused invitations that come with this class."""
    query = select(TeacherLink).join(InvitedCoTeacher).filter_by(class_id=school_class.id)
    query = query.where(TeacherLink.expires_at > clock.now())
    return list(db.session.scalars(query.order_by(TeacherLink.id)))


def other_sections(school_class: SchoolClass) -> list[SchoolClass]:
    """Return the owner's other classes that are in use."""
    return [c for c in school_class.teacher.classes if c is not school_class and not c.archived]


def colleagues(school_class: SchoolClass) -> list[Teacher]:
    """Return every teacher in the school but the class's owner."""
    others = select(Teacher).where(Teacher.id != school_class.teacher_id)
    return list(db.session.scalars(others.order_by(Teacher.login)))


def add(classes: Sequence[SchoolClass], teacher_id: int | None) -> Teacher:
    """Let a colleague teach these classes of one owner. Those that they have stay as they are."""
    with write_transaction():
        teacher = next((one for one in colleagues(classes[0]) if one.id == teacher_id), None)
        if teacher is None:
            raise Refusal("pick_a_colleague")
        new = [school_class for school_class in classes if not teacher.teaches(school_class)]
        db.session.add_all(CoTeacher(school_class=each, teacher=teacher) for each in new)
    return teacher


def take_off(classes: Sequence[SchoolClass], teacher: Teacher) -> None:
    """Take a co-teacher off these classes, and revoke the links that they gave out for them."""
    with write_transaction():
        ids = [school_class.id for school_class in classes]
        db.session.execute(
            delete(CoTeacher).filter_by(teacher_id=teacher.id).where(CoTeacher.class_id.in_(ids))
        )
        theirs = delete(SubstituteLink).filter_by(issuer_id=teacher.id)
        db.session.execute(theirs.where(SubstituteLink.class_id.in_(ids)))


def uninvite(school_class: SchoolClass, invitation: TeacherLink) -> None:
    """Take the class out of an invitation, which is withdrawn if it has no other."""
    with write_transaction():
        this = delete(InvitedCoTeacher).filter_by(class_id=school_class.id, link_id=invitation.id)
        db.session.execute(this)
        if not staff.shared_by(invitation):
            staff.withdraw(invitation)
