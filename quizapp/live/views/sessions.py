"""The teacher opens a lesson, puts it away, and brings back or ends one that was put away."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.forms import switched_on
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.lesson_ui.registry import ALL_PAGES, PAGES
from quizapp.lessons.interface import Refusal
from quizapp.live import sessions, shelving, urls
from quizapp.live.details_form import DetailsForm, states_in
from quizapp.live.titles import title_of

blueprint = Blueprint("sessions", __name__, url_prefix="/teacher")
_TEMPLATE_GLOBALS = {
    "lessons": ALL_PAGES,
    "class_lessons": PAGES,
    "urls": urls,
    "title_of": title_of,
    "has_open_question": shelving.has_open_question,
}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(_TEMPLATE_GLOBALS))

add_messages(not_put_away=N_("That lesson is running again. Go back to it to end it."))


@blueprint.route("/classes/<id:class_id>/lessons/<key>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int, key: str) -> ResponseReturnValue:
    school_class, pages = access.own_class(class_id), PAGES.get(key) or abort(404)
    if running := sessions.live(class_id):
        flash(word(Refusal("session_running")))
        return redirect(urls.teacher_url(running), 303)
    if school_class.archived and request.method != "POST":
        flash(word(Refusal("class_archived")), "problem")
        return redirect(url_for("classes.show", class_id=class_id), 303)
    form = pages.form(
        access.teacher(), school_class=school_class, states=request.args.get("states", "all")
    )
    form.suggest_states(sessions.recent_states(school_class))
    # As it was last time. For a class's first lesson, nobody has their pictures yet.
    name_only = sessions.last_name_only(school_class)
    if form.is_submitted():
        name_only = "name_only" in request.form
    is_quiz = not (pages.at_tables or pages.own_pace)
    details = DetailsForm(school_class, key, counts=is_quiz, sections=False)
    if details.validate_with(form):
        with form.showing_refusals():
            settings = form.settings()
            chosen = details.for_class(school_class, states_in(settings))
            session = sessions.open_session(school_class, key, settings, name_only, details=chosen)
            form.save()
            addresses.give_out(school_class.teacher)
            return redirect(urls.teacher_url(session), 303)
    template = f"{'table' if pages.at_tables else pages.templates}/settings.html"
    return form.page(
        template, school_class=school_class, key=key, name_only=name_only, details=details
    )


@blueprint.post("/sessions/<id:session_id>/name-only")
@allow(Who.TEACHER, or_substitute=True)
def name_only(session_id: int) -> ResponseReturnValue:
    sessions.allow_name_only(access.own_session(session_id), switched_on())
    return done(url_for("classes.home"))


@blueprint.post("/sessions/<id:session_id>/put-away")
@allow(Who.TEACHER)
def put_away(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    shelving.put_away(session)
    return done(url_for("classes.show", class_id=session.class_id), stay=False)


@blueprint.post("/games/<id:session_id>/bring-back")
@blueprint.post("/sessions/<id:session_id>/bring-back")
@allow(Who.TEACHER)
def bring_back(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    shelving.bring_back(session)
    return done(urls.teacher_url(session), stay=False)


@blueprint.post("/sessions/<id:session_id>/end")
@allow(Who.TEACHER)
def end_put_away(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    shelving.end(session)
    return done(url_for("classes.show", class_id=session.class_id))
