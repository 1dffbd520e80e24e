"""What the records of a class, or of one student, say to the teacher."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median_high

from quizapp.geography import Region, states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED, Memory
from quizapp.lessons.practice.record import CORE_SKILLS, SKILLS, Level, Record, Topic

MAX_TO_TEACH = 8
_MAX_STEPS = 10
_WEEK = 7


@dataclass(frozen=True)
class StateRow:
    """One state, for everybody who is being looked at."""

    levels: Counter[Level]
    level: Level
    """The one that at least half have reached."""
    hard_for: int


@dataclass(frozen=True)
class NextLesson:
    hard_for: dict[Topic, int]
    """How many students find each topic hard, the hardest first. All are 0 if none is hard."""

    @property
    def is_review(self) -> bool:
        return any(self.hard_for.values())

    @property
    def skill(self) -> Skill | None:
        """Return the skill that all the topics share, or None for a mix."""
        skills = {skill for _, skill in self.hard_for}
        return skills.pop() if len(skills) == 1 else None

    @property
    def postals(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(postal for postal, _ in self.hard_for))


@dataclass(frozen=True)
class Progress:
    """States for each student, on average, at the end of a day."""

    day: date
    mastered: float
    at_least_almost: float


def is_hard(memory: Memory | None) -> bool:
    """Missed, and not yet put right for good: giving back an answer just shown is not enough."""
    if memory is None or memory.right == memory.asked:
        return False
    return memory.strength < (FULL_STRENGTH if memory.missed_last else RECALLED)


def by_state(records: Collection[Record], skill: Skill | None) -> dict[str, StateRow]:
    """By postal code, for one record or more."""
    rows = {}
    for postal in states():
        levels = [record.level(postal, skill) for record in records]
        hard_for = _hard_for(records, postal, (skill,) if skill else SKILLS)
        rows[postal] = StateRow(Counter(levels), median_high(levels), hard_for)
    return rows


def _hard_for(records: Collection[Record], postal: str, skills: Sequence[Skill]) -> int:
    return sum(any(is_hard(r.memories.get((postal, s))) for s in skills) for r in records)


def next_lesson(records: Collection[Record], skill: Skill | None) -> NextLesson | None:
    """Return the hardest state-and-skill pairs, or else states still to be mastered."""
    hardest = review(records, (skill,) if skill else SKILLS)
    if hardest.is_review:
        return hardest
    onward = (_onward(records, each) for each in ((skill,) if skill else (*CORE_SKILLS, *SKILLS)))
    return next((lesson for lesson in onward if lesson.hard_for), None)


def review(records: Collection[Record], skills: Sequence[Skill]) -> NextLesson:
    """Return the topics that most students find hard, and among equals those missed most often."""
    topics = ((postal, skill) for postal in states() for skill in skills)
    hard = {(p, skill): n for p, skill in topics if (n := _hard_for(records, p, (skill,)))}
    order = sorted(hard, key=lambda topic: (-hard[topic], -_misses(records, *topic)))
    return NextLesson({topic: hard[topic] for topic in order[:MAX_TO_TEACH]})


def _onward(records: Collection[Record], skill: Skill) -> NextLesson:
    """The least known first, and so new states region by region."""
    strength = {postal: _strength(records, postal, skill) for postal in states()}
    left = [postal for postal in states() if strength[postal] < FULL_STRENGTH * len(records)]
    left.sort(key=lambda postal: (strength[postal], list(Region).index(states()[postal].region)))
    return NextLesson({(postal, skill): 0 for postal in left[:MAX_TO_TEACH]})


def _strength(records: Collection[Record], postal: str, skill: Skill) -> int:
    return sum(record.strength(postal, skill) for record in records)


def _misses(records: Collection[Record], postal: str, skill: Skill) -> int:
    memories = (record.memories.get((postal, skill)) for record in records)
    return sum(memory.asked - memory.right for memory in memories if memory)


def latest_day(records: Collection[Record]) -> date | None:
    """That of the latest answer."""
    days = [memory.last_day for record in records for memory in record.memories.values()]
    return date.fromordinal(max(days)) if days else None


def progress(records: Collection[Record], skill: Skill | None) -> list[Progress]:
    """Day by day at first, and then in whole weeks, from before the first answer to the latest."""
    last = latest_day(records)
    if last is None:
        return []
    first = min(m.strengths[0][0] for record in records for m in record.memories.values())
    days = last.toordinal() - first + 1
    step = 1 if days <= _MAX_STEPS else _WEEK * math.ceil(days / _WEEK / _MAX_STEPS)
    found = []
    for back in range(math.ceil(days / step), -1, -1):
        day = last - timedelta(back * step)
        count = Counter(lv for record in records for lv in record.levels(skill, day).values())
        mastered, almost = count[Level.MASTERED], count[Level.ALMOST]
        found.append(Progress(day, mastered / len(records), (mastered + almost) / len(records)))
    return found
