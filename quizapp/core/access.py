"""Who may use each route. A route that does not say is closed."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from flask import Request, abort, current_app, g, request
from werkzeug.wrappers import Response

from quizapp.core import pending_joins, sign_ins, substitute_links
from quizapp.core.database import db, keep_to_class
from quizapp.core.models import (
    ClassSession,
    SchoolClass,
    SignIn,
    Student,
    SubstituteLesson,
    Teacher,
)
from quizapp.core.session_kinds import SessionKind
from quizapp.lessons.interface import Role

View = TypeVar("View", bound=Callable[..., object])


class Who(StrEnum):
    ANYONE = "anyone"
    STUDENT = "student"
    TEACHER = "teacher"
    SUBSTITUTE = "substitute"


class Sender(NamedTuple):
    """What a request's headers say of the browser that sent it."""

    cookies: Mapping[str, str]
    host_url: str


_COOKIE_SECONDS = {
    Who.STUDENT: sign_ins.STUDENT_SECONDS,
    Who.TEACHER: sign_ins.TEACHER_SECONDS,
    Who.SUBSTITUTE: substitute_links.COOKIE_SECONDS,
}


def allow(
    who: Who, *, admin_only: bool = False, or_substitute: bool = False
) -> Callable[[View], View]:
    """Declare who may use a view.

    With `or_substitute`, a teacher's view also serves a substitute. `own_session` then gives only
    the session of their lesson, and `own_class` only a class that they have today.
    """

    def declare(view: View) -> View:
        vars(view).update(who=who, admin_only=admin_only, or_substitute=or_substitute)
        return view

    return declare


def declared(endpoint: str | None) -> Who | None:
    return getattr(current_app.view_functions.get(endpoint or ""), "who", None)


def guard() -> None:
    """Abort a request whose sender the route does not allow. It runs before every Flask view."""
    if request.routing_exception is not None:
        raise request.routing_exception
    admit(current_app.view_functions[str(request.endpoint)])


def admit(view: Callable[..., object]) -> None:
    """Find who the sender is, and abort unless the view allows them. Live routes call it too."""
    who = getattr(view, "who", None) or abort(403)
    if _takes_as_substitute(view):
        g.substitute = substitute_links.lessons_today(token(Who.SUBSTITUTE)) or abort(401)
    elif who is not Who.ANYONE:
        g.sign_in = found = signed_in(who) or abort(401)
        if found.student:
            keep_to_class(found.student.class_id)
    if vars(view)["admin_only"] and not teacher().is_admin:
        abort(403)


def comes_as_substitute() -> bool:
    """Return whether the route takes this request as a substitute's, working link or not."""
    return _takes_as_substitute(current_app.view_functions.get(request.endpoint or ""))


def _takes_as_substitute(view: object) -> bool:
    if getattr(view, "or_substitute", False):
        return token(Who.SUBSTITUTE) is not None and signed_in(Who.TEACHER) is None
    return getattr(view, "who", None) is Who.SUBSTITUTE


def sender() -> Sender | Request:
    """Return who is asking. On the live thread there is no Flask request, only `g.sender`."""
    found: Sender | Request = g.get("sender", request)
    return found


def token(who: Who) -> str | None:
    """Return the sender's sign-in token. Each role has a cookie, so a teacher can try both."""
    return sender().cookies.get(_cookie_name(who))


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
    if who is Who.TEACHER and token(Who.SUBSTITUTE):
        sign_out(response, Who.SUBSTITUTE)
    seconds = _COOKIE_SECONDS[who]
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


def substitutes_lessons() -> list[SubstituteLesson]:
    """Return today's lesson for each of the substitute's classes. Anybody else has none."""
    found: list[SubstituteLesson] = g.get("substitute", [])
    return found


def substitutes_lesson(class_id: int) -> SubstituteLesson:
    """Return the substitute's lesson for a class today, or abort with 404."""
    by_class = {lesson.link.class_id: lesson for lesson in substitutes_lessons()}
    found = by_class.get(class_id) or abort(404)
    g.school_class = found.school_class
    return found


def is_closed_to_substitute(session: ClassSession) -> bool:
    """Return whether the request is a substitute's, and the session is not their lesson's."""
    lessons = substitutes_lessons()
    return bool(lessons) and all(lesson.session_id != session.id for lesson in lessons)


def own_class(class_id: int) -> SchoolClass:
    """Return a class that the teacher owns or co-teaches, or abort as if it did not exist.

    The request's dates and times are then in that class's time zone.
    """
    if substitutes_lessons():
        return substitutes_lesson(class_id).school_class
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
    if is_closed_to_substitute(found):
        abort(404)
    return found if kind in (None, found.kind) else abort(404)


def own_screen(session_id: int, role: str, kind: SessionKind | None = None) -> ClassSession:
    """Return the session of a live screen, or abort. A substitute has only the projector's."""
    found = own_session(session_id, kind)
    return abort(404) if substitutes_lessons() and role != Role.PROJECTOR else found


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
