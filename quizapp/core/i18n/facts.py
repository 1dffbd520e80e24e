"""The atlas in the reader's language. What is stored, and what a move carries, stays English."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import cycle
from types import MappingProxyType

from babel.lists import format_list
from flask_babel import format_date

from quizapp import geography
from quizapp.core.i18n import languages
from quizapp.core.names import sort_key
from quizapp.geography import State
from quizapp.geography.spanish import SPANISH, spanish_name
from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.kinds.record import DATE, NICKNAME, PLACE, PRODUCT, SYMBOL, VERBATIM
from quizapp.lessons.kinds.registry import KINDS

# The catalog's other contexts for words that come from data/.
SOUND, STORE, ITEM, THE_ITEM = "how it is said", "store", "item", "item, with its article"
FEATURE, LANDMARK, LAND_SENTENCE = "map feature", "landmark", "land and product"


def states() -> Mapping[str, State]:
    """Return the states in the reader's language. A question holds their English names."""
    return states_in(languages.current())


@cache
def states_in(language: str) -> Mapping[str, State]:
    if language == languages.ENGLISH:
        return geography.states()
    cards = (_translated(state, language) for state in geography.states().values())
    return MappingProxyType({s.postal: s for s in sorted(cards, key=lambda s: sort_key(s.name))})


def _translated(state: State, language: str) -> State:
    word = languages.translations(language).pgettext
    return replace(
        state,
        name=spanish_name(state.name),
        name_said=str(word(SOUND, state.name_said)),
        capital=spanish_name(state.capital),
        capital_said=str(word(SOUND, state.capital_said)),
        nickname=str(word(NICKNAME, state.nickname)),
        largest_city=spanish_name(state.largest_city),
        bird=str(word(SYMBOL, state.bird)),
        flower=str(word(SYMBOL, state.flower)),
        tree=str(word(SYMBOL, state.tree)),
        products=tuple(replace(p, name=str(word(PRODUCT, p.name))) for p in state.products),
        land_sentence=str(word(LAND_SENTENCE, state.land_sentence)),
    )


def translate(context: str, english: str) -> str:
    """Translate a value from data/ by its context."""
    if context == VERBATIM:
        return english
    if context == PLACE:
        return place(english)
    if context == DATE:
        return str(format_date(date.fromisoformat(english), "long"))
    return str(languages.translations(languages.current()).pgettext(context, english))


def place(english: str) -> str:
    """Translate the name of a state or a city."""
    return spanish_name(english) if languages.current() == SPANISH else english


def product(english: str) -> str:
    return translate(PRODUCT, english)


def places_in_order(names: Iterable[str]) -> list[str]:
    """Return places in the reader's language, in its alphabetical order."""
    return sorted(map(place, names), key=sort_key)


def listed(names: Sequence[str]) -> str:
    return format_list(names, locale=languages.current())


def values_of(question: Question | Shown) -> list[str]:
    """Translate a question's values."""
    contexts = cycle(KINDS[question.code].placeholders.values())
    return list(map(translate, contexts, question.values))


def answer_to(english: str, question: Question | Shown) -> str:
    """Translate a question's right answer, or one of its choices."""
    kind = KINDS.get(question.code)
    return translate(kind.answer.context, english) if kind else english


def given_to(given: str, question: Question | Shown) -> str:
    """Translate a student's answer. What a child typed is left as it is."""
    return given if question.way is AnswerMode.TYPED else answer_to(given, question)
