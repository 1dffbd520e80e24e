"""A Road Trip's settings and stored state. Answers change a `Driver`, and the clock the `Trip`."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from quizapp.geography import states
from quizapp.lessons.interface import MatchState, Outcome, Question, Skill
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.road_trip.places import Place
from quizapp.lessons.teams import Lineup

MIN_MINUTES, MAX_MINUTES = 1, 40


@dataclass(frozen=True)
class TripSettings:
    states: tuple[str, ...] = ()
    """Postal codes. Empty means all 50."""
    minutes: int = 8
    teams: int = 4
    """How many teams race. With 0 or 1, the whole class drives one truck against the clock."""
    kept_teams: bool = False
    """Whether to use the teams that the class keeps."""
    skills: tuple[Skill, ...] = UNIT_SKILLS
    spelling_counts: bool = False

    @property
    def postals(self) -> tuple[str, ...]:
        return self.states or tuple(states())


class Phase(StrEnum):
    LOBBY = "lobby"
    DRIVING = "driving"
    OVER = "over"


@dataclass(frozen=True)
class Stop:
    """A place, and the stars on its postcard."""

    place: Place
    stars: int


@dataclass(frozen=True)
class Truck:
    home: Place
    options: tuple[Stop, ...]
    """What its team is voting on: the stop after `goal`."""
    goal: Stop | None = None
    """None until it sets off."""
    leg: int = 0
    """How many times it has set off."""
    votes: tuple[int, ...] = ()
    """For each of `options`, at the last tick."""
    progress: float = 0
    """From 0 at `start` to 1 at `goal`."""
    was: float = 0
    """Its progress a tick earlier. Just after an arrival, that was on the leg before."""
    speed: float = 0
    """From 0 to 1, before any tailwind."""
    tailwind: float = 0
    postcards: tuple[Stop, ...] = ()
    """With the stars that each earned."""
    arrived_at: float = 0
    """The trip's `elapsed` at the last postcard."""
    plates: tuple[str, ...] = ()
    """The states that it has been in, starting with its home, which earns no star."""
    last_stars: int = 0
    """What the unfinished leg earned at the end."""

    @property
    def stops(self) -> tuple[Place, ...]:
        return (self.home, *(card.place for card in self.postcards))

    @property
    def start(self) -> Place:
        """Where it last stopped."""
        return self.postcards[-1].place if self.postcards else self.home

    @property
    def stars(self) -> int:
        return sum(card.stars for card in self.postcards) + len(self.plates[1:]) + self.last_stars


@dataclass(frozen=True)
class Trip:
    settings: TripSettings
    seed: int
    """For chance in the clock's moves, which all share one prompt and so one `context.rng`."""
    lineup: Lineup
    """With one truck it has no teams, and every seat is listed under 0."""
    trucks: tuple[Truck, ...]
    seconds: int
    """How long it lasts, with any time that was added."""
    target: int = 0
    """The stars that a whole class's one truck is after. Zero in a race."""
    phase: Phase = Phase.LOBBY
    paused: bool = False
    elapsed: float = 0
    """Seconds of driving, as of `ticked_at`."""
    ticked_at: float = 0
    presses: int = 0
    """How many moves the teacher has made, so that a second press is stale."""

    @property
    def is_running(self) -> bool:
        return self.phase is Phase.DRIVING and not self.paused

    @property
    def seconds_left(self) -> float:
        return max(0, self.seconds - self.elapsed)

    @cached_property
    def views(self) -> dict[frozenset[str], Any]:
        """Not stored: what `viewing` has made of this state, by the postcards that it hides."""
        return {}

    def team_of(self, seat: int) -> int:
        return self.lineup.team_of.get(seat, 0)


class Result(StrEnum):
    """What an answer was, which decides its fuel."""

    RIGHT = "right"
    WEAK_SPOT = "weak_spot"
    """Right, for the first time today, about something that the child was weak at."""
    PUT_RIGHT = "put_right"
    """Right, about something that they missed earlier."""
    MISSED = "missed"
    GUESSED = "guessed"
    """Wrong, and too quick to have been read."""
    LUCKY = "lucky"
    """Right, but just as quick, and straight after a guess."""

    @property
    def is_right(self) -> bool:
        return self not in (Result.MISSED, Result.GUESSED)


@dataclass(frozen=True)
class Answered:
    question: Question
    given: str
    result: Result
    misspelt: bool = False


@dataclass(frozen=True)
class Miss:
    """A topic that will come back."""

    topic: str
    due: int
    """How many answers the child will have given by then."""
    worth: int
    """The fuel for getting it right then."""


@dataclass(frozen=True)
class Driver:
    """One child's seat. A topic is a postal code and a skill's initial, such as "OHc"."""

    strengths: dict[str, int] = field(default_factory=dict)
    """By topic, from the child's record and then from today. One never met is left out."""
    answered: int = 0
    question: Question | None = None
    """None before the first, and while the answer to a miss is on show."""
    asked_at: float = 0
    active_at: float = 0
    """The trip's `elapsed` when they last answered or went on."""
    last: Answered | None = None
    tank: tuple[int, ...] = ()
    """The fuel of their last few answers."""
    recent: tuple[str, ...] = ()
    """The topics of their last few answers."""
    misses: tuple[Miss, ...] = ()
    known: dict[str, int] = field(default_factory=dict)
    """How often each topic has been right today."""
    fuel: int = 0
    put_right: int = 0
    vote: tuple[int, int, int] | None = None
    """A team, its truck's `leg`, and the option voted for."""
    par: float = 1
    """The share of a right answer's fuel that keeps their tank full. It is set as they join."""


TripState = MatchState[Trip, Driver]
TripOutcome = Outcome[Trip, Driver]
