"""The map that a class fills together. It names nobody, and no state's color ever goes back.

Its highest steps are stored, so a new student or an erased one empties nothing.
"""

import threading
import time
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
MIN_WAIT_SECONDS, MAX_WAIT_SECONDS = 20, 300
_WAIT_FOR_EACH_CPU_SECOND = 100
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
    """When this process may next work out each class's map."""

    due_at: dict[int, float] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def claim(self, class_id: int) -> bool:
        """Return whether a class's map is due, and if so make the next caller wait."""
        with self.lock:
            left = self.due_at.get(class_id, 0) - clock.now()
            is_due = not 0 < left <= MAX_WAIT_SECONDS  # The clock may have been set back.
            if is_due:
                self.wait(class_id, MAX_WAIT_SECONDS)
            return is_due

    def wait(self, class_id: int, seconds: float) -> None:
        self.due_at[class_id] = clock.now() + min(max(seconds, MIN_WAIT_SECONDS), MAX_WAIT_SECONDS)


def of_class(school_class: SchoolClass) -> ClassMap:
    """Return the map. Now and then one request brings it up to date, and no other waits for that.

    The longer that takes, the more seldom it is done, so it costs about a hundredth of a core.
    """
    students = [student for student in school_class.students if not student.removed]
    checks: _Checks = current_app.extensions.setdefault("class_maps", _Checks())
    if not school_class.archived and checks.claim(school_class.id):
        began = time.thread_time()
        _raise_to(school_class, _worked_out(school_class, students))
        checks.wait(school_class.id, _WAIT_FOR_EACH_CPU_SECOND * (time.thread_time() - began))
    return ClassMap(_stored(school_class), len(students) < MIN_CLASS)


def _worked_out(school_class: SchoolClass, students: Sequence[Student]) -> dict[str, int]:
    seen = records.of_students(students, as_seen=True)
    if len(students) < MIN_CLASS:
        return _by_effort(school_class, [*seen.values()])
    return _by_cards([cards.from_record(student, seen[student.id]) for student in students])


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
        with write_transaction(school_class.id):
            school_class.shared_map = msgspec.json.encode(highest()).decode()
