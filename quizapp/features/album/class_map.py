"""The map that a class fills together. It names nobody, and no state's color ever goes back.

Its highest steps are stored, so a new student or an erased one empties nothing.
"""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil

import msgspec
from flask import current_app

from quizapp.core import clock, units
from quizapp.core.database import write_transaction
from quizapp.core.models import SchoolClass, Student
from quizapp.features.album import cards
from quizapp.features.album.cards import Album
from quizapp.features.practice import records
from quizapp.geography import states
from quizapp.lessons.practice.cards import Metal
from quizapp.lessons.practice.record import Record

STEPS = 4
FRESH_SECONDS = 20
MIN_CLASS = 5
"""In a smaller class, a state's color would tell what one classmate knows."""
_MIN_HOLDERS = 3
_SHARES = (0.15, 0.35, 0.55, 0.75)
"""Of every card being gold, for each step. The last leaves room, so nobody holds the class back."""
_ANSWERS_FOR_A_STEP = 3


@dataclass(frozen=True)
class ClassMap:
    steps: Mapping[str, int]
    """From 0 to STEPS, by postal code."""
    is_small: bool

    @property
    def percent(self) -> int:
        return 100 * sum(self.steps.values()) // (STEPS * len(self.steps))

    def at_step(self, step: int) -> list[str]:
        return [postal for postal, found in self.steps.items() if found == step]


@dataclass
class _Checks:
    """When this process last worked out each class's map."""

    at: dict[int, float] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)


def of_class(school_class: SchoolClass) -> ClassMap:
    """Return the map. One request in FRESH_SECONDS brings it up to date, and no other waits."""
    students = [student for student in school_class.students if not student.removed]
    if _claim(school_class.id) and not school_class.archived:
        _raise_to(school_class, _worked_out(school_class, students))
    return ClassMap(_stored(school_class), len(students) < MIN_CLASS)


def _claim(class_id: int) -> bool:
    checks: _Checks = current_app.extensions.setdefault("class_maps", _Checks())
    with checks.lock:
        last, now = checks.at.get(class_id), clock.now()
        if last is not None and 0 <= now - last < FRESH_SECONDS:
            return False
        checks.at[class_id] = now
        return True


def _worked_out(school_class: SchoolClass, students: Sequence[Student]) -> dict[str, int]:
    whole = records.of_students(students)
    seen = {student: records.as_seen(student, whole[student.id]) for student in students}
    if len(students) < MIN_CLASS:
        return _by_effort(school_class, [*seen.values()])
    return _by_cards([cards.from_record(student, record) for student, record in seen.items()])


def _by_cards(albums: Sequence[Album]) -> dict[str, int]:
    steps = {}
    for postal in states():
        metals = [album.cards[postal].metal for album in albums]
        share = sum(metals) / (Metal.GOLD * len(metals))
        if sum(map(bool, metals)) >= _MIN_HOLDERS:
            steps[postal] = sum(share >= needed for needed in _SHARES)
    return steps


def _by_effort(school_class: SchoolClass, seen: Sequence[Record]) -> dict[str, int]:
    """Fill states in the order taught, by answers given, whether right or not."""
    answers = sum(memory.asked for record in seen for memory in record.memories.values())
    filled = ceil(answers / (_ANSWERS_FOR_A_STEP * max(1, len(seen))))
    taught = (postal for region in units.regions(school_class) for postal in region.states)
    in_order = dict.fromkeys((*taught, *states()))
    return {postal: min(STEPS, max(0, filled - STEPS * n)) for n, postal in enumerate(in_order)}


def _stored(school_class: SchoolClass) -> dict[str, int]:
    found = msgspec.json.decode(school_class.shared_map or "{}", type=dict[str, int])
    return dict.fromkeys(states(), 0) | found


def _raise_to(school_class: SchoolClass, steps: Mapping[str, int]) -> None:
    def highest() -> dict[str, int]:
        return {p: max(step, steps.get(p, 0)) for p, step in _stored(school_class).items()}

    if highest() != _stored(school_class):
        with write_transaction():
            school_class.shared_map = msgspec.json.encode(highest()).decode()
