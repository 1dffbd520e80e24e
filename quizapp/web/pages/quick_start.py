"""Quick start: the teacher frees a name, and a student's own device takes theirs back."""

from flask import Blueprint, flash, jsonify, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.classroom.people import quick_start
from quizapp.classroom.running import sessions
from quizapp.web import access, door
from quizapp.web.access import Who, allow
from quizapp.web.errors import done, wants_json

blueprint = Blueprint("quick_start", __name__)
blueprint.add_app_template_global(door.held_names)


@blueprint.before_app_request
def take_name_back_on_arrival() -> None:
    """End a name-only sign-in when a device that showed the pictures earlier joins the lesson."""
    arriving = request.endpoint in ("student.home", "live.seat_page")
    if arriving and not access.sign_in().only_session_id:
        student = access.student()
        if sessions.live(student.class_id):
            quick_start.take_back(student)


@blueprint.post("/teacher/students/<id:student_id>/free-name")
@allow(Who.TEACHER)
def free_name(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    quick_start.free_name(student)
    message = gettext("%(name)s is signed out, and the name is free.", name=student.name)
    if wants_json():
        return jsonify(message=message)
    flash(message)
    return done(url_for("classes.show", class_id=student.class_id))
