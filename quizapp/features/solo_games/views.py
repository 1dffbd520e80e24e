"""The page of the solo games, their bundle, and the rounds that come back from them."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, compression
from quizapp.core.access import Who, allow
from quizapp.core.i18n import languages
from quizapp.features.solo_games import bundle, forms, operations, page
from quizapp.live import screens, sessions

blueprint = Blueprint("solo_games", __name__, url_prefix="/student/games")

_HOLD_ANSWERS = ("solo_games.menu", "solo_games.play", "solo_games.data")


@blueprint.before_request
def guard() -> ResponseReturnValue | None:
    """Keep out a sign-in by name alone, and send a child whose class is in a lesson to join it."""
    if access.sign_in().only_session_id is not None:
        abort(403)
    if request.endpoint in _HOLD_ANSWERS and sessions.live_for(access.student()):
        return redirect(url_for("student.home"), 303)
    return None


@blueprint.app_template_global()
def solo_game_tiles() -> page.Tiles | None:
    return page.tiles(access.student()) if operations.may_play(access.sign_in()) else None


@blueprint.get("")
@allow(Who.STUDENT)
def menu() -> str:
    return render_template("solo_games/play.html", setup=page.setup(access.sign_in()))


@blueprint.get("/<any('map-run', jigsaw, match):game>")
@allow(Who.STUDENT)
def play(game: str) -> str:
    """Open the page with a round under way: this week's next, unless the query names another."""
    first = page.Wanted(game, request.args.get("variant"), request.args.get("set"))
    return render_template("solo_games/play.html", setup=page.setup(access.sign_in(), first))


@blueprint.get("/bundle.json")
@allow(Who.STUDENT)
def data() -> Response:
    """Send the bundle. A browser keeps it, but asks each time whether it may use its copy."""
    operations.player(access.sign_in())
    found = bundle.encoded(languages.current())
    response = compression.response(found.json, lambda: found.zipped, "application/json")
    response.headers["Cache-Control"] = "private, no-cache"
    response.set_etag(found.etag, weak=True)
    response.make_conditional(request)
    return response


@blueprint.get("/view")
@allow(Who.STUDENT)
def view() -> ResponseReturnValue:
    """Call a child home once the games close, or somebody else signs in on their browser."""
    sign_in = access.sign_in()
    stays = request.args.get("sign_in", type=int) == sign_in.id and operations.may_play(sign_in)
    return screens.reply(screens.Screen(go=None if stays else url_for("student.home")))


@blueprint.post("/rounds")
@allow(Who.STUDENT)
def save() -> ResponseReturnValue:
    session = operations.save(access.sign_in(), forms.read(request.get_data()))
    rewards = screens.fragment("solo_games/rewards.html", session_id=session.id)
    return screens.as_json({"result": operations.result_of(session), "rewards": rewards})
