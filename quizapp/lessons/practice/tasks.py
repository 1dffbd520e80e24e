"""The parts from which a round is planned: meeting a new state, and reviewing others."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, zip_longest

from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.practice.questions import mode_for
from quizapp.lessons.practice.record import Level, Record, Topic

STEPS = 22
"""Cards and questions, at about 14 seconds each."""
MIN_STEPS = 12
NEW_STATES = 3
CONFUSED_AFTER = 2
"""Giving one state for another once may be a guess."""
_NEW_EXTRAS = 3
_COMPARISONS = 2

Pair = tuple[str, str]
"""Two postal codes, in alphabetical order."""


@dataclass(frozen=True)
class Task:
    """One planned step: a question, a state's card (no skill), or a comparison (`beside`)."""

    postal: str
    skill: Skill | None = None
    way: AnswerMode = AnswerMode.CHOICE
    beside: str = ""


@dataclass(frozen=True)
class Plan:
    tasks: tuple[Task, ...]
    mix_ups: tuple[Pair, ...] = ()
    """A pair for each time that one of the round's states was mixed up with another."""
    week: frozenset[str] = frozenset()
    """The states of the unit's week that it is planned for."""


def pair(one: str, other: str) -> Pair:
    return min(one, other), max(one, other)


def meeting(record: Record, postal: str, today: date, new: Sequence[Skill]) -> list[Task]:
    """Return a state's card and a first question in each `new` skill, with what is due for it.

    What the student has had right before is asked ahead of the card, which would give it away.
    """
    before: list[Task] = []
    after: list[Task] = []
    for skill in (skill for each, skill in record.due(today) if each == postal):
        memory = record.memories[postal, skill]
        if skill not in new:
            task = Task(postal, skill, mode_for(memory.strength))
            (before if memory.right else after).append(task)
    return [*before, Task(postal), *after, *(Task(postal, skill) for skill in new)]


def new_extras(record: Record) -> list[Topic]:
    """Return the next few abbreviations and facts of mastered states that were never asked."""
    ready = [postal for postal, level in record.levels().items() if level is Level.MASTERED]
    found: list[Topic] = []
    for skill in (Skill.FACTS, Skill.ABBREVIATION):
        found += [(p, skill) for p in ready if (p, skill) not in record.memories][:_NEW_EXTRAS]
    return found


def coming_up(record: Record, today: date) -> list[Topic]:
    """Return what is not due, to fill a short round: the weakest first, and today's last."""
    day, known = today.toordinal(), record.memories
    later = (topic for topic, memory in known.items() if memory.due_day > day)
    return sorted(
        later, key=lambda t: (known[t].last_day == day, known[t].strength, known[t].due_day, t)
    )


def in_turn(first: Iterable[list[Task]], second: Iterable[list[Task]]) -> list[Task]:
    """Take a run of tasks from each in turn."""
    nothing: list[Task] = []
    return list(chain(*chain(*zip_longest(first, second, fillvalue=nothing))))


class Reviews:
    """Questions, each grouped with the card before it and the comparison after it, if any."""

    def __init__(self, record: Record, new: Collection[str]) -> None:
        self.groups: list[list[Task]] = []
        self._record, self._new, self._carded = record, frozenset(new), set(new)
        self._added: set[Topic] = set()
        self._mix_ups = Counter(
            pair(postal, other)
            for (postal, _), memory in record.memories.items()
            for other in memory.mixed_with
        )
        self._confused = [found for found, n in self._mix_ups.most_common() if n >= CONFUSED_AFTER]
        self._comparisons = 0

    @property
    def steps(self) -> int:
        return sum(map(len, self.groups))

    def add(
        self, topics: Iterable[Topic], max_steps: int, mode: Callable[[int], AnswerMode] = mode_for
    ) -> None:
        """Add topics until there are `max_steps` in all. `mode` is given each one's strength."""
        for postal, skill in topics:
            if self.steps >= max_steps:
                return
            # What is due for a new state is part of its meeting.
            if postal not in self._new and (postal, skill) not in self._added:
                self._added.add((postal, skill))
                way = mode(self._record.strength(postal, skill))
                card, after = self._card(postal, skill), self._comparison(postal)
                self.groups.append([*card, Task(postal, skill, way), *after])

    def shares(self, count: int) -> list[list[Task]]:
        """Cut the reviews into at most `count` runs of whole groups."""
        groups, size = self.groups, len(self.groups) // count + 1
        return [list(chain(*groups[at : at + size])) for at in range(0, len(groups), size)]

    def mix_ups_in(self, tasks: Iterable[Task]) -> tuple[Pair, ...]:
        postals = {task.postal for task in tasks}
        return tuple(found for found in self._mix_ups.elements() if postals & set(found))

    def _card(self, postal: str, skill: Skill) -> list[Task]:
        """Return the state's card, to come first, if the student has never had this right."""
        memory = self._record.memories.get((postal, skill))
        if (memory and memory.was_known) or postal in self._carded:
            return []
        self._carded.add(postal)
        return [Task(postal)]

    def _comparison(self, postal: str) -> list[Task]:
        """Return a due comparison, to follow the question whose answer it would give away."""
        found = next((each for each in self._confused if postal in each), None)
        if found is None or self._comparisons == _COMPARISONS:
            return []
        self._confused.remove(found)
        self._comparisons += 1
        return [Task(postal, beside=next(other for other in found if other != postal))]
