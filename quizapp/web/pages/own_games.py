"""A student starts and ends a board game of their own."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.classroom.models import Match
from quizapp.classroom.people import devices
from quizapp.classroom.running import bots, own_games, snapshots, tables
from quizapp.web import access, places
from quizapp.web.access import Who, allow
from quizapp.web.errors import done
from quizapp.web.lessons.registry import GAMES
from quizapp.web.lessons.table import TableForm

blueprint = Blueprint("own_games", __name__, url_prefix="/student/games")


@blueprint.route("/new/<key>", methods=["GET", "POST"])
@allow(Who.STUDENT)
def new(key: str) -> ResponseReturnValue:
    if access.sign_in().only_session_id is not None:  # By name alone, for that lesson only.
        abort(403)
    form = (GAMES.get(key) or abort(404)).form(access.student().school_class.teacher)
    assert isinstance(form, TableForm)
    if "share" in request.form:
        return redirect(url_for("sharing.pick_name", game=key, options=form.packed()), 303)
    if request.args.get("options") and not form.is_submitted():
        form.unpack(request.args["options"])
    if form.validate_on_submit():
        with form.showing_refusals():
            return redirect(
                places.seat(own_games.start(access.sign_in(), key, form.settings())), 303
            )
    return form.page(
        "table/own_game.html",
        key=key,
        guests=devices.guests(access.sign_in(), None),
        saved=own_games.started_by(access.student(), key),
    )


@blueprint.post("/<id:session_id>/end")
@allow(Who.STUDENT)
def end(session_id: int) -> ResponseReturnValue:
    tables.end(_table(session_id).session)
    return done(url_for("student.home"))


@blueprint.post("/<id:session_id>/stand-ins/<id:number>")
@allow(Who.STUDENT)
def stand_in(session_id: int, number: int) -> ResponseReturnValue:
    """With no teacher, the players see to a friend who has gone."""
    bots.stand_in_while_away(snapshots.find_seat(_table(session_id), number) or abort(404))
    return done(url_for("student.home"))


def _table(session_id: int) -> Match:
    session = access.students_session(session_id)
    mine = (seat.match for seat in own_games.unfinished(access.student()))
    return next((match for match in mine if match.session is session), None) or abort(404)
