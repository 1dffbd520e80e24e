"""A state's card in the album, and the metal that it has reached."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.memory import FULL_STRENGTH, Memory
from quizapp.lessons.practice.record import SKILLS, Record

POINTS_FOR_A_METAL = FULL_STRENGTH


class Metal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


@dataclass(frozen=True)
class Card:
    """A student's best for one state. No answer lowers any of its fields."""

    postal: str
    right: int = 0
    """Right answers about the state, of any kind. The first wins the card."""
    place: int = 0
    capital: int = 0
    """The highest strength that each of the two has had."""

    @classmethod
    def of(cls, record: Record, postal: str) -> "Card":
        known = {skill: record.memories.get((postal, skill), _UNASKED) for skill in SKILLS}
        right = sum(memory.right for memory in known.values())
        return cls(postal, right, known[Skill.LOCATION].peak, known[Skill.CAPITAL].peak)

    @property
    def points(self) -> int:
        return self.place + self.capital

    @property
    def metal(self) -> Metal:
        """Silver is as far as Almost, and gold is as far as Mastered."""
        return Metal(Metal.BRONZE + self.points // POINTS_FOR_A_METAL) if self.right else Metal.NONE

    @property
    def toward_next(self) -> int:
        """The points that it has of those for the next metal. Gold has them all."""
        return POINTS_FOR_A_METAL if self.metal is Metal.GOLD else self.points % POINTS_FOR_A_METAL

    @property
    def weaker_skill(self) -> Skill:
        return Skill.CAPITAL if self.capital < self.place else Skill.LOCATION

    def plus(self, other: "Card") -> "Card":
        """Return the card with what other answers, counted apart, have won."""
        place, capital = max(self.place, other.place), max(self.capital, other.capital)
        return Card(self.postal, self.right + other.right, place, capital)


_UNASKED = Memory()


def lowest_metal(cards: Iterable[Card]) -> Metal:
    """Return the metal of a region's badge, which is that of its lowest card."""
    return min(card.metal for card in cards)
