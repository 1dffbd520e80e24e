"""The teacher changes whom a lesson, an assignment or a test is for."""

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue

from quizapp.core import access, audiences
from quizapp.core.access import Who, allow
from quizapp.core.errors import done, wants_json
from quizapp.live import audience_changes, shelving, urls
from quizapp.live.audience_form import AudienceForm

blueprint = Blueprint("audience", __name__, url_prefix="/teacher/sessions/<id:session_id>")
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(audiences=audiences))
blueprint.add_app_template_global(shelving.has_begun)


@blueprint.route("/audience", methods=["GET", "POST"])
@allow(Who.TEACHER)
def change(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if session.kind.owned:
        abort(404)
    form, back = AudienceForm(session.school_class, session), urls.teacher_url(session)
    if form.validate_on_submit():
        if wants_json():  # From a live page, which shows a refusal itself.
            audience_changes.change(session, form.chosen_students())
            return done(back)
        with form.showing_refusals():
            audience_changes.change(session, form.chosen_students())
            return redirect(back, 303)
    return form.page(
        "live/audience.html", lesson_session=session, school_class=session.school_class
    )
