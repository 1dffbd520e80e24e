"""Whom a session is for: the whole class, or some of it."""

from collections.abc import Collection, Mapping

from sqlalchemy import select

from quizapp.core import rosters
from quizapp.core.database import db
from quizapp.core.models import AudienceMember, ClassSession, SchoolClass, Student
from quizapp.lessons.interface import Refusal

Audience = Mapping[int, tuple[int, ...]]
"""By student id, the only items that each is asked. No items means all of them."""


def limit(session: ClassSession, audience: Audience) -> None:
    """Keep a new session to these students, inside the caller's transaction."""
    check(session, audience)
    session.for_some = True
    session.members = [
        AudienceMember(student_id=student_id, items=" ".join(map(str, items)))
        for student_id, items in audience.items()
    ]


def check(session: ClassSession, student_ids: Collection[int]) -> None:
    """Refuse an audience that is empty, or has somebody from another class."""
    if not student_ids:
        raise Refusal("audience_empty")
    if not {*student_ids} <= {student.id for student in session.school_class.students}:
        raise Refusal("not_found")


def includes(session: ClassSession, student_id: int | None) -> bool:
    return not session.for_some or any(m.student_id == student_id for m in session.members)


def roster(session: ClassSession) -> list[Student]:
    """Return the students whom the session is for, by surname."""
    return [s for s in rosters.roster(session.school_class) if includes(session, s.id)]


def short_names(session: ClassSession) -> dict[int, str]:
    """Return the names that classmates see, by student id, of those whom the session is for."""
    everyone = rosters.short_names(session.school_class)
    if not session.for_some:
        return everyone
    return {each: name for each, name in everyone.items() if includes(session, each)}


def last_group(school_class: SchoolClass, but: ClassSession | None = None) -> ClassSession | None:
    """Return the class's latest session for a group that the teacher picked, if any is left."""
    query = select(ClassSession).filter_by(class_id=school_class.id, for_some=True)
    picked = query.filter_by(retake_of_id=None).order_by(ClassSession.id.desc())
    return next((s for s in db.session.scalars(picked).all() if s is not but and roster(s)), None)


def items_for(session: ClassSession, student_id: int) -> tuple[int, ...]:
    """Return the only items that the student is asked, or none if they are asked all."""
    theirs = (member.items for member in session.members if member.student_id == student_id)
    return tuple(map(int, next(theirs, "").split()))
