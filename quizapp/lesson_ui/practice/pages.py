"""How a practice round is presented."""

from dataclasses import dataclass

from flask import url_for
from flask_babel import lazy_gettext as _

from quizapp.core.i18n import languages, map_words
from quizapp.core.models import Match
from quizapp.geography import outlines
from quizapp.geography.hooks import Hook, hooks
from quizapp.lesson_ui.quiz.scenes import Pin, Scene, regions_of
from quizapp.lesson_ui.solo import pages
from quizapp.lessons.practice.lesson import COMPARE, MEET
from quizapp.lessons.solo.views import SoloView


def scene(view: SoloView) -> Scene | None:
    if view.code not in (MEET, COMPARE):
        return pages.scene(view)
    close_up = regions_of(view.values)
    if view.code == COMPARE:
        return Scene(
            numbered={postal: n for n, postal in enumerate(view.values, 1)}, close_up=close_up
        )
    outline = outlines()[view.values[0]]
    pin = Pin(outline.capital, "", capital=True)  # Words on it would cover a small state.
    return Scene(marked=outline.inside, pin=pin, close_up=close_up)


def _ending(match: Match) -> str:
    return url_for("practice.ending", session_id=match.session_id)


@dataclass(frozen=True)
class PracticePages(pages.SoloPages):
    """Adds what the mascot's hints are made from."""

    def hook(self, postal: str) -> Hook:
        return hooks(languages.current())[postal]

    def describe(self, postal: str) -> str:
        return map_words.describe(postal)


PRACTICE = PracticePages(_("Practice"), "rocket", "practice", scene, ending=_ending)
