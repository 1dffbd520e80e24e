"""What a seat, or the room, sees of a table."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from quizapp.lessons import asking
from quizapp.lessons.interface import Event, MatchState, Prompt, Standing
from quizapp.lessons.table.state import Table

Look = TypeVar("Look")


@dataclass(frozen=True, kw_only=True)
class OpenQuestion(asking.Shown):
    prompt: str
    awaited: bool


@dataclass(frozen=True)
class Feedback:
    code: str
    values: tuple[str, ...]
    given: str
    right: bool
    answer: str | None
    """None while somebody else at the table is still thinking."""
    of_move: bool
    """It is about a move, such as paying, and so is no hint to anybody's question."""


@dataclass(frozen=True)
class Beat:
    """An event, its number in the whole log, and how long it takes to watch."""

    number: int
    event: Event
    seconds: float
    bots: frozenset[int]
    """The seats that bots had at the time."""


@dataclass(frozen=True)
class TableView(Generic[Look]):
    game: Look
    paused: bool
    over: bool
    played_out: bool
    """The game is finished, though its last questions may be open."""
    waiting_for: tuple[int, ...]
    thinking: frozenset[int]
    """Seats that have a question open."""
    beats: tuple[Beat, ...]
    standings: tuple[Standing, ...]
    seat: int | None = None
    prompt: Prompt | None = None
    question: OpenQuestion | None = None
    feedback: Feedback | None = None


def open_question(state: MatchState[Table[Any], Any], seat: int) -> OpenQuestion | None:
    """Return the seat's question that play is waiting for, or else its oldest."""
    mine = [asked for asked in state.shared.asked if asked.seat == seat]
    if state.shared.paused or not mine:
        return None
    asked = max(mine, key=lambda asked: asked.awaited)
    shown = asking.shown(asked.question, state.accommodations_of(asked.seat))
    return OpenQuestion(**vars(shown), prompt=asked.prompt, awaited=asked.awaited)


def feedback(table: Table[Any], seat: int) -> Feedback | None:
    told = table.told.get(seat)
    if told is None:
        return None
    q, still_open = told.question, any(asked.item == told.item for asked in table.asked)
    answer = None if still_open else q.answer
    return Feedback(q.code, q.values, told.given, told.right, answer, of_move=not told.item)


def bots_at(table: Table[Any], number: int) -> frozenset[int]:
    """Return the seats that bots had when the event with this number happened."""
    return frozenset(seat for seat, played in table.bot_play.items() if number in played.events)
