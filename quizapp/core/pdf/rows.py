"""The plain values that several features' PDFs are made from."""

from dataclasses import dataclass
from enum import StrEnum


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
