"""Storing a unit for one class or several. Each class has its own copy, so its dates can slide."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import select

from quizapp.core import units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import SchoolClass, SubstituteLesson, SubstituteLink, UnitStep
from quizapp.features.album import badges
from quizapp.features.units import activities, schedule
from quizapp.features.units.activities import Activity
from quizapp.features.units.schedule import Step
from quizapp.lessons.interface import Refusal


def steps_of(school_class: SchoolClass) -> list[Step]:
    return [Step(s.name, s.states, s.first_day, s.last_day, s.id) for s in school_class.unit_steps]


def have_same_unit(one: SchoolClass, other: SchoolClass) -> bool:
    ours, theirs = ([replace(step, id=None) for step in steps_of(c)] for c in (one, other))
    return ours == theirs


def save(classes: Sequence[SchoolClass], steps: Sequence[Step]) -> None:
    """Give each class these steps. A step that it has already keeps its tests."""
    steps = schedule.checked(steps, units.today(classes[0]))
    for school_class in classes:
        if [{*step.states} for step in school_class.unit_steps] != [{*s.states} for s in steps]:
            badges.settle(school_class)
    with write_transaction():
        old_names = {row.id: row.name for row in classes[0].unit_steps}
        for school_class in classes:
            _store(school_class, steps, old_names)


def _store(school_class: SchoolClass, steps: Sequence[Step], old_names: dict[int, str]) -> None:
    """Store the steps over those that had the same names, before any was renamed."""
    if school_class.archived:
        raise Refusal("class_archived")
    left = {row.name: row for row in school_class.unit_steps}
    kept = [left.pop(old_names.get(step.id or 0, ""), None) for step in steps]
    rows = [row or left.pop(s.name, None) or UnitStep() for s, row in zip(steps, kept, strict=True)]
    for step, row in zip(steps, rows, strict=True):
        if row.id and row.last_day != step.last_day:
            activities.move_tests(school_class, row, step.last_day)
        row.name, row.postals = step.name, " ".join(step.states)
        row.first_day, row.last_day = step.first_day, step.last_day
    school_class.unit_steps = rows


def step_like(school_class: SchoolClass, name: str, test_day: date) -> int | None:
    """Return the index of the class's step with this name and test day."""
    steps = enumerate(school_class.unit_steps)
    return next((n for n, s in steps if (s.name, s.last_day) == (name, test_day)), None)


def slide(classes: Iterable[SchoolClass], name: str, test_day: date) -> None:
    """Put off a step's test, and every later step, by a week. A second press finds no such step."""
    with write_transaction():
        for school_class in classes:
            if (index := step_like(school_class, name, test_day)) is not None:
                today = units.today(school_class)
                save([school_class], schedule.slid(steps_of(school_class), index, today))


def plans_for_substitutes(classes: Iterable[SchoolClass]) -> set[tuple[date, int, Activity]]:
    """Return the day, step id and activity that the units have for each coming substitute's day."""
    found = set()
    for school_class in classes:
        days = select(SubstituteLesson.day).join(SubstituteLink).filter_by(class_id=school_class.id)
        coming = days.where(SubstituteLesson.day >= units.today(school_class))
        for day in db.session.scalars(coming):
            if planned := activities.planned(school_class, day):
                step, activity = planned
                found.add((day, step.id, activity))
    return found


def delete(school_class: SchoolClass) -> None:
    """Delete the plan. The sessions that were made for it stay, with their grades."""
    badges.settle(school_class)
    with write_transaction():
        school_class.unit_steps = []
