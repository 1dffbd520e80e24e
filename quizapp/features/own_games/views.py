"""A student starts and ends a board game of their own."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.models import Match
from quizapp.features.own_games import operations
from quizapp.lesson_ui.registry import GAMES
from quizapp.lesson_ui.table.pages import TableForm
from quizapp.live import bots, devices, tables, urls
from quizapp.live.self_paced import matches, self_study

blueprint = Blueprint("own_games", __name__, url_prefix="/student/games")


@blueprint.route("/new/<key>", methods=["GET", "POST"])
@allow(Who.STUDENT)
def new(key: str) -> ResponseReturnValue:
    if access.sign_in().only_session_id is not None:  # By name alone, for that lesson only.
        abort(403)
    pages = GAMES.get(key) or abort(404)
    school_class = access.student().school_class
    form = pages.form(school_class.teacher, school_class=school_class, for_student=True)
    form.suggest_states(())
    assert isinstance(form, TableForm)
    if "share" in request.form:
        return redirect(url_for("sharing.pick_name", game=key, options=form.packed()), 303)
    if request.args.get("options") and not form.is_submitted():
        form.unpack(request.args["options"])
    if form.validate_on_submit():
        with form.showing_refusals():
            return redirect(
                urls.seat_url(operations.start(access.sign_in(), key, form.settings())), 303
            )
    return form.page(
        "own_games/new.html",
        key=key,
        guests=devices.guests(access.sign_in(), None),
        saved=matches.unfinished(access.student(), key),
    )


@blueprint.post("/<id:session_id>/end")
@allow(Who.STUDENT)
def end(session_id: int) -> ResponseReturnValue:
    tables.end(_table(session_id).session)
    return done(url_for("student.home"))


@blueprint.post("/<id:session_id>/stand-ins/<id:number>")
@allow(Who.STUDENT)
def stand_in(session_id: int, number: int) -> ResponseReturnValue:
    """Let a bot play for a friend who has gone. An own game has no teacher to do that."""
    bots.stand_in_while_away(snapshots.find_seat(_table(session_id), number) or abort(404))
    return done(url_for("student.home"))


def _table(session_id: int) -> Match:
    session = access.students_session(session_id)
    mine = (seat.match for seat in self_study.unfinished(access.student()))
    return next((match for match in mine if match.session is session), None) or abort(404)
