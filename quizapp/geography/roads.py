"""The roads that trucks drive: one for each link in borders.csv (T9)."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from math import dist

from quizapp.geography.shapes import outlines
from quizapp.geography.tables import read_table


@cache
def links(postal: str) -> tuple[str, ...]:
    """Return the states that are one step away."""
    pairs = ({row["a"], row["b"]} for row in read_table("borders.csv"))
    return tuple(sorted(other for pair in pairs if postal in pair for other in pair - {postal}))


@cache
def sea_links() -> tuple[tuple[str, str], ...]:
    """Return the links that are no real borders."""
    return tuple((r["a"], r["b"]) for r in read_table("borders.csv") if r["kind"] == "game")


@cache
def routes(start: str) -> Mapping[str, tuple[str, ...]]:
    """Return a route to each state, both ends included: the shortest, then the straightest."""
    found: dict[str, tuple[str, ...]] = {start: (start,)}
    edge = [start]
    while edge:
        longer = ((*found[here], there) for here in edge for there in links(here))
        new = {way[-1]: way for way in sorted(longer, key=_length, reverse=True)}
        edge = sorted(new.keys() - found.keys())
        found = new | found
    return found


def steps(start: str, goal: str) -> int:
    return len(routes(start)[goal]) - 1


@cache
def within(start: str, most: int) -> tuple[str, ...]:
    """Return the states from one to `most` steps away."""
    return tuple(sorted(goal for goal in routes(start) if 1 <= steps(start, goal) <= most))


def _length(way: tuple[str, ...]) -> float:
    return sum(dist(outlines()[a].inside, outlines()[b].inside) for a, b in pairwise(way))
