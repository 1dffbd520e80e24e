"""What the home page shows of an album."""

from dataclasses import dataclass

from quizapp.core import units
from quizapp.core.models import Student
from quizapp.features.album import badges, cards
from quizapp.features.album.badges import Page, Shelf
from quizapp.features.album.cards import Album
from quizapp.lessons.practice.cards import Card
from quizapp.lessons.practice.record import Record

_SHOWN = 7
_EMPTY_SLOTS = 2


@dataclass(frozen=True)
class Summary:
    album: Album
    shelf: Shelf
    goal: Page | None
    """The region whose badge to aim for: this week's, if it has one left."""
    shown: tuple[Card, ...]
    """The cards that were last answered, and then empty slots of the goal."""


def of_student(student: Student, seen: Record) -> Summary:
    """Return the summary, given the record as its student may see it."""
    album = cards.from_record(student, seen)
    shelf, step = badges.shelf(student, album), units.current_step(student.school_class)
    goal = shelf.nearest(step.states if step else ())
    last_at: dict[str, float] = {}
    for (postal, _), memory in seen.memories.items():
        last_at[postal] = max(memory.last_at, last_at.get(postal, 0))
    latest = sorted(album.won, key=lambda card: -last_at.get(card.postal, 0))
    empty = [card for card in goal.cards if not card.metal] if goal else []
    shown = [*latest[: _SHOWN - min(_EMPTY_SLOTS, len(empty))], *empty]
    return Summary(album, shelf, goal, tuple(shown[:_SHOWN]))
