"""The teacher gives single students a later due date for an assignment or a map test."""

from flask import Blueprint, abort, flash, redirect, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, due_dates
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession
from quizapp.features.assignments.forms import LaterDateForm
from quizapp.live import urls

blueprint = Blueprint("later_dates", __name__, url_prefix="/teacher/sessions/<id:session_id>")
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(due_dates=due_dates))

add_messages(
    later_for_nobody=N_("Check at least one student."),
    later_not_later=N_("Pick a day or time after the class's due date."),
)


@blueprint.route("/later-dates", methods=["GET", "POST"])
@allow(Who.TEACHER)
def give(session_id: int) -> ResponseReturnValue:
    assignment = _assigned(session_id)
    form, zone = LaterDateForm(assignment), assignment.school_class.teacher.zone
    if form.validate_on_submit():
        with form.showing_refusals():
            due_dates.extend(assignment, form.students.data, form.due_at(zone))
            flash(gettext("The later due date is saved."))
            return redirect(urls.teacher_url(assignment), 303)
    return form.page(
        "assignments/later_date.html", assignment=assignment, school_class=assignment.school_class
    )


@blueprint.post("/later-dates/remove")
@allow(Who.TEACHER)
def remove(session_id: int) -> ResponseReturnValue:
    assignment = _assigned(session_id)
    due_dates.take_back(assignment, [request.form.get("student", type=int) or abort(400)])
    flash(gettext("That student has the class's due date again."))
    return redirect(urls.teacher_url(assignment), 303)


def _assigned(session_id: int) -> ClassSession:
    session = access.own_session(session_id)
    return session if session.kind.assigned else abort(404)
