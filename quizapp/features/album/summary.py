"""What the home page shows of an album."""

from dataclasses import dataclass

from quizapp.core import clock, units
from quizapp.core.avatars import Look
from quizapp.core.models import Student
from quizapp.features.album import badges, cards
from quizapp.features.album.badges import Page, Shelf
from quizapp.features.album.cards import Album
from quizapp.lessons.practice.cards import Card, Metal
from quizapp.lessons.practice.record import Record

_SHOWN = 4
_EMPTY_SLOTS = 1
_NEWS_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Summary:
    album: Album
    shelf: Shelf
    goal: Page | None
    """The region whose badge to aim for: this week's, if it has one left."""
    shown: tuple[Card, ...]
    """The cards that were last answered, and then empty slots of the goal."""
    untried: Look | None
    """What a recent badge unlocked, unless the student wears it."""

    @property
    def closest(self) -> Card | None:
        """The card to work on: one of the goal's if any, and the nearest to its next metal."""
        aimed_at = self.goal.states if self.goal else ()
        growing = (card for card in self.album.won if card.metal < Metal.GOLD)
        return max(growing, key=lambda c: (c.postal in aimed_at, c.toward_next), default=None)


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
    return Summary(album, shelf, goal, tuple(shown[:_SHOWN]), _untried(student, shelf))


def _untried(student: Student, shelf: Shelf) -> Look | None:
    recent = (badge for badge in shelf.earned if clock.now() - badge.at < _NEWS_SECONDS)
    looks = [badge.look for badge in recent if badge.look]
    worn = student.avatar, student.truck
    return looks[-1] if looks and all(look.key not in worn for look in looks) else None
