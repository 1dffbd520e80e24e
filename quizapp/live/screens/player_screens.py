"""A quiz player's screen, rendered once for all who see the same.

Cards differ from child to child, but change only at a reveal. The rest changes with each answer,
but a class has few kinds of it. So the two are kept apart. Their templates get nothing but the
key that they are kept under, so a kept one can be neither stale nor somebody else's.
"""

from dataclasses import replace
from functools import lru_cache

from quizapp.core.i18n import languages
from quizapp.core.models import Seat
from quizapp.lesson_ui.registry import PAGES
from quizapp.lessons.quiz.state import Phase
from quizapp.lessons.quiz.views import PlayerView
from quizapp.live.screens import Screen, fragment

_STAGES_KEPT = 512
_HANDS_KEPT = 2048


def for_seat(seat: Seat, view: PlayerView) -> Screen:
    match, stage, language = seat.match, view.stage, languages.current()
    over = stage.phase is Phase.OVER
    common = replace(view, cards=(), draft="")
    common = common if over else replace(common, right=0, asked=0)
    html, scene = _stage(match.session.lesson, match.session_id, common, language)
    if over or not (stage.phase is Phase.LOBBY or stage.aloud):
        html += _hand(view.cards, language)
    call_in = bool(view.prompt and not view.given)
    return Screen(html, scene, match.version, seat.seq, call_in=call_in, draft=view.draft)


@lru_cache(_STAGES_KEPT)
def _stage(lesson: str, session_id: int, view: PlayerView, _language: str) -> tuple[str, object]:
    pages = PAGES[lesson]
    html = fragment(f"{pages.templates}/seat.html", view=view, pages=pages, session_id=session_id)
    return html, pages.scene(view)


@lru_cache(_HANDS_KEPT)
def _hand(cards: tuple[str, ...], _language: str) -> str:
    return fragment("quiz/cards.html", cards=cards)
