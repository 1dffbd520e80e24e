"""How well each region of a class's unit is known, skill by skill."""

from collections.abc import Collection
from dataclasses import dataclass

from quizapp.core import units
from quizapp.core.models import SchoolClass
from quizapp.geography import states
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import UNIT_SKILLS, Level, Record
from quizapp.lessons.practice.syllabus import Week


@dataclass(frozen=True)
class RegionRow:
    name: str
    states: tuple[str, ...]
    """In order of name."""
    is_this_week: bool
    is_reached: bool
    known: dict[Skill, int]
    """The percentage of its states that are Almost or Mastered, over all the students."""


def rows(school_class: SchoolClass, week: Week, records: Collection[Record]) -> list[RegionRow]:
    """Return a row for each region, in the order taught. It needs one record or more."""
    step = units.current_step(school_class)
    return [
        RegionRow(
            region.name,
            tuple(postal for postal in states() if postal in region.states),
            is_this_week=step is not None and region.key == units.group_of(step).key,
            is_reached=not week.reached.isdisjoint(region.states),
            known={skill: _percent(records, region.states, skill) for skill in UNIT_SKILLS},
        )
        for region in units.regions(school_class)
    ]


def _percent(records: Collection[Record], postals: Collection[str], skill: Skill) -> int:
    known = sum(record.level(p, skill) >= Level.ALMOST for record in records for p in postals)
    return round(100 * known / (len(records) * len(postals)))
