"""Badges for regions, and the trucks and avatars that they unlock.

A badge is stored when it is first due, so that no change to the unit or to a mark takes it back.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from flask_babel import force_locale, gettext
from sqlalchemy import delete, select

from quizapp.core import avatars, class_regions, clock, units
from quizapp.core.avatars import Look
from quizapp.core.database import db, write_transaction
from quizapp.core.i18n.languages import ENGLISH
from quizapp.core.models import Badge, SchoolClass, Student
from quizapp.core.unit_plans import STEP_NAMES
from quizapp.core.units import StateGroup
from quizapp.features.album import cards
from quizapp.features.album.cards import Album
from quizapp.geography import states
from quizapp.lessons.interface import N_, Refusal
from quizapp.lessons.practice.cards import Card, Metal, lowest_metal

_OTHER_STATES = N_("More states")
_METALS = Metal.BRONZE, Metal.SILVER, Metal.GOLD


@dataclass(frozen=True)
class Earned:
    region: str
    """As it is stored."""
    states: tuple[str, ...]
    metal: Metal
    look: Look | None
    """What it unlocked."""
    at: float

    @property
    def name(self) -> str:
        return _translated(self.region)

    def is_for(self, region: StateGroup) -> bool:
        """Return whether it stands for a region, which may since have been renamed or changed."""
        shared = len({*self.states} & {*region.states})
        mostly = self.region == region.name and 2 * shared > len(region.states)
        return mostly or shared == len(region.states)


@dataclass(frozen=True)
class Page:
    """One region of the album."""

    key: str
    name: str
    color: str
    cards: tuple[Card, ...]
    badge: Metal

    @property
    def states(self) -> tuple[str, ...]:
        return tuple(card.postal for card in self.cards)

    @property
    def next_badge(self) -> Metal | None:
        return Metal(self.badge + 1) if self.badge < Metal.GOLD else None

    @property
    def needs_capitals(self) -> bool:
        """Whether the cards that the next badge waits for are weaker in capitals than in places."""
        waiting = (card for card in self.cards if card.metal <= self.badge)
        return sum(card.place - card.capital for card in waiting) > 0

    @property
    def to_go(self) -> int:
        """How many cards are below the next badge's metal."""
        return sum(card.metal <= self.badge for card in self.cards) if self.next_badge else 0


@dataclass(frozen=True)
class Shelf:
    """A student's badges, and how near the others are."""

    pages: tuple[Page, ...]
    earned: tuple[Earned, ...]
    former: tuple[Earned, ...]
    """The best badge of each region that the class no longer has."""

    @cached_property
    def colors(self) -> dict[str, str]:
        """The color of each state's region, by postal code."""
        return {postal: page.color for page in self.pages for postal in page.states}

    @property
    def unlocked(self) -> int:
        return _unlocked(self.earned)

    def next_look(self, page: Page) -> Look | None:
        """Return what the page's next badge would unlock."""
        unfinished = sum(not each.badge for each in self.pages)
        gives = page.next_badge and _unlocks(page.next_badge, self.unlocked, unfinished)
        return avatars.UNLOCKS[self.unlocked] if gives else None

    def nearest(self, studied: Sequence[str]) -> Page | None:
        """Return the page to aim for: one that holds `studied` states, with the fewest to go."""
        unfinished = (page for page in self.pages if page.next_badge)
        return min(
            unfinished,
            key=lambda page: (
                {*studied}.isdisjoint(page.states),
                page.badge,
                page.to_go / len(page.cards),
            ),
            default=None,
        )


def shelf(student: Student, album: Album) -> Shelf:
    """Return the student's badges, storing any that are newly due. It may expire loaded rows."""
    regions = _regions(student.school_class)
    earned = of_student(student.id)
    if _due(regions, album, earned):
        with write_transaction(student.class_id):
            earned = _award(student.id, regions, album)
    pages = tuple(
        Page(
            region.key,
            _translated(region.name),
            region.color,
            tuple(album.cards[postal] for postal in states() if postal in region.states),
            _metal(region, earned),
        )
        for region in class_regions.colored(regions)
    )
    gone = (badge for badge in earned if not any(map(badge.is_for, regions)))
    return Shelf(pages, earned, tuple({(b.region, b.states): b for b in gone}.values()))


def settle(school_class: SchoolClass) -> None:
    """Store the badges that are due and not yet seen, before the class's regions change."""
    for student in [] if school_class.archived else list(school_class.students):
        shelf(student, cards.of_student(student))


def of_student(student_id: int) -> tuple[Earned, ...]:
    """Return the stored badges, the oldest first."""
    rows = db.session.scalars(select(Badge).filter_by(student_id=student_id).order_by(Badge.id))
    looks = iter(avatars.UNLOCKS)
    return tuple(
        Earned(
            row.region,
            tuple(row.postals.split()),
            Metal(row.metal),
            next(looks, None) if row.unlocks else None,
            row.at,
        )
        for row in rows
    )


def drop_repeats(student_id: int) -> None:
    """Leave one of each badge, once two students have been merged."""
    firsts: dict[tuple[str, int], Badge] = {}
    query = select(Badge).filter_by(student_id=student_id).order_by(Badge.id)
    for row in db.session.scalars(query).all():
        first = firsts.setdefault((row.postals, row.metal), row)
        if first is not row:
            first.unlocks |= row.unlocks
            db.session.execute(delete(Badge).filter_by(id=row.id))


def choose(student: Student, kind: avatars.Kind, key: str) -> None:
    """Set the student's avatar or truck, if it is free or they have unlocked it."""
    if avatars.find(kind, key) is None:  # Before the album is read, which may store a badge.
        raise Refusal("not_offered")
    unlocked = shelf(student, cards.of_student(student)).unlocked
    if all(look.key != key for look in avatars.available(kind, unlocked)):
        raise Refusal("not_offered")
    with write_transaction(student.class_id):
        setattr(student, kind, key)


def _regions(school_class: SchoolClass) -> list[StateGroup]:
    """Return the class's regions, named in English, and one more for any states left out."""
    with force_locale(ENGLISH):
        regions = units.regions(school_class)
    rest = tuple(p for p in states() if all(p not in region.states for region in regions))
    return [*regions, StateGroup("more", _OTHER_STATES, rest)] if rest else regions


def _translated(name: str) -> str:
    return gettext(name) if name in STEP_NAMES or name == _OTHER_STATES else name


def _metal(region: StateGroup, earned: Sequence[Earned]) -> Metal:
    return max((badge.metal for badge in earned if badge.is_for(region)), default=Metal.NONE)


def _unlocked(earned: Sequence[Earned]) -> int:
    return sum(badge.look is not None for badge in earned)


def _unlocks(metal: Metal, unlocked: int, unfinished: int) -> bool:
    """Return whether a badge unlocks. Silver and gold leave one for each unfinished region."""
    return len(avatars.UNLOCKS) - unlocked > (0 if metal is Metal.BRONZE else unfinished)


def _due(
    regions: Sequence[StateGroup], album: Album, earned: Sequence[Earned]
) -> list[tuple[StateGroup, Metal]]:
    spans = [
        (region, _metal(region, earned), lowest_metal(album.cards[p] for p in region.states))
        for region in regions
    ]
    return [(region, m) for m in _METALS for region, has, due in spans if has < m <= due]


def _award(student_id: int, regions: Sequence[StateGroup], album: Album) -> tuple[Earned, ...]:
    earned = of_student(student_id)  # Another request may have had the writer first.
    for region, metal in _due(regions, album, earned):
        unfinished = sum(not _metal(each, earned) for each in regions)
        badge = Badge(student_id=student_id, region=region.name, metal=metal, at=clock.now())
        badge.postals = " ".join(sorted(region.states))
        badge.unlocks = _unlocks(metal, _unlocked(earned), unfinished)
        db.session.add(badge)
        earned = of_student(student_id)
    return earned
