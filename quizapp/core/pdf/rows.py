"""The plain values that a printable is made from."""

from dataclasses import dataclass
from enum import StrEnum

MISSED = frozenset({"wrong", "unanswered"})
COUNTED = MISSED | {"right"}
VERDICTS = COUNTED | {"away", "thrown_out"}


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"


@dataclass(frozen=True)
class Heading:
    title: str
    class_name: str
    date: str
    details: str = ""


@dataclass(frozen=True)
class QuestionRow:
    number: int
    postal: str
    text: str
    answer: str


@dataclass(frozen=True)
class AnswerRow:
    """What became of one question for one student. `verdict` is one of `VERDICTS`."""

    number: int
    verdict: str
    given: str = ""

    def __post_init__(self) -> None:
        if self.verdict not in VERDICTS:
            raise ValueError(f"Unknown verdict {self.verdict!r}: use one of {sorted(VERDICTS)}")


@dataclass(frozen=True)
class StudentRow:
    """One student's result. `percent` is None when no question counted for them."""

    name: str
    right: int
    asked: int
    unanswered: int
    away: int
    percent: int | None
    cards: int
    answers: tuple[AnswerRow, ...]


@dataclass(frozen=True)
class SecretRow:
    """A student's secret pictures, as (file stem, word) pairs in the order they are picked."""

    name: str
    pictures: tuple[tuple[str, str], ...]
    link: str = ""
    """What the card's QR code holds. With none, the card has no code."""


@dataclass(frozen=True)
class Ledger:
    """A player's money through a board game, already in words."""

    title: str
    header: tuple[str, ...]
    text_columns: int
    """The columns after these hold amounts."""
    rows: tuple[tuple[str, ...], ...]
    totals: tuple[tuple[str, str], ...]
    route: tuple[str, ...] = ()
    """Postal codes, for a game on the US map."""
    trips: tuple[tuple[str, str], ...] = ()
    """Where on the route each row began and ended."""
    note: str = ""
    """Said under the title. A ledger with no header is its title and this alone."""


@dataclass(frozen=True)
class GameAnswerRow:
    text: str
    given: str
    answer: str
    right: bool


@dataclass(frozen=True)
class PlayerPage:
    name: str
    table: int
    ledger: Ledger
    right: int
    answers: tuple[GameAnswerRow, ...]


@dataclass(frozen=True)
class PlaceRow:
    place: int
    name: str
    standing: str
    score: str
    student_id: int | None
    """None for a bot, which has no score either."""


@dataclass(frozen=True)
class TableRow:
    number: int
    note: str
    places: tuple[PlaceRow, ...]
