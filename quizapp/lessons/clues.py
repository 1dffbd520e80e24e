"""Q5: the facts that point to exactly one state without naming it, and asking from them."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from operator import attrgetter
from random import Random

from quizapp.geography import State, states
from quizapp.lessons.asking import mixed, rivals
from quizapp.lessons.interface import AnswerMode, Question, Skill

_PLAIN_WORDS = {"state", "the", "of", "and", "new", "north", "south", "west", "city"}
_PLAIN_RECTANGLES = {"CO", "WY"}
# Georgia is also called the Empire State of the South.
_NICKNAME_ALSO_FITS = {"NY": {"GA"}}


class Fact(StrEnum):
    NICKNAME = "nickname"
    CAPITAL = "capital"
    POSITION = "position"
    OUTLINE = "outline"
    PRODUCTS = "products"
    NEIGHBOURS = "neighbours"
    STATEHOOD = "statehood"
    LARGEST_CITY = "largest_city"
    SYMBOLS = "symbols"


@dataclass(frozen=True)
class Clue:
    code: str
    values: tuple[str, ...] = ()
    skill: Skill = Skill.FACTS
    too_close: frozenset[str] = frozenset()
    """States that nearly fit, and so are never offered as wrong choices."""


@cache
def clues(postal: str, fact: Fact) -> tuple[Clue, ...]:
    """The fair clues of one kind for one state. There may be none."""
    state = states()[postal]
    return tuple(clue for clue in _FINDERS[fact](state) if not _names(state, clue))


def which_state(
    state: State, clue: Clue, way: AnswerMode, rng: Random, studied: Collection[str] = ()
) -> Question:
    """Wrong choices come from the `studied` states first."""
    way = AnswerMode.CHOICE if clue.code == "products" else way
    if way is AnswerMode.MAP and clue.code == "position":
        clue = Clue("find", (state.name,), Skill.LOCATION)
    choices: tuple[str, ...] = ()
    if way is AnswerMode.CHOICE:
        others = rivals(state, studied, rng)
        wrong = [other.name for other in others if other.postal not in clue.too_close]
        choices = mixed(state.name, wrong, rng)
    return Question(clue.code, clue.values, state.name, state.postal, clue.skill, way, choices)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower())) - _PLAIN_WORDS


def _names(state: State, clue: Clue) -> bool:
    """Part of the name counts too: Indianapolis, Carolina wren."""
    return any(word in value.lower() for word in _words(state.name) for value in clue.values)


def _others(state: State, fits: Callable[[State], object]) -> frozenset[str]:
    return frozenset(s.postal for s in states().values() if s is not state and fits(s))


def _unshared(state: State, field: str, skill: Skill = Skill.FACTS) -> Iterator[Clue]:
    """A plain "Pine" shares every pine, and a red oak is too close to a white oak."""
    read = attrgetter(field)
    words = _words(read(state))
    if not _others(state, lambda s: _words(read(s)) <= words or _words(read(s)) >= words):
        yield Clue(field, (read(state),), skill, _others(state, lambda s: _words(read(s)) & words))


def _nickname(state: State) -> Iterator[Clue]:
    words = _words(state.nickname)
    alike = _others(state, lambda s: _words(" ".join((s.nickname, *s.other_nicknames))) & words)
    too_close = alike | _NICKNAME_ALSO_FITS.get(state.postal, set())
    yield Clue("nickname", (state.nickname,), too_close=too_close)


def _symbols(state: State) -> Iterator[Clue]:
    for field in ("bird", "flower", "tree"):
        yield from _unshared(state, field)


def _outline(state: State) -> Iterator[Clue]:
    if state.postal not in _PLAIN_RECTANGLES:
        yield Clue("outline", skill=Skill.LOCATION)


def _products(state: State) -> Iterator[Clue]:
    """A state's card lists only four products, so its whole region may well make them too."""
    names = tuple(product.name for product in state.products)
    pictures = {product.picture for product in state.products}

    def may_make_them(other: State) -> bool:
        nearby = other.region == state.region or other.postal in state.neighbours
        return nearby or any(p.name in names or p.picture in pictures for p in other.products)

    yield Clue("products", names, too_close=_others(state, may_make_them))


def _neighbours(state: State) -> Iterator[Clue]:
    touching = set(state.neighbours)
    if touching and not _others(state, lambda s: set(s.neighbours) == touching):
        names = tuple(sorted(states()[postal].name for postal in touching))
        too_close = _others(state, lambda s: s.postal in touching or touching <= set(s.neighbours))
        yield Clue("neighbours", names, Skill.LOCATION, too_close)


def _statehood(state: State) -> Iterator[Clue]:
    if not _others(state, lambda s: s.statehood_date == state.statehood_date):
        yield Clue("statehood", (str(state.statehood_order), state.statehood_date.isoformat()))


_FINDERS: dict[Fact, Callable[[State], Iterator[Clue]]] = {
    Fact.NICKNAME: _nickname,
    Fact.CAPITAL: lambda state: _unshared(state, "capital", Skill.CAPITAL),
    Fact.POSITION: lambda state: iter([Clue("position", skill=Skill.LOCATION)]),
    Fact.OUTLINE: _outline,
    Fact.PRODUCTS: _products,
    Fact.NEIGHBOURS: _neighbours,
    Fact.STATEHOOD: _statehood,
    Fact.LARGEST_CITY: lambda state: _unshared(state, "largest_city"),
    Fact.SYMBOLS: _symbols,
}
