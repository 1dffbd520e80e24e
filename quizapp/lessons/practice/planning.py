"""Choosing what one round holds: what is due, and a few new states from one region."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, zip_longest

from quizapp.geography import outlines, states
from quizapp.geography.atlas import Region
from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.practice.questions import mode_for
from quizapp.lessons.practice.record import CORE_SKILLS, Level, Record, Topic

STEPS = 22
"""Cards and questions, at about 14 seconds each."""
CONFUSED_AFTER = 2
"""Giving one state for another once may be a guess."""
_MIN_STEPS = 12
_NEW_STATES = 3
_DUE_FOR_EACH_FEWER = 8
_MISSES_THAT_STOP_NEW_STATES = 12
_NEW_FACTS = 3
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


def pair(one: str, other: str) -> Pair:
    return min(one, other), max(one, other)


def _unmet(record: Record) -> list[str]:
    """Return the states still to be met in the first region that has any, north to south."""
    left = [s for s in states().values() if _unasked(record, s.postal)]
    region = min((s.region for s in left), key=list(Region).index, default=None)
    postals = (s.postal for s in left if s.region is region)
    return sorted(postals, key=lambda postal: -outlines()[postal].inside[1])


def new_states(record: Record, today: date) -> list[str]:
    """Return the states that the next round introduces. The more that is due, the fewer."""
    due = record.due(today)
    if sum(record.memories[topic].missed_last for topic in due) >= _MISSES_THAT_STOP_NEW_STATES:
        return []
    return _unmet(record)[: max(1, _NEW_STATES - len(due) // _DUE_FOR_EACH_FEWER)]


def plan(record: Record, today: date) -> Plan:
    """Plan a round: reviews, with new states between them, and last the new states on the map."""
    new = new_states(record, today)
    meetings = [_meeting(record, postal, today) for postal in new]
    climbs = [
        Task(postal, skill, AnswerMode.MAP)
        for skill in CORE_SKILLS
        for postal in new
        if skill in _unasked(record, postal)
    ]
    taken = len(climbs) + sum(map(len, meetings))
    mix_ups = Counter(
        pair(postal, other)
        for (postal, _), memory in record.memories.items()
        for other in memory.mixed_with
    )
    reviews = _Reviews(record, mix_ups, carded=set(new))
    reviews.add([*record.due(today), *_new_facts(record)], STEPS - taken)
    reviews.add(_coming_up(record, today), _MIN_STEPS - taken)
    tasks = (*_interleaved(reviews.groups, meetings), *climbs)
    postals = {task.postal for task in tasks}
    return Plan(tasks, tuple(found for found in mix_ups.elements() if postals & set(found)))


def _meeting(record: Record, postal: str, today: date) -> list[Task]:
    """Return a new state's card and first questions, with whatever is due for it from lessons.

    What the student has had right before is asked ahead of the card, which would give it away.
    """
    before: list[Task] = []
    after: list[Task] = []
    for skill in (skill for each, skill in record.due(today) if each == postal):
        memory = record.memories[postal, skill]
        (before if memory.right else after).append(Task(postal, skill, mode_for(memory.strength)))
    return [*before, Task(postal), *after, *(Task(postal, s) for s in _unasked(record, postal))]


def _unasked(record: Record, postal: str) -> list[Skill]:
    return [skill for skill in CORE_SKILLS if (postal, skill) not in record.memories]


def _new_facts(record: Record) -> list[Topic]:
    """Return mastered states whose facts are next, once every state has been met."""
    if _unmet(record):
        return []
    ready = [postal for postal, level in record.levels().items() if level is Level.MASTERED]
    topics: list[Topic] = [(postal, Skill.FACTS) for postal in ready]
    return [topic for topic in topics if topic not in record.memories][:_NEW_FACTS]


def _coming_up(record: Record, today: date) -> list[Topic]:
    """Return what is not due, to fill a short round: the weakest first, and today's last."""
    day, known = today.toordinal(), record.memories
    later = (topic for topic, memory in known.items() if memory.due_day > day)
    return sorted(
        later, key=lambda t: (known[t].last_day == day, known[t].strength, known[t].due_day, t)
    )


class _Reviews:
    """Questions, each grouped with the card before it and the comparison after it, if any."""

    def __init__(self, record: Record, mix_ups: Counter[Pair], carded: set[str]) -> None:
        self.groups: list[list[Task]] = []
        self._record, self._met_today, self._carded = record, frozenset(carded), carded
        self._confused = [found for found, n in mix_ups.most_common() if n >= CONFUSED_AFTER]
        self._comparisons = 0

    def add(self, topics: Iterable[Topic], max_steps: int) -> None:
        for postal, skill in topics:
            if sum(map(len, self.groups)) >= max_steps:
                return
            if postal not in self._met_today:  # What is due for those is part of their meeting.
                way = mode_for(self._record.strength(postal, skill))
                card, after = self._card(postal, skill), self._comparison(postal)
                self.groups.append([*card, Task(postal, skill, way), *after])

    def _card(self, postal: str, skill: Skill) -> list[Task]:
        """Return the state's card, to come first, if the student has never had this right."""
        memory = self._record.memories.get((postal, skill))
        if (memory and memory.right) or postal in self._carded:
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


def _interleaved(reviews: Sequence[list[Task]], meetings: Sequence[list[Task]]) -> list[Task]:
    """Put a share of the reviews before each new state, and one after the last."""
    size = len(reviews) // (len(meetings) + 1) + 1
    shares = [list(chain(*reviews[at : at + size])) for at in range(0, len(reviews), size)]
    nothing: list[Task] = []
    return list(chain(*chain(*zip_longest(shares, meetings, fillvalue=nothing))))
