"""The letter to families, which says how to help in five minutes a night."""

from dataclasses import dataclass
from math import ceil

from flask_babel import force_locale, gettext, ngettext

from quizapp.core.i18n import facts
from quizapp.features.packet.topic import Topic
from quizapp.features.tour import route

_MIN_A_NIGHT, _USUAL_MAX_A_NIGHT = 2, 6


@dataclass(frozen=True)
class Night:
    title: str
    states: list[tuple[str, str, str]]  # Name, capital and abbreviation.


@dataclass(frozen=True)
class Letter:
    language: str
    words: dict[str, str]
    routine: list[tuple[str, str]]
    nights: list[Night]


def build(topic: Topic, language: str) -> Letter:
    with force_locale(language):
        cards = [facts.states()[postal] for postal in route.in_order(topic.states)]
        rows = [(state.name, state.capital, state.postal) for state in cards]
        count = 4 if len(rows) > 3 * _USUAL_MAX_A_NIGHT else min(3, ceil(len(rows) / _MIN_A_NIGHT))
        starts = [ceil(len(rows) * night / count) for night in range(count + 1)]
        nights = [
            Night(gettext("Night %(number)s", number=night + 1), rows[start : starts[night + 1]])
            for night, start in enumerate(starts[:-1])
        ]
        return Letter(language, _words(topic), _routine(cards[0].name), nights)


def _words(topic: Topic) -> dict[str, str]:
    return {
        "title": topic.name(),
        "kind": gettext("A letter for families"),
        "greeting": gettext("Dear family,"),
        "opening": ngettext(
            "Our class is studying %(num)s U.S. state: where it is on the map, its"
            " capital, and its two-letter abbreviation.",
            "Our class is studying %(num)s U.S. states: where each one is on the"
            " map, its capital, and its two-letter abbreviation.",
            len(topic.states),
        ),
        "ask": gettext(
            "A few minutes each night help more than one long evening. You need no phone or"
            " computer, and you do not need to know the answers: they are on this page."
        ),
        "test": topic.test_line(),
        "undated": gettext("Our test is on:"),
        "routine": gettext("Five minutes a night"),
        "plan": gettext("What to practice"),
        "last": gettext("Each night after that"),
        "mix": gettext("Go over everything, in a new order. Start with what is still hard."),
        "mistakes": gettext(
            "Forgetting is part of learning. If your child is stuck, say the answer, have them say"
            " it back, and ask again a little later. Please tell me if you have any questions."
        ),
        "closing": gettext("Thank you,"),
    }


def _routine(example: str) -> list[tuple[str, str]]:
    return [
        (
            gettext("Find it (1 minute)."),
            gettext(
                "Name one of tonight's states. Your child points to it on the study guide's"
                " numbered map."
            ),
        ),
        (
            gettext("Say it (3 minutes)."),
            gettext(
                "Ask, “What is the capital of %(state)s?” Then ask the other way around. Use the"
                " flashcards, or the list below.",
                state=example,
            ),
        ),
        (
            gettext("Write it (1 minute)."),
            gettext("Your child writes the hardest one: state, capital and abbreviation."),
        ),
    ]
