"""The page of the solo games, and their bundle."""

from flask import Blueprint, Response, abort, render_template, request

from quizapp.core import access, class_regions
from quizapp.core.access import Who, allow
from quizapp.core.i18n import languages
from quizapp.features.solo_games import bundle
from quizapp.geography import states
from quizapp.live.self_paced import self_study

blueprint = Blueprint("solo_games", __name__, url_prefix="/student/games")


@blueprint.get("/<any(map_run, jigsaw, match):game>")
@allow(Who.STUDENT)
def play(game: str) -> str:
    student = self_study.free_to_start(access.sign_in())
    sets = {one.key: one.states for one in class_regions.this_week_first(student.school_class)}
    chosen = (sets | {"all": tuple(states())}).get(request.args.get("set", "all")) or abort(404)
    aids = {"fewerChoices": student.fewer_choices, "largerText": student.larger_text}
    setup = {"game": game, "variant": request.args.get("variant"), "states": chosen, "aids": aids}
    return render_template("solo_games/play.html", setup=setup)


@blueprint.get("/bundle.json")
@allow(Who.STUDENT)
def data() -> Response:
    """Send the bundle. A browser keeps it, but asks each time whether it may use its copy."""
    self_study.free_to_start(access.sign_in())
    found, zipped = bundle.encoded(languages.current()), request.accept_encodings["gzip"] > 0
    response = Response(found.zipped if zipped else found.json, mimetype="application/json")
    if zipped:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = "private, no-cache"
    response.set_etag(found.etag, weak=True)
    response.make_conditional(request)
    return response
