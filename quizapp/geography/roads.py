"""The roads that trucks drive: one for each link in borders.csv (T9)."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from math import dist

from quizapp.geography.atlas import linked_to, read_data
from quizapp.geography.shapes import outlines


@cache
def links(postal: str) -> tuple[str, ...]:
    """Return the states that are one step away."""
    return linked_to(postal, read_data("borders.csv"))


@cache
def sea_links() -> tuple[tuple[str, str], ...]:
    """Return the links that are no real borders."""
    return tuple((r["a"], r["b"]) for r in read_data("borders.csv") if r["kind"] == "game")


@cache
def routes(start: str) -> Mapping[str, tuple[str, ...]]:
    """Return a route to each state, both ends included: the shortest, then the straightest."""
    found: dict[str, tuple[str, ...]] = {start: (start,)}
    edge = [start]
    while edge:
        longer = ((*found[here], there) for here in edge for there in links(here))
        new = {route[-1]: route for route in sorted(longer, key=_length, reverse=True)}
        edge = sorted(new.keys() - found.keys())
        found = new | found
    return found


def steps(start: str, goal: str) -> int:
    return len(routes(start)[goal]) - 1


@cache
def within(start: str, max_steps: int) -> tuple[str, ...]:
    """Return the states from one to `max_steps` steps away."""
    return tuple(sorted(goal for goal in routes(start) if 1 <= steps(start, goal) <= max_steps))


def _length(route: tuple[str, ...]) -> float:
    return sum(dist(outlines()[a].inside, outlines()[b].inside) for a, b in pairwise(route))
