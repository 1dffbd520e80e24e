"""What an administrator does: inviting teachers, resetting their passwords, and removing them."""

from collections.abc import Iterable

from sqlalchemy import delete, func, select, update

from quizapp.core import clock, names, sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.models import (
    CoTeacher,
    InvitedCoTeacher,
    OwedScrub,
    SchoolClass,
    SignIn,
    Teacher,
    TeacherLink,
)
from quizapp.features.accounts import handover, operations
from quizapp.lessons.interface import Refusal

INVITATION_DAYS = 7
RESET_HOURS = 24


def class_counts() -> dict[Teacher, int]:
    """Return every teacher with their number of classes, all that an administrator learns."""
    query = select(Teacher, func.count(SchoolClass.id)).outerjoin(Teacher.classes)
    rows = db.session.execute(query.group_by(Teacher.id).order_by(Teacher.login))
    return dict(rows.all())


def open_links() -> list[TeacherLink]:
    query = select(TeacherLink).where(TeacherLink.expires_at > clock.now())
    return list(db.session.scalars(query.order_by(TeacherLink.id)))


def invite(admin: Teacher, name: str, classes: Iterable[SchoolClass] = ()) -> str:
    """Issue an invitation in place of any for that name. Return its token, which is not stored.

    Whoever uses it co-teaches `classes`, and those of the invitation that it replaces.
    """
    name, class_ids = names.checked(name), {school_class.id for school_class in classes}
    with write_transaction():
        operations.refuse_if_taken(name)
        for link in open_links():
            if link.teacher_id is None and operations.is_same_name(link.name, name):
                class_ids.update(shared_by(link))
                withdraw(link)
        link = TeacherLink(name=name)
        token = _issue(admin, link, INVITATION_DAYS * 24 * 3600)
        db.session.add_all(InvitedCoTeacher(class_id=each, link=link) for each in class_ids)
        return token


def shared_by(invitation: TeacherLink) -> list[int]:
    """Return the ids of the classes that come with an invitation."""
    query = select(InvitedCoTeacher.class_id).filter_by(link_id=invitation.id)
    return list(db.session.scalars(query))


def offer_reset(admin: Teacher, teacher: Teacher) -> str:
    """Issue a reset link in place of any earlier one. The old password works until it is used."""
    with write_transaction():
        db.session.execute(delete(TeacherLink).filter_by(teacher_id=teacher.id))
        link = TeacherLink(name=teacher.name, teacher_id=teacher.id)
        return _issue(admin, link, RESET_HOURS * 3600)


def _issue(admin: Teacher, link: TeacherLink, seconds: float) -> str:
    _refuse_unless_admin(admin)
    db.session.execute(delete(TeacherLink).where(TeacherLink.expires_at <= clock.now()))
    token = sign_ins.new_token()
    link.token_hash, link.issuer_id = sign_ins.hashed(token), admin.id
    link.expires_at = clock.now() + seconds
    db.session.add(link)
    return token


def withdraw(link: TeacherLink) -> None:
    with write_transaction():
        db.session.execute(delete(TeacherLink).filter_by(id=link.id))


def link_for(token: str) -> TeacherLink:
    """Return a token's link. A made-up one gets the same refusal as a spent or expired one."""
    query = select(TeacherLink).where(
        TeacherLink.token_hash == sign_ins.hashed(token), TeacherLink.expires_at > clock.now()
    )
    if (link := db.session.scalar(query)) is None:
        raise Refusal("link_spent")
    return link


def use_link(token: str, name: str, password: str) -> Teacher:
    """Make the account, or give it its new password. Only an invitation needs the name."""
    link_for(token)
    password_hash = operations.hashed(password)  # Slow: not while writing.
    with write_transaction():
        link = link_for(token)
        teacher = link.teacher
        if teacher is None:
            teacher = operations.add(name, password_hash)
            teacher.time_zone = db.session.get_one(Teacher, link.issuer_id).time_zone
            db.session.add_all(CoTeacher(class_id=i, teacher=teacher) for i in shared_by(link))
        withdraw(link)
        operations.set_password(teacher, password_hash)
    return teacher


def set_admin(admin: Teacher, teacher: Teacher, is_admin: bool) -> None:
    with write_transaction():
        _refuse_unless_admin(admin)
        if not is_admin:
            _refuse_if_last_admin(teacher)
            db.session.execute(delete(TeacherLink).filter_by(issuer_id=teacher.id))
        teacher.is_admin = is_admin


def remove(admin: Teacher, teacher: Teacher, new_owner: Teacher | None) -> None:
    """Delete a teacher's account. Whatever they have made must go to a new owner."""
    with write_transaction():
        _refuse_unless_admin(admin)
        _refuse_if_last_admin(teacher)
        if new_owner is teacher or (new_owner is None and handover.belongings(teacher)):
            raise Refusal("needs_new_owner")
        if new_owner is not None:
            handover.give(teacher, new_owner)
        sign_ins.revoke(SignIn.teacher_id == teacher.id)
        other = db.session.scalar(select(func.min(Teacher.id)).where(Teacher.id != teacher.id))
        deleted_classes = update(SchoolClass).filter_by(teacher_id=teacher.id)
        db.session.execute(deleted_classes.values(teacher_id=other))  # Until their rows are gone.
        db.session.execute(delete(Teacher).filter_by(id=teacher.id))
        db.session.add(OwedScrub())


def _refuse_unless_admin(teacher: Teacher) -> None:
    """Check the role while writing, since two administrators may be dismissing each other."""
    if not teacher.is_admin:
        raise Refusal("forbidden")


def _refuse_if_last_admin(teacher: Teacher) -> None:
    others = select(Teacher.id).where(Teacher.is_admin, Teacher.id != teacher.id)
    if db.session.scalar(others.limit(1)) is None:
        raise Refusal("last_admin")
