"""One student's picture of all 50 states."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum

from quizapp.geography import states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED, Memory

SKILLS = (Skill.LOCATION, Skill.CAPITAL, Skill.FACTS, Skill.ABBREVIATION)
CORE_SKILLS = (Skill.LOCATION, Skill.CAPITAL)
"""A state as a whole is judged by these. Its abbreviation and its facts have their own levels."""
UNIT_SKILLS = (*CORE_SKILLS, Skill.ABBREVIATION)
"""What a unit teaches of each state."""

Topic = tuple[str, Skill]
"""A postal code and a skill."""


class Level(IntEnum):
    NEW = 0
    LEARNING = 1
    ALMOST = 2
    MASTERED = 3


@dataclass(frozen=True)
class Record:
    memories: Mapping[Topic, Memory] = field(default_factory=dict)

    @classmethod
    def of(cls, memories: Mapping[Topic, Memory]) -> "Record":
        """Return the record of these memories, but for those that hold only solo games' misses."""
        return cls({topic: memory for topic, memory in memories.items() if memory.strengths})

    def taught(self) -> "Record":
        """Return the record that practice plans by: without what has only come up in solo games."""
        return Record({topic: m for topic, m in self.memories.items() if not m.only_played})

    def strength(self, postal: str, skill: Skill) -> int:
        memory = self.memories.get((postal, skill))
        return memory.strength if memory else 0

    def unmet_skills(self, postal: str) -> list[Skill]:
        """Return the unit's skills yet to be taught for a state. A test's miss teaches nothing."""
        memories = ((skill, self.memories.get((postal, skill))) for skill in UNIT_SKILLS)
        return [skill for skill, m in memories if not (m and (m.practiced or m.was_known))]

    def unmet(self, postals: Iterable[str]) -> set[str]:
        return set(filter(self.unmet_skills, postals))

    def level(self, postal: str, skill: Skill | None = None, on: date = date.max) -> Level:
        """Return the level of one skill, or of the whole state, at the end of the day `on`."""
        day, met, total = on.toordinal(), False, 0
        for each in (skill,) if skill else SKILLS:
            memory = self.memories.get((postal, each))
            if memory and (strength := memory.strength_on(day)) is not None:
                met = True
                total += strength if skill or each in CORE_SKILLS else 0
        if not met:
            return Level.NEW
        mean = total if skill else total // len(CORE_SKILLS)
        if mean == FULL_STRENGTH:
            return Level.MASTERED
        return Level.ALMOST if mean >= RECALLED else Level.LEARNING

    def levels(self, skill: Skill | None = None, on: date = date.max) -> dict[str, Level]:
        """Return the levels of all 50 states, by postal code."""
        return {postal: self.level(postal, skill, on) for postal in states()}

    def own_levels(self, skill: Skill | None = None) -> dict[str, Level]:
        """Return the levels for the student's own map, where a test's miss is not learning."""
        learning = {
            postal
            for (postal, each), memory in self.memories.items()
            if skill in (None, each) and (memory.practiced or memory.right)
        }
        return {p: self.level(p, skill) if p in learning else Level.NEW for p in states()}

    def progress(self, postal: str, skill: Skill | None = None) -> int:
        """Return how far a skill or a whole state is toward Mastered, from 0 to FULL_STRENGTH."""
        skills = (skill,) if skill else CORE_SKILLS
        return sum(self.strength(postal, each) for each in skills) // len(skills)

    def due(self, today: date) -> list[Topic]:
        """Return the topics that are due: misses first, then the weakest, then the most overdue."""
        day = today.toordinal()
        due = {topic: memory for topic, memory in self.memories.items() if memory.due_day <= day}
        return sorted(
            due, key=lambda t: (not due[t].missed_last, due[t].strength, due[t].due_day, t)
        )
