"""A round of a solo game: what it was on, each try in it, and how it went."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Variant(StrEnum):
    STATES = "states"
    CAPITALS = "capitals"
    OUTLINES = "outlines"
    BLANK = "blank"
    ABBREVIATIONS = "abbreviations"


class Try(NamedTuple):
    """One tap, drop or pair, as the browser reports it. It holds no verdict."""

    state: str
    given: str
    """The state that was tapped or dropped on, or whose card was picked. Empty for the sea."""
    ms: int
    """Since the round began."""
    among: tuple[str, ...] = ()
    """What there was to choose from, if it was not simply the states that were left."""


@dataclass(frozen=True)
class Result:
    right: int
    """How many were right at the first try."""
    total: int
    ms: int
    complete: bool

    @property
    def percent(self) -> int:
        return (200 * self.right + self.total) // (2 * self.total)

    def beats(self, best: "Result | None") -> bool:
        """Return whether this is a new best. Accuracy comes first, and time only breaks a tie."""
        return self.complete and (best is None or (self.right, -self.ms) > (best.right, -best.ms))


@dataclass(frozen=True)
class Round:
    """A round's settings, and its shared state."""

    variant: Variant
    states: tuple[str, ...]
    began_at: float = 0
    result: Result | None = None
    """None until it is over."""


@dataclass(frozen=True)
class Player:
    """A seat has no state: the answers are kept only as marks."""
