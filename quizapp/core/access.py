"""Who may use each route. A route that does not say is closed."""

from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from flask import abort, current_app, g, request
from werkzeug.wrappers import Response

from quizapp.core import pending_joins, sign_ins
from quizapp.core.database import db
from quizapp.core.models import ClassSession, SchoolClass, SignIn, Student, Teacher
from quizapp.core.session_kinds import SessionKind

View = TypeVar("View", bound=Callable[..., object])


class Who(StrEnum):
    ANYONE = "anyone"
    STUDENT = "student"
    TEACHER = "teacher"


def allow(who: Who, *, admin_only: bool = False) -> Callable[[View], View]:
    """Declare who may use a view."""

    def declare(view: View) -> View:
        vars(view).update(who=who, admin_only=admin_only)
        return view

    return declare


def hashes_password(view: View) -> View:
    """Queue a view's POSTs apart from the rest, so that hashing holds up no class."""
    vars(view)["hashes_password"] = True
    return view


def declared(endpoint: str | None) -> Who | None:
    return getattr(current_app.view_functions.get(endpoint or ""), "who", None)


def guard() -> None:
    """Abort a request whose sender the route does not allow. It runs before every request."""
    if request.routing_exception is not None:
        raise request.routing_exception
    who = declared(request.endpoint)
    if who is None:
        abort(403)
    if who is not Who.ANYONE:
        g.sign_in = signed_in(who) or abort(401)
    view = current_app.view_functions[str(request.endpoint)]
    if vars(view)["admin_only"] and not teacher().is_admin:
        abort(403)


def token(who: Who) -> str | None:
    """Return the request's sign-in token. Each role has a cookie, so a teacher can try both."""
    return request.cookies.get(_cookie_name(who))


def signed_in(who: Who) -> SignIn | None:
    found = sign_ins.find(token(who))
    if found and (found.teacher if who is Who.TEACHER else found.student):
        return found
    return None


def set_sign_in_cookie(response: Response, who: Who, new: str) -> Response:
    """Set the sign-in cookie, and sign out on the server whoever had this browser before.

    A child who was admitted on it, and has not come in yet, keeps their turn.
    """
    if token(who) != new and not pending_joins.is_unused(token(who)):
        sign_ins.end(token(who))
    seconds = sign_ins.TEACHER_SECONDS if who is Who.TEACHER else sign_ins.STUDENT_SECONDS
    response.set_cookie(
        _cookie_name(who), new, seconds, httponly=True, samesite="Lax", secure=request.is_secure
    )
    return response


def sign_out(response: Response, who: Who) -> Response:
    sign_ins.end(token(who))
    response.delete_cookie(_cookie_name(who))
    return response


def _cookie_name(who: Who) -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}_{who}"


def sign_in() -> SignIn:
    found: SignIn = g.sign_in
    return found


def teacher() -> Teacher:
    return sign_in().teacher or abort(403)


def student() -> Student:
    return sign_in().student or abort(403)


def own_class(class_id: int) -> SchoolClass:
    """Return a class that the teacher owns or co-teaches, or abort as if it did not exist.

    The request's dates and times are then in that class's time zone.
    """
    found = db.get_or_404(SchoolClass, class_id)
    if not teacher().teaches(found):
        abort(404)
    g.school_class = found
    return found


def class_of_owner(class_id: int) -> SchoolClass:
    """Return the teacher's class, for something that a co-teacher may not do."""
    found = own_class(class_id)
    return found if found.teacher_id == teacher().id else abort(403)


def own_student(student_id: int) -> Student:
    found = db.get_or_404(Student, student_id)
    own_class(found.class_id)
    return found


def own_session(session_id: int, kind: SessionKind | None = None) -> ClassSession:
    """Return the teacher's session, or abort with 404, as for one that is not of `kind`."""
    found = db.get_or_404(ClassSession, session_id)
    own_class(found.class_id)
    return found if kind in (None, found.kind) else abort(404)


def own_game(session_id: int) -> ClassSession:
    found = own_session(session_id)
    return found if found.kind.at_tables else abort(404)


def students_session(session_id: int, kind: SessionKind | None = None) -> ClassSession:
    """Return a session that the student may see, or abort, as for one that is not of `kind`."""
    found = open_to(sign_in(), db.get_or_404(ClassSession, session_id))
    return found if kind in (None, found.kind) else abort(404)


def open_to(theirs: SignIn, session: ClassSession) -> ClassSession:
    """Return the session if the student may see it, or abort. A name-only sign-in sees one."""
    if session.class_id != (theirs.student or abort(403)).class_id:
        abort(404)
    return session if theirs.only_session_id in (None, session.id) else abort(403)
