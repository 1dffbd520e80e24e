"""Dealing bingo cards, of which no two hold the same squares."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from quizapp.features.packet import calls
from quizapp.features.packet.calls import Call
from quizapp.geography import outlines, states

_USUAL_CALLS = 30  # With many more, a line is slow to come.
_MIN_CALLS = {4: 24, 3: 12}  # By the squares on a card's side.
_ROOM_TO_DIFFER = 4  # There are this many possible cards for each one that is dealt.
_TRIES = 12


@dataclass(frozen=True)
class Bingo:
    side: int
    calls: list[Call]  # In the order of calling.
    cards: list[list[str]]  # Each one's squares, row by row.
    untaught: list[str]  # States that a very small first step had to borrow.


def deal(postals: Sequence[str], earlier: Sequence[str], count: int, rng: Random) -> Bingo:
    """Deal `count` cards on some states. A small set draws on `earlier` ones, then on neighbors."""
    own = calls.about(postals, rng)[: max(len(postals), _USUAL_CALLS)]
    known = own + calls.about(earlier, rng)
    side = 4 if len(known) >= _MIN_CALLS[4] else 3
    # Where the week's own squares are few, every card has them all.
    always = own if len(own) <= side**2 // 2 else []
    others = [call for postal in _nearest(postals, earlier) for call in calls.about([postal], rng)]
    size = max(len(own), _MIN_CALLS[side])
    while math.comb(size - len(always), side**2 - len(always)) < _ROOM_TO_DIFFER * count:
        size += 1
    pool = (known + others)[:size]
    answers = [call.answer for call in pool]
    return Bingo(
        side,
        rng.sample(pool, len(pool)),
        _cards(answers[: len(always)], answers[len(always) :], side, count, rng),
        sorted({states()[call.postal].name for call in pool[len(known) :]}),
    )


def _nearest(postals: Sequence[str], earlier: Sequence[str]) -> list[str]:
    """Return the states that have not been taught, those that touch the first of these leading."""
    home = postals[0]
    return sorted(
        (postal for postal in states() if postal not in (*postals, *earlier)),
        key=lambda postal: (
            postal not in states()[home].neighbours,
            math.dist(outlines()[postal].inside, outlines()[home].inside),
        ),
    )


def _cards(
    always: list[str], others: list[str], side: int, count: int, rng: Random
) -> list[list[str]]:
    """Of a few tries at each card, keep the one that shares fewest lines, so that fewer tie."""
    cards: dict[frozenset[str], list[str]] = {}
    dealt_lines: set[frozenset[str]] = set()
    while len(cards) < count:
        squares = always + rng.sample(others, side**2 - len(always))
        if frozenset(squares) not in cards:
            tries = (rng.sample(squares, len(squares)) for _ in range(_TRIES))
            card = min(tries, key=lambda one: len(lines(one) & dealt_lines))
            cards[frozenset(card)] = card
            dealt_lines |= lines(card)
    return [*cards.values()]


def lines(card: Sequence[str]) -> set[frozenset[str]]:
    """Return a card's rows, columns and diagonals."""
    side = math.isqrt(len(card))
    rows = (card[start : start + side] for start in range(0, len(card), side))
    columns = (card[start::side] for start in range(side))
    diagonals = (card[:: side + 1], card[side - 1 : -1 : side - 1])
    return {frozenset(line) for line in (*rows, *columns, *diagonals)}
