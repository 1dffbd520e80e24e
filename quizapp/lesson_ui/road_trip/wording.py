"""The words and pictures of a Road Trip's stops, and the guide's hint after a miss."""

from dataclasses import dataclass

from flask_babel import gettext

from quizapp.core.i18n import facts, languages, map_words
from quizapp.geography.hooks import Span, hooks
from quizapp.lessons.interface import Question, Skill
from quizapp.lessons.road_trip.places import CAPITAL
from quizapp.lessons.road_trip.views import Option, Postcard

PICTURES = {
    CAPITAL: "capitol",
    "park": "national-parks",
    "natural": "mountain",
    "historic": "house",
    "monument": "star",
    "structure": "city",
    "museum": "palette",
    "ship": "ships",
}
"""By kind of place."""
_STICKERS = 2


@dataclass(frozen=True)
class Card:
    """The face of a postcard, with only those words that answer no open question."""

    kind: str
    stars: int
    name: str = ""
    state: str = ""
    postal: str = ""
    stickers: tuple[str, ...] = ()
    """Pictures of the state's products."""


def place_name(english: str, kind: str) -> str:
    return facts.place(english) if kind == CAPITAL else facts.translate(facts.LANDMARK, english)


def state_name(option: Option) -> str:
    """Return the state of a stop to vote for. A capital's is told only after a vote for it."""
    return facts.states()[option.place.postal].name if option.place else facts.place(option.state)


def card(postcard: Postcard) -> Card:
    """Return a postcard's face. One not `named` keeps a landmark's name, if that is no answer."""
    place = postcard.place
    state, name = facts.states()[place.postal], place_name(place.name, place.kind)
    if not postcard.named:
        tells = state.name in name or state.capital in name
        return Card(place.kind, postcard.stars, "" if tells else name)
    stickers = tuple(product.picture for product in state.products[:_STICKERS])
    return Card(place.kind, postcard.stars, name, state.name, place.postal, stickers)


def hint(question: Question) -> tuple[Span, ...]:
    """Return a way to remember a missed answer. A span that `sounds_like` something is stressed."""
    if question.skill is Skill.CAPITAL:
        lead = gettext("Picture this")
        return Span(f"{lead}: ", None), *hooks(languages.current())[question.postal].spans
    if question.skill is Skill.ABBREVIATION and (spans := _letters_in_name(question.postal)):
        lead = gettext("Its two letters are hiding in its name:")
        return Span(f"{lead} ", None), *spans
    return (Span(map_words.describe(question.postal), None),)


def _letters_in_name(postal: str) -> tuple[Span, ...]:
    """Return a state's name with its abbreviation picked out, if it holds those letters."""
    name = facts.states()[postal].name
    initial = name.find(f" {postal[1]}") + 1
    second = initial or name.upper().find(postal[1], 1)
    if name[0] != postal[0] or second < 1:
        return ()
    parts = (postal[0], name[1:second], postal[1], name[second + 1 :])
    return tuple(Span(text, None if n % 2 else "state") for n, text in enumerate(parts) if text)
