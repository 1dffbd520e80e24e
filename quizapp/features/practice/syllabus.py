"""Reading a class's unit as the syllabus that practice and mastery follow."""

from datetime import date, timedelta

from quizapp.core import units
from quizapp.core.models import SchoolClass
from quizapp.core.unit_plans import PLANS
from quizapp.lessons.practice.syllabus import Syllabus, Week

_SATURDAY = 5


def of_class(school_class: SchoolClass) -> Syllabus:
    """Return the unit's steps in order, and then any other states, region by region."""
    groups: list[tuple[str, ...]] = []
    taught = (step.states for step in school_class.unit_steps)
    for postals in (*taught, *PLANS["five"].steps.values()):
        placed = {postal for group in groups for postal in group}
        if rest := tuple(postal for postal in postals if postal not in placed):
            groups.append(rest)
    return Syllabus(tuple(groups), week_of(school_class))


def week_of(school_class: SchoolClass) -> Week | None:
    """Return where the class stands today, or None if it has no unit."""
    if not school_class.unit_steps:
        return None
    today = units.today(school_class)
    if (step := units.current_step(school_class, today)) is None:
        return Week(frozenset(), frozenset(units.all_states(school_class)))
    earlier = frozenset(units.earlier_states(school_class, step))
    return Week(frozenset(step.states), earlier, _weekdays(today, step.last_day))


def _weekdays(first: date, before: date) -> int:
    days = (first + timedelta(n) for n in range((before - first).days))
    return sum(day.weekday() < _SATURDAY for day in days)
