"""What the packet's games call out. Each call has one answer, and no two have the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizapp.geography import states

_CLUES = {
    "capital": "the capital of {state.name}",
    "name": "the state whose capital is {state.capital}",
    "postal": "the abbreviation for {state.name}",
}
"""By the field of a `State` that answers it."""
_TURNS = (("capital", "name", "postal"), ("name", "capital", "postal"))


@dataclass(frozen=True)
class Call:
    postal: str
    clue: str
    answer: str


def about(postals: Sequence[str], rng: Random) -> list[Call]:
    """Return three calls on each state, in the order in which a game should take them.

    Every state comes once before any comes twice, and the abbreviations come last.
    """
    shuffled = rng.sample(sorted(postals), len(postals))
    return [
        _call(postal, _TURNS[place % 2][turn])
        for turn in range(len(_CLUES))
        for place, postal in enumerate(shuffled)
    ]


def _call(postal: str, field: str) -> Call:
    state = states()[postal]
    return Call(postal, _CLUES[field].format(state=state), getattr(state, field))
