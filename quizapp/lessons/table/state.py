"""What a table remembers around its game. These classes are part of its snapshot format."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from quizapp.lessons.interface import Event, Question

Game = TypeVar("Game")

MIN_PLAYERS, MAX_PLAYERS = 2, 4

FACT = "fact"
"""The code of an event that states a fact. It is hidden while a question about facts is open."""


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"


@dataclass(frozen=True)
class TableSettings:
    players: int = MAX_PLAYERS
    """Bots fill a table up to this many."""


@dataclass(frozen=True)
class Asked:
    """A question that a seat has yet to answer. Play goes on beside it, unless it is awaited."""

    seat: int
    item: int
    question: Question
    awaited: bool

    @property
    def prompt(self) -> str:
        return f"question-{self.item}-{self.seat}"


@dataclass(frozen=True)
class Told:
    """How a seat's latest answer went. Only that seat sees it."""

    item: int
    """0 for a move that was itself an answer."""
    question: Question
    given: str
    right: bool


@dataclass(frozen=True)
class BotPlay:
    """What happened in a seat while a bot had it."""

    moved: bool = False
    events: tuple[int, ...] = ()
    """The numbers of those that are still in the log."""
    lines: tuple[int, ...] = ()
    """The ledger's lines that the bot had a hand in, counted from 0."""


@dataclass(frozen=True)
class Table(Generic[Game]):
    game: Game
    paused: bool = False
    ended_early: bool = False
    log: tuple[Event, ...] = ()
    """The latest of the `logged` events."""
    logged: int = 0
    ready_at: float = 0
    """When the players will have watched everything that has happened."""
    asked: tuple[Asked, ...] = ()
    items: int = 0
    told: dict[int, Told] = field(default_factory=dict)
    bot_play: dict[int, BotPlay] = field(default_factory=dict)
    """By seat. A game that was saved before this was kept has seats missing."""

    @property
    def log_numbers(self) -> range:
        """The number of each event in `log`. A game's first is 1."""
        return range(self.logged - len(self.log) + 1, self.logged + 1)


@dataclass(frozen=True)
class Chair:
    """A seat has no state of its own: a table is small, and nearly every move changes it all."""
