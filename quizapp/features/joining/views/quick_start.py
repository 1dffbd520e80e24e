"""Quick start: the teacher frees a name, and a device that has lost its name is told why."""

from flask import Blueprint, flash, jsonify, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.errors import done, wants_json
from quizapp.core.i18n import languages
from quizapp.live import join_context, quick_start

blueprint = Blueprint("quick_start", __name__)
blueprint.add_app_template_global(join_context.held_names)


@blueprint.get("/signed-out")
@allow(Who.ANYONE)
def signed_out() -> ResponseReturnValue:
    """Say why this device was signed out, on the page where the child can come back in."""
    ended = sign_ins.find_ended(access.token(Who.STUDENT))
    if ended is None or ended.student is None:
        return redirect(url_for("join.code"), 303)
    if ended.language != languages.ENGLISH:
        languages.pick(ended.language)
    code = ended.student.school_class.code
    way_in = url_for("join.pick_name", code=code)
    if ended.end_reason == sign_ins.EndReason.NAME_FREED:
        flash(gettext("Your teacher signed this screen out. Tap your name to come back in."))
    elif ended.only_session_id:
        flash(gettext("That name is on another screen now. Tap your name to keep playing."))
    else:
        flash(gettext("Your name moved to another screen. You can sign in again here."))
        way_in = url_for("join.secret", code=code, student_id=ended.student_id)
    return redirect(way_in, 303)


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
