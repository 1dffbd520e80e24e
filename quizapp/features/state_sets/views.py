"""The teacher's own sets of states, clicked on the map."""

from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, return_to
from quizapp.core.access import Who, allow
from quizapp.core.forms import NameForm
from quizapp.core.models import StateSet
from quizapp.features.state_sets import operations
from quizapp.lesson_ui.registry import PAGES

blueprint = Blueprint("sets", __name__, url_prefix="/teacher/sets")

_WITH_FORMS = ("sessions", "assignments", "worksheets")


@blueprint.route("", methods=["GET", "POST"])
@blueprint.route("/<id:set_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(set_id: int | None = None) -> ResponseReturnValue:
    old = None if set_id is None else _own(set_id)
    form = NameForm(obj=old)
    chosen = old.postals.split() if old else []
    if form.validate_on_submit():
        chosen = request.form.getlist("states")
        with form.showing_refusals():
            saved = operations.save(access.teacher(), form.text("name"), chosen, old)
            flash(gettext("Saved the set “%(name)s”.", name=saved.name))
            return redirect(_back_to_lesson(f"set-{saved.id}") or url_for(".edit"), 303)
    sets = access.teacher().state_sets
    return form.page(
        "state_sets/index.html", old=old, chosen=chosen, sets=sets, back=_back_to_lesson()
    )


@blueprint.post("/<id:set_id>/delete")
@allow(Who.TEACHER)
def delete(set_id: int) -> ResponseReturnValue:
    operations.delete(_own(set_id))
    return redirect(url_for(".edit"), 303)


def _own(set_id: int) -> StateSet:
    return next((s for s in access.teacher().state_sets if s.id == set_id), None) or abort(404)


def _back_to_lesson(states: str | None = None) -> str | None:
    """Return the address of the form that led here: with the new set chosen, or as it was."""
    school_class, key = return_to.came_from(), request.args.get("key")
    then = request.args.get("then", "sessions")
    has_form = (key in PAGES and then in _WITH_FORMS) or (key, then) == (None, "map_tests")
    if school_class is None or not has_form:
        return None
    page = url_for(f"{then}.new", class_id=school_class.id, key=key, states=states)
    query = "" if states else urlencode(parse_qsl(request.args.get("query", "")))
    return f"{page}?{query}" if query else page
