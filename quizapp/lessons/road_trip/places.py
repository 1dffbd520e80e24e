"""Where a truck can stop, and the road from one stop to another."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from quizapp.geography import outlines, roads, states
from quizapp.geography.landmarks import Landmark, landmarks
from quizapp.geography.shapes import Point

CAPITAL = "capital"
MAX_BORDERS = 4
"""A longer road is a highway, which takes no more time than this many borders."""


@dataclass(frozen=True)
class Place:
    """A state's capital, or one of its landmarks."""

    postal: str
    landmark: int | None = None
    """Its position among the state's landmarks. None is the capital."""

    @property
    def name(self) -> str:
        """In English."""
        return self._sight.name if self._sight else states()[self.postal].capital

    @property
    def kind(self) -> str:
        """`CAPITAL`, or the landmark's kind."""
        return self._sight.kind if self._sight else CAPITAL

    @property
    def at(self) -> Point:
        return self._sight.at if self._sight else outlines()[self.postal].capital

    @property
    def _sight(self) -> Landmark | None:
        return None if self.landmark is None else landmarks()[self.postal][self.landmark]


def places_in(postals: Iterable[str]) -> list[Place]:
    """Return the capitals and landmarks of these states."""
    return [place for postal in postals for place in _places(postal)]


@cache
def _places(postal: str) -> tuple[Place, ...]:
    return tuple(Place(postal, n) for n in (None, *range(len(landmarks()[postal]))))


def road(start: Place, goal: Place) -> tuple[str, ...]:
    """R9: return the states on the way, both ends included. Each borders the one before."""
    return roads.routes(start.postal)[goal.postal]


def length(start: Place, goal: Place) -> int:
    """R9: return how long the drive is: one for the stop, and one for each border."""
    return 1 + min(max(1, roads.steps(start.postal, goal.postal)), MAX_BORDERS)


def entered(start: Place, goal: Place, progress: float) -> tuple[str, ...]:
    """Return the states reached so far. Of n borders, the kth is crossed at (k - 1/2) / n."""
    way = road(start, goal)
    return way[: 1 + int(progress * (len(way) - 1) + 0.5)]
