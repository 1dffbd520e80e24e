"""Teams, for any lesson: their looks, who is on which, and how their answers are scored."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from typing import Generic, NamedTuple

from quizapp.lessons.interface import N_, Refusal, Shared

MAX_NAME_LENGTH = 20


class Look(NamedTuple):
    """How a team is known. Its shape says all that its color does."""

    name: str
    color: str
    shape: str
    picture: str


LOOKS = (
    Look(N_("Red Rockets"), "red", "triangle", "rocket"),
    Look(N_("Blue Bison"), "blue", "circle", "bison"),
    Look(N_("Green Turtles"), "green", "square", "turtle"),
    Look(N_("Golden Suns"), "yellow", "star", "sun"),
    Look(N_("Purple Parrots"), "purple", "diamond", "parrot"),
    Look(N_("Orange Cats"), "orange", "heart", "cat"),
)
"""By team number, from 0."""
MIN_TEAMS, MAX_TEAMS = 2, len(LOOKS)


@dataclass(frozen=True)
class Lineup:
    """A match's teams, numbered from 0. It is part of the snapshot, and empty with no teams."""

    names: tuple[str, ...] = ()
    """One for each team: the teacher's own, or empty for its look's."""
    team_of: dict[int, int] = field(default_factory=dict)
    """By seat, in the order of joining."""
    arranged: bool = False
    """The teacher placed the students, so nobody is moved to even the teams."""
    kept: bool = False
    """These are the class's kept teams, so a latecomer goes to their own."""

    @property
    def count(self) -> int:
        return len(self.names)

    def members(self, team: int) -> list[int]:
        return [seat for seat, theirs in self.team_of.items() if theirs == team]

    def with_seat(self, seat: int, team: int) -> "Lineup":
        return replace(self, team_of={**self.team_of, seat: team})

    def without(self, seat: int) -> "Lineup":
        return replace(self, team_of={s: t for s, t in self.team_of.items() if s != seat})


class TeamLesson(ABC, Generic[Shared]):
    """A mixin for a lesson with teams. `live/teams.py` then fills and arranges them."""

    @abstractmethod
    def lineup(self, shared: Shared) -> Lineup: ...

    @abstractmethod
    def with_lineup(self, shared: Shared, lineup: Lineup) -> Shared:
        """Return the state with these teams. Their number changes only before the start."""

    @abstractmethod
    def has_begun(self, shared: Shared) -> bool: ...

    def sitting_out(self, shared: Shared) -> Collection[int]:
        """Return the seats that add nothing to a team even though they count as here."""
        return ()


def new_lineup(count: int, kept: bool = False, seats: int = 0) -> Lineup:
    """Return `count` teams, or none for 0, with the first `seats` seats dealt round."""
    if count == 0:
        return Lineup()
    if not MIN_TEAMS <= count <= MAX_TEAMS:
        raise Refusal("not_offered")
    return Lineup(("",) * count, {seat: seat % count for seat in range(seats)}, kept, kept)


def joined(lineup: Lineup, seat: int, here: Collection[int], rng: Random) -> Lineup:
    """Put a seat on the team with the fewest here, and of those on the smallest."""
    present, listed = _sizes(lineup, here), Counter(lineup.team_of.values())
    teams = rng.sample(range(lineup.count), lineup.count)
    return lineup.with_seat(seat, min(teams, key=lambda team: (present[team], listed[team])))


def shuffled(lineup: Lineup, here: Collection[int], rng: Random) -> Lineup:
    """Deal everyone again: first those who are here, so that they are spread evenly."""
    seats = rng.sample(list(lineup.team_of), len(lineup.team_of))
    seats.sort(key=lambda seat: seat not in here)
    teams = rng.sample(range(lineup.count), lineup.count)
    return Lineup(lineup.names, {seat: teams[n % len(teams)] for n, seat in enumerate(seats)})


def evened(lineup: Lineup, here: Collection[int]) -> Lineup:
    """Move the fewest of those here, the latest to join first, until sizes differ by one."""
    while lineup.count and not lineup.arranged:
        sizes = _sizes(lineup, here)
        if max(sizes) - min(sizes) <= 1:
            break
        movable = [seat for seat in lineup.members(sizes.index(max(sizes))) if seat in here]
        lineup = lineup.with_seat(movable[-1], sizes.index(min(sizes)))
    return lineup


def _sizes(lineup: Lineup, here: Collection[int]) -> list[int]:
    sizes = Counter(team for seat, team in lineup.team_of.items() if seat in here)
    return [sizes[team] for team in range(lineup.count)]


class Share(NamedTuple):
    """How many of a team were right, of those who were asked."""

    right: int
    asked: int


def shares(lineup: Lineup, right_by_seat: Mapping[int, bool]) -> list[Share]:
    """Count one question for each team, from the seats that it counted for."""
    by_team = (
        [right_by_seat[seat] for seat in lineup.members(team) if seat in right_by_seat]
        for team in range(lineup.count)
    )
    return [Share(sum(answers), len(answers)) for answers in by_team]


def scores(counts: Sequence[Share]) -> list[float]:
    """Return each team's share right on one question, from 0 to 1.

    A few answers swing more than many, which would let a tiny team win, and lose, too often. So a
    team under half the size of the largest is drawn toward the class's share, until it swings
    like one of that half size. With nobody there, it gets just the class's share.
    """
    asked = sum(count.asked for count in counts)
    if not asked:
        return [0.0] * len(counts)
    usual, half = sum(c.right for c in counts) / asked, max(c.asked for c in counts) / 2

    def score(count: Share) -> float:
        own = count.right / count.asked if count.asked else usual
        return own if count.asked >= half else usual + (own - usual) * sqrt(count.asked / half)

    return [score(count) for count in counts]


def places(points: Iterable[int]) -> list[int]:
    """Return the place of each score, counted from 1. Ties share the place."""
    listed = list(points)
    return [1 + sum(other > own for other in listed) for own in listed]
