"""What every lesson offers to the classroom, and the words that the two share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Generic, TypeVar

Settings = TypeVar("Settings")
Shared = TypeVar("Shared")
Seat = TypeVar("Seat")


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalog. It is translated where it is shown."""
    return message


class Refusal(Exception):  # noqa: N818
    """Something may not be done, and nothing changed. `core.i18n.refusals` words the code."""

    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


class Role(StrEnum):
    """Who, other than a seat, moves or watches."""

    TEACHER = "teacher"
    PROJECTOR = "projector"
    CLOCK = "clock"


Actor = int | Role
"""A seat's number, or a role."""

# What a lesson with a deadline offers to the clock.
CLOCK_PROMPT = "clock"
TIME_OUT = "time_out"
SERVER_RESTARTED = "server_restarted"


@dataclass(frozen=True)
class Offer:
    """An action, and the values that it takes. None means any text."""

    action: str
    values: tuple[str, ...] | None = ("",)


@dataclass(frozen=True)
class Prompt:
    """Something that an actor is asked now. Its first offer is the one that moves play on.

    An id is never used for a later decision in the same match.
    """

    id: str
    offers: tuple[Offer, ...]
    awaited: bool = True


@dataclass(frozen=True)
class Move:
    by: Actor
    prompt: str
    action: str
    value: str = ""


@dataclass(frozen=True)
class MoveContext:
    """All that a rule may know of the world."""

    now: float
    rng: Random
    last_seen: Mapping[int, float] = field(default_factory=dict)
    """When each seat that is present last sent a heartbeat."""
    bots: frozenset[int] = frozenset()


class Skill(StrEnum):
    LOCATION = "location"
    CAPITAL = "capital"
    ABBREVIATION = "abbreviation"
    FACTS = "facts"
    LAND_AND_WATER = "land_and_water"
    """Rivers, lakes, ranges, oceans and countries, which belong to no one state."""
    MONEY = "money"
    OWN = "own"
    """A teacher's own question that is about no one state."""


class AnswerMode(StrEnum):
    """How a student answers."""

    CHOICE = "choice"
    MAP = "map"
    TYPED = "typed"
    PIECES = "pieces"
    """By picking coins and bills."""
    ALOUD = "aloud"
    """To the teacher, who says whether it was right."""


class Verdict(StrEnum):
    RIGHT = "right"
    HALF = "half"
    """Known but misspelled: half a point in a grade, and right for mastery."""
    WRONG = "wrong"
    UNANSWERED = "unanswered"
    AWAY = "away"
    THROWN_OUT = "thrown_out"


CORRECTABLE = (Verdict.RIGHT, Verdict.WRONG, Verdict.UNANSWERED, Verdict.AWAY)
"""The verdicts that a teacher can give one student, or change."""


@dataclass(frozen=True)
class Question:
    """A question as it was asked: a code with values, and its one right answer."""

    code: str
    values: tuple[str, ...]
    answer: str
    postal: str
    """Empty if it is about no one state."""
    skill: Skill
    way: AnswerMode
    choices: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    """Other wordings of a typed answer."""
    pinned: int = 0
    """How many of the last choices never move, such as "All of the above"."""


class Time(StrEnum):
    """What a timer allows one student."""

    USUAL = "usual"
    DOUBLE = "double"
    UNLIMITED = "unlimited"


@dataclass(frozen=True)
class Accommodations:
    """One student's accommodations. They are never in a snapshot, or in a classmate's view."""

    time: Time = Time.USUAL
    fewer_choices: bool = False
    any_spelling: bool = False
    language: str = "en"


@dataclass(frozen=True)
class Marked:
    """What one seat answered to the match's `item`th question, counted from 1."""

    seat: int
    item: int
    question: Question
    given: str
    verdict: Verdict
    at: float


@dataclass(frozen=True)
class Remarked:
    """The teacher's new verdict on an earlier mark."""

    seat: int
    item: int
    verdict: Verdict
    question: Question | None = None
    """Given if the seat may have no mark yet, which is then made."""
    late_answer: str | None = None
    """What the student last meant, which came after the reveal. It withdraws the marked answer."""


@dataclass(frozen=True)
class Event:
    """Something that happened in public. It holds seat numbers, never names."""

    code: str
    values: tuple[str | int, ...] = ()


_NO_ACCOMMODATIONS = Accommodations()


@dataclass(frozen=True)
class MatchState(Generic[Shared, Seat]):
    """A match. Seats load on demand, so a rule that reads one seat costs the same in any class."""

    shared: Shared
    seats: Mapping[int, Seat]
    accommodations: Mapping[int, Accommodations] = field(default_factory=dict)

    def accommodations_of(self, seat: int) -> Accommodations:
        return self.accommodations.get(seat, _NO_ACCOMMODATIONS)


@dataclass(frozen=True)
class Outcome(Generic[Shared, Seat]):
    """What a move changed: the shared state (None if untouched) and only the changed seats."""

    shared: Shared | None = None
    seats: Mapping[int, Seat] = field(default_factory=dict)
    events: tuple[Event, ...] = ()
    marks: tuple[Marked, ...] = ()
    remarks: tuple[Remarked, ...] = ()
    quiet: bool = False
    """The other seats' screens can wait for their next move, so they are not drawn again."""

    def after(self, state: MatchState[Shared, Seat]) -> MatchState[Shared, Seat]:
        shared = state.shared if self.shared is None else self.shared
        return MatchState(shared, {**state.seats, **self.seats}, state.accommodations)


@dataclass(frozen=True)
class Standing:
    seat: int
    points: int
    place: int


def ranked(points: Mapping[int, int]) -> tuple[Standing, ...]:
    """Rank the seats, most points first. Ties share the place."""
    descending = sorted(points.values(), reverse=True)
    standings = (Standing(seat, won, descending.index(won) + 1) for seat, won in points.items())
    return tuple(sorted(standings, key=lambda standing: (standing.place, standing.seat)))


class Lesson(ABC, Generic[Settings, Shared, Seat]):
    """The rules of one lesson. A lesson holds no state; its states are frozen dataclasses."""

    key: str
    format: int
    """The version of this lesson's snapshots."""
    shared_type: type[Shared]
    seat_type: type[Seat]

    @abstractmethod
    def set_up(
        self, settings: Settings, seats: int, context: MoveContext
    ) -> MatchState[Shared, Seat]:
        """Return a new match, with seats numbered from 0."""

    def late_seat(self, shared: Shared) -> Seat | None:
        """Return a seat for a latecomer, or None if this match takes no more."""
        return None

    @abstractmethod
    def prompts(self, state: MatchState[Shared, Seat], actor: Actor) -> tuple[Prompt, ...]:
        """Return what the actor is being asked now."""

    def play(
        self, state: MatchState[Shared, Seat], move: Move, context: MoveContext
    ) -> Outcome[Shared, Seat]:
        """Refuse any move that was not offered, and apply the rest. This is the one gate."""
        if isinstance(move.by, int) and move.by not in state.seats:
            raise Refusal("forbidden")
        prompt = next((p for p in self.prompts(state, move.by) if p.id == move.prompt), None)
        if prompt is None:
            raise Refusal(self.why_not_asked(state.shared))
        offer = next((offer for offer in prompt.offers if offer.action == move.action), None)
        if offer is None or (offer.values is not None and move.value not in offer.values):
            raise Refusal("not_offered")
        return self.apply(state, move, context)

    def why_not_asked(self, shared: Shared) -> str:
        """Return the refusal for a move whose prompt is not open."""
        return "over" if self.is_over(shared) else "stale"

    @abstractmethod
    def apply(
        self, state: MatchState[Shared, Seat], move: Move, context: MoveContext
    ) -> Outcome[Shared, Seat]:
        """Carry out a move that has passed the gate."""

    @abstractmethod
    def view(self, state: MatchState[Shared, Seat], viewer: Actor) -> object:
        """Return what the viewer may see, built field by field."""

    @abstractmethod
    def is_over(self, shared: Shared) -> bool: ...

    @abstractmethod
    def points(self, state: MatchState[Shared, Seat]) -> Mapping[int, int]:
        """Return what each seat has won. Standings come from this; grades come from marks."""

    @abstractmethod
    def bot(self, state: MatchState[Shared, Seat], seat: int, rng: Random) -> Move:
        """Return a sensible move for a seat that play is waiting for."""

    @abstractmethod
    def forget(self, state: MatchState[Shared, Seat], seat: int) -> Outcome[Shared, Seat]:
        """Return the match with nothing left in it that this seat's student answered."""

    def quizmaster(self, shared: Shared) -> int | None:
        """Return the seat that asks the questions, if the teacher has appointed one."""
        return None

    def deadline(self, shared: Shared) -> float | None:
        """Return when the clock should send its time-out."""
        return None

    def time_ends(self, state: MatchState[Shared, Seat], viewer: Actor) -> float | None:
        """Return what the viewer's timer counts down to."""
        return self.deadline(state.shared)

    @abstractmethod
    def hides_facts(self, shared: Shared) -> bool:
        """Return whether a graded question is open, so that players may look nothing up."""


AnyLesson = Lesson[Any, Any, Any]
