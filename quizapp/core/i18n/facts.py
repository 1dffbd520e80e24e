"""The atlas in the reader's language. What is stored, and what a move carries, stays English."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from types import MappingProxyType
from typing import Protocol

from babel.lists import format_list
from flask_babel import get_locale

from quizapp import geography
from quizapp.core.i18n import languages
from quizapp.geography import State, normalise
from quizapp.geography.spanish import SPANISH, spanish_name
from quizapp.lessons.asking import OWN_STATE, OWN_TEXT
from quizapp.lessons.interface import AnswerMode

# The catalog's contexts for words that come from data/.
NICKNAME, PRODUCT, SOUND, SYMBOL = "nickname", "product", "how it is said", "symbol"
STORE, ITEM, THE_ITEM = "store", "item", "item, with its article"


class Asked(Protocol):
    @property
    def code(self) -> str: ...

    @property
    def way(self) -> AnswerMode: ...


def states() -> Mapping[str, State]:
    """For showing only: a name in it may not be the one that a question holds."""
    return states_in(languages.current())


@cache
def states_in(language: str) -> Mapping[str, State]:
    if language == languages.ENGLISH:
        return geography.states()
    cards = (_translated(state, language) for state in geography.states().values())
    return MappingProxyType({s.postal: s for s in sorted(cards, key=lambda s: normalise(s.name))})


def _translated(state: State, language: str) -> State:
    word = languages.translations(language).pgettext
    return replace(
        state,
        name=spanish_name(state.name),
        capital=spanish_name(state.capital),
        capital_said=str(word(SOUND, state.capital_said)),
        nickname=str(word(NICKNAME, state.nickname)),
        largest_city=spanish_name(state.largest_city),
        bird=str(word(SYMBOL, state.bird)),
        flower=str(word(SYMBOL, state.flower)),
        tree=str(word(SYMBOL, state.tree)),
        products=tuple(replace(p, name=str(word(PRODUCT, p.name))) for p in state.products),
    )


def worded(context: str, english: str) -> str:
    return str(languages.translations(languages.current()).pgettext(context, english))


def place(english: str) -> str:
    """A state or a city."""
    return spanish_name(english) if languages.current() == SPANISH else english


def product(english: str) -> str:
    return worded(PRODUCT, english)


def listed(names: Sequence[str]) -> str:
    return format_list(names, locale=get_locale())


def answer_to(english: str, question: Asked) -> str:
    """Its right answer, or one of its choices. A teacher's own question is left as it is."""
    return english if question.code in (OWN_STATE, OWN_TEXT) else place(english)


def given_to(given: str, question: Asked) -> str:
    """A student's answer. What a child typed is left as it is."""
    return given if question.way is AnswerMode.TYPED else answer_to(given, question)
