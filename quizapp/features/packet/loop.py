"""Dealing an "I have, who has" deck, whose cards form one loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizapp.features.packet import calls
from quizapp.features.packet.calls import Call

_TRIES = 50


@dataclass(frozen=True)
class Card:
    has: str
    asks: str


@dataclass(frozen=True)
class Loop:
    key: list[Card]  # In the order of play. The last asks for the first.
    shuffled: list[Card]  # As they are printed, so that a cut pile needs no shuffling.


def deal(postals: Sequence[str], earlier: Sequence[str], players: int, rng: Random) -> Loop:
    """Deal a card for each player, if these states and the `earlier` ones have that many facts.

    Each of these states is on a card, even if some players must then hold two.
    """
    known = calls.about(postals, rng) + calls.about(earlier, rng)
    chosen = known[: max(players, len(postals), 3)]
    order = min((rng.sample(chosen, len(chosen)) for _ in range(_TRIES)), key=_repeats)
    key = [Card(one.answer, following.clue) for one, following in _links(order)]
    return Loop(key, rng.sample(key, len(key)))


def _links(order: list[Call]) -> list[tuple[Call, Call]]:
    return list(zip(order, [*order[1:], order[0]], strict=True))


def _repeats(order: list[Call]) -> int:
    """Count the cards that ask about their own state."""
    return sum(one.postal == following.postal for one, following in _links(order))
