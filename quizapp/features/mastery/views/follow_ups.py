"""One click, from a mastery page, to a quiz, an assignment or a worksheet on its weakest states."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses
from quizapp.core.access import Who, allow
from quizapp.features.assignments import operations as assignments
from quizapp.features.assignments.forms import usual_due_at
from quizapp.features.worksheets import operations as worksheets
from quizapp.lesson_ui.quiz import follow_ups
from quizapp.live import sessions, urls

blueprint = Blueprint("follow_ups", __name__, url_prefix="/teacher/classes/<id:class_id>/follow-up")


@blueprint.post("/quiz")
@allow(Who.TEACHER)
def quiz(class_id: int) -> ResponseReturnValue:
    school_class, shown = access.own_class(class_id), _shown()
    name_only = sessions.last_name_only(school_class)
    session = sessions.open_session(school_class, shown.key, shown.settings, name_only)
    addresses.give_out(access.teacher())
    return redirect(urls.teacher_url(session), 303)


@blueprint.post("/assignment")
@allow(Who.TEACHER)
def assignment(class_id: int) -> ResponseReturnValue:
    school_class, shown = access.own_class(class_id), _shown()
    rules = assignments.Rules(usual_due_at(access.teacher().zone))
    made = assignments.assign(school_class, shown.key, shown.settings, rules)
    flash(gettext("It is assigned. Students will find it on their home page."))
    return redirect(url_for("assignments.show", session_id=made.id), 303)


@blueprint.post("/worksheet")
@allow(Who.TEACHER)
def worksheet(class_id: int) -> ResponseReturnValue:
    school_class, shown = access.own_class(class_id), _shown()
    return redirect(urls.teacher_url(worksheets.make(school_class, shown.key, shown.settings)), 303)


def _shown() -> follow_ups.FollowUp:
    """Return the quiz on what the page listed, though answers may have come in since.

    The form sends `pairs`, or else one `skill` for the states in `pick`.
    """
    form = request.form
    pairs = form.get("pairs") or ",".join(f"{p}-{form['skill']}" for p in form["pick"].split(","))
    return follow_ups.on(follow_ups.parse_pairs(pairs))
