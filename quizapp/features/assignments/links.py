"""The link to an assignment that a teacher pastes elsewhere, which must outlast signing in.

Every way of signing in ends on the home page, so the browser's cookie holds the link until then.
"""

from collections.abc import Iterable

from flask import session as cookie
from flask import url_for
from sqlalchemy import select

from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.models import ClassSession, SchoolClass, Student

_KEY = "followed_link"
_KEPT_SECONDS = 15 * 60


def path_of(assignment: ClassSession) -> str:
    code = assignment.school_class.code
    return url_for("assignment_links.follow", code=code, session_id=assignment.id)


def copies_in(classes: Iterable[SchoolClass], assignment: ClassSession) -> list[ClassSession]:
    """Return the sessions that were made along with this one, for the others of these classes."""
    others = [each.id for each in classes if each.id != assignment.class_id]
    same = select(ClassSession).filter_by(seed=assignment.seed, kind=assignment.kind)
    query = same.where(ClassSession.class_id.in_(others)).order_by(ClassSession.id)
    return list(db.session.scalars(query))


def remember(school_class: SchoolClass, session_id: int) -> None:
    cookie[_KEY] = school_class.id, session_id, clock.now() + _KEPT_SECONDS


def forget() -> None:
    cookie.pop(_KEY, None)


def take(student: Student) -> str | None:
    """Return where a student who has just signed in was going, and forget it."""
    class_id, session_id, until = cookie.get(_KEY) or (None, None, 0)
    if class_id != student.class_id:
        return None
    forget()
    if until < clock.now():
        return None
    return url_for("assignment_links.follow", code=student.school_class.code, session_id=session_id)
