"""What each viewer of a Road Trip may know. `viewing.py` builds these."""

from dataclasses import dataclass
from enum import StrEnum

from quizapp.lessons.asking import Shown
from quizapp.lessons.interface import Prompt
from quizapp.lessons.road_trip.places import Place
from quizapp.lessons.road_trip.state import Answered, Phase, TripSettings
from quizapp.lessons.teams import Lineup


@dataclass(frozen=True)
class Postcard:
    place: Place
    stars: int
    named: bool = True
    """R17: if not, show only its kind and stars, since its words would answer an open question."""


@dataclass(frozen=True)
class Option:
    """A stop to vote for. Its place on the map and its distance are for the child to know."""

    value: str
    name: str
    kind: str
    state: str
    """A landmark's state, by name. Empty for a capital."""
    stars: int
    votes: int
    place: Place | None = None
    """Given once the viewer has voted for it, unless it would answer their question."""


@dataclass(frozen=True)
class TruckView:
    team: int
    members: int
    stars: int
    place: int
    """Its rank. Ties share one."""
    leg: int
    stops: tuple[Place, ...]
    """Its home, each stop that it has left, and then the one that it is driving to."""
    was: float
    progress: float
    """From 0 to 1, between the last two `stops`. It glides here from `was` in one tick."""
    heading_for: str
    """The kind of place. Its name would be an answer, beside its pin."""
    stars_ahead: int
    speed: float
    """From 0 to 1."""
    tailwind: bool
    plates: tuple[str, ...]
    """Postal codes, to be drawn as shapes."""
    postcards: tuple[Postcard, ...]
    """Show their names only while each is `arrival`, and at the end."""
    arrival: Postcard | None
    """The postcard that it has just won."""
    last_stars: int
    options: tuple[Option, ...]
    """What its team is voting on."""


@dataclass(frozen=True)
class TripView:
    """What the projector shows. It says nothing of any one child."""

    settings: TripSettings
    lineup: Lineup
    phase: Phase
    paused: bool
    seconds: int
    seconds_left: int
    home_stretch: bool
    target: int
    """The stars that the one truck is after. Zero in a race."""
    trucks: tuple[TruckView, ...]
    """By team. A team that nobody is on has no `members`."""
    step: Prompt | None
    more_time: Prompt | None
    """The teacher's two prompts."""


class Flag(StrEnum):
    """Why a child may need the teacher."""

    NONE = ""
    IDLE = "idle"
    GUESSING = "guessing"
    STUCK = "stuck"


@dataclass(frozen=True)
class Progress:
    answered: int
    right: int
    put_right: int
    flag: Flag


@dataclass(frozen=True)
class TeacherView:
    trip: TripView
    drivers: dict[int, Progress]
    """By seat."""

    @property
    def flagged(self) -> set[int]:
        """The seats of the children who may need the teacher."""
        return {seat for seat, progress in self.drivers.items() if progress.flag}


@dataclass(frozen=True)
class Ballot:
    prompt: str
    options: tuple[Option, ...]
    mine: str | None
    """A vote is final, since it is then shown on the map."""


@dataclass(frozen=True)
class DriverView:
    trip: TripView
    team: int
    prompt: str
    """For `answer` and `skip` if there is a question, and otherwise for `next`."""
    question: Shown | None
    last: Answered | None
    """Their latest answer. After a miss there is no question until they go on."""
    fuel_won: int
    """By that answer."""
    second_try: bool
    """Whether the question is a miss that has come back, and so is worth the most."""
    tank: int
    """From 0 to 100."""
    answered: int
    fuel: int
    put_right: int
    cards: tuple[str, ...]
    """The states that they have been right about today, by postal code. Only at the end."""
    card_count: int
    new_card: bool
    """Whether `last` was today's first right answer about its state."""
    heading_to: str
    """The name of their truck's next stop, unless that would answer their question."""
    ballot: Ballot | None

    @property
    def truck(self) -> TruckView:
        return self.trip.trucks[self.team]
