"""Following the link to an assignment or a map test, signed in or not."""

from flask import Blueprint, abort, flash, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses, rosters
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.errors import wants_json
from quizapp.core.models import ClassSession
from quizapp.features.assignments import links

blueprint = Blueprint("assignment_links", __name__)


@blueprint.app_template_global()
def link_to_share(assignment: ClassSession) -> tuple[str, addresses.Addresses]:
    """Return an assignment's whole link, and the server's addresses that it was made from."""
    known = addresses.for_teacher(assignment.school_class.teacher)
    return known.current + links.path_of(assignment), known


@blueprint.app_template_global()
def in_other_sections(assignment: ClassSession) -> list[ClassSession]:
    return links.copies_in(access.teacher().taught, assignment)


@blueprint.get("/go/<code>/<id:session_id>")
@allow(Who.ANYONE)
def follow(code: str, session_id: int) -> ResponseReturnValue:
    """Lead to the assignment. Only a student of its class learns anything about it."""
    school_class, sign_in = rosters.find_by_code(code), access.signed_in(Who.STUDENT)
    if sign_in:
        g.sign_in = sign_in  # So that what follows is in their language.
    if school_class is None or school_class.archived:
        return _not_found("old_link")
    found = db.session.get(ClassSession, session_id)
    if not (found and found.class_id == school_class.id and found.kind.assigned):
        return _not_found("not_theirs")
    way_in = url_for("join.pick_name", code=school_class.code)
    if not (sign_in and sign_in.student) or sign_in.only_session_id:
        links.remember(school_class, session_id)
        flash(gettext("Tap your name and your pictures, and we will take you there."))
        return redirect(way_in, 303)
    if sign_in.student.class_id != school_class.id:
        links.remember(school_class, session_id)
        return render_template("assignments/not_open.html", reason="other_class", way_in=way_in)
    return redirect(url_for("my_assignments.show", session_id=session_id), 303)


def _not_found(reason: str) -> ResponseReturnValue:
    if wants_json():
        abort(404)
    return render_template("assignments/not_open.html", reason=reason), 404
