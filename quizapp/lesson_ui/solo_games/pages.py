"""How a stored round of a solo game is presented. Its seat only leads to the games."""

from flask import url_for
from flask_babel import lazy_gettext as _

from quizapp.core.models import Match
from quizapp.lesson_ui.solo.pages import SoloPages


def _ending(_match: Match) -> str:
    return url_for("solo_games.menu")


SOLO_GAMES = {
    "map-run": SoloPages(_("Map Run"), "map", "solo", ending=_ending),
    "jigsaw": SoloPages(_("Jigsaw"), "scissors", "solo", ending=_ending),
    "match": SoloPages(_("Match"), "cards", "solo", ending=_ending),
}
