"""What a board game must say for itself. TableLesson does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from quizapp.lessons.interface import Event, Move, Offer
from quizapp.lessons.table.state import Asked, Game, TableSettings
from quizapp.lessons.table.step import Step

Settings = TypeVar("Settings", bound=TableSettings)


class Rules(ABC, Generic[Settings, Game]):
    key: str
    format: int
    settings_type: type[Settings]
    """Its defaults are the game by the book."""
    game_type: type[Game]
    levels: tuple[int, ...] = (1,)
    """With more than one, the settings have a `level`."""

    @abstractmethod
    def new_game(self, settings: Settings, seats: int, rng: Random) -> Game: ...

    @abstractmethod
    def movers(self, game: Game) -> tuple[int, ...]:
        """The seats that may move now. Empty while a question is awaited, and at the end."""

    @abstractmethod
    def prompt_id(self, game: Game) -> str:
        """Names the decision at hand. No two decisions in a game share a name."""

    @abstractmethod
    def offers(self, game: Game) -> tuple[Offer, ...]:
        """What a mover may do."""

    @abstractmethod
    def move(self, game: Game, move: Move, step: Step) -> Game:
        """Carry out a move that was offered."""

    def illegal_refusal(self, move: Move) -> str:
        """Why the mover's action or value was not offered."""
        return "not_offered"

    def answered(self, game: Game, asked: Asked, right: bool, step: Step) -> Game:
        """What follows from an answer to one of `step.ask`'s questions."""
        return game

    def keeps_verdict(self, game: Game) -> bool:
        """Whether the mover's last verdict stays on their screen after the move at hand."""
        return False

    def is_shown(self, event: Event, earlier: Sequence[Event]) -> bool:
        """Whether screens may show this event of the log, given those before it."""
        return True

    @abstractmethod
    def is_finished(self, game: Game) -> bool: ...

    def stopped(self, game: Game) -> Game:
        """The game as it stands when the teacher ends it early."""
        return game

    @abstractmethod
    def look(self, game: Game, facts_hidden: bool) -> object:
        """What the whole table may see, built field by field."""

    @abstractmethod
    def points(self, game: Game) -> Sequence[int]:
        """By seat. The most wins."""

    @abstractmethod
    def has_moved(self, game: Game, seat: int) -> bool:
        """Whether anybody has played in the seat yet."""

    @abstractmethod
    def ledger_lines(self, game: Game, seat: int) -> Sequence[object]:
        """What each numbered line of the seat's ledger is made from. None is ever taken out."""

    @abstractmethod
    def progress(self, game: Game) -> tuple[int, int]:
        """How much of the game is done, and out of how much."""

    @abstractmethod
    def turns(self, game: Game) -> int:
        """How many turns have been played."""

    @abstractmethod
    def choose(self, game: Game, seat: int, rng: Random) -> tuple[str, str]:
        """A bot's action and value."""

    @abstractmethod
    def seconds(self, event: Event) -> float:
        """How long a child needs to watch or read an event. Bots wait that long."""
