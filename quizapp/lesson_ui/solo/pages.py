"""How a self-paced lesson is presented."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from flask_babel import lazy_gettext as _

from quizapp.core.models import Match
from quizapp.lesson_ui.quiz import scenes, wording
from quizapp.lessons.interface import Question, Verdict
from quizapp.lessons.solo.state import Phase
from quizapp.lessons.solo.views import SoloView


def scene(view: SoloView) -> scenes.Scene | None:
    plain = None
    if reply := view.reply:
        missed = reply.verdict is Verdict.WRONG
        plain = scenes.answered(reply.question, reply.given if missed else None)
    elif view.question:
        prompt = view.prompt if view.phase is Phase.ASKING else None
        plain = scenes.asked(view.question, prompt, final=True)
    return scenes.about(view.states, plain)


@dataclass(frozen=True)
class SoloPages:
    title: str
    picture: str
    templates: str
    """The folder of its seat.html, which extends solo/seat.html."""
    scene: Callable[[Any], object] = scene
    ending: Callable[[Match], str] | None = None
    """The URL of a page that replaces the last screen."""
    board: str = "boards/us.js"
    ask: Callable[[Any], str] = wording.ask
    in_print: Callable[[Question], str] = wording.in_print
    on_card: Callable[[str], object] = wording.on_card
    at_tables: ClassVar[bool] = False
    own_pace: ClassVar[bool] = False


ASSIGNMENT = SoloPages(_("Assignment"), "pencil", "assignments")
