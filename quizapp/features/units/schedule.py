"""A unit's plan as plain values: making one, checking it, and sliding its dates."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import pairwise

from quizapp.core import formats, names
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.unit_plans import Plan
from quizapp.lessons.interface import Refusal

MAX_STEPS = 40
WEEK = timedelta(weeks=1)
_WEDNESDAY, FRIDAY = 2, 4
_MAX_DISTANCE = timedelta(days=2 * 366)

add_messages(
    unit_empty=N_("A unit needs at least one week."),
    unit_too_long=N_("A unit can have up to %(most)s weeks."),
    unit_date_too_far=N_("Check the year of %(day)s. A unit's dates must be within two years."),
    step_name_twice=N_("Two weeks are named “%(name)s”. Give each its own name."),
    step_empty=N_("“%(name)s” has no states. Pick at least one, or remove that week."),
    step_backward=N_("The test day of “%(name)s” is before it starts."),
    steps_overlap=N_("“%(later)s” must start after %(day)s, the test day of “%(earlier)s”."),
)


@dataclass(frozen=True)
class Step:
    name: str
    states: tuple[str, ...]
    first_day: date
    last_day: date
    id: int | None = None
    """That of the stored step which this one changes."""


def usual_start(today: date) -> date:
    """Return today if it is a Monday, and else the next Monday."""
    return today + timedelta(days=-today.weekday() % 7)


def from_plan(plan: Plan, start: date, today: date) -> list[Step]:
    """Return a step for each week. One that starts after Wednesday has its test a week later."""
    _check_day(start, today)
    friday = start + timedelta(days=FRIDAY - start.weekday())
    if start.weekday() > _WEDNESDAY:
        friday += WEEK
    steps = []
    for name, postals in plan.steps.items():
        steps.append(Step(name, postals, start, friday))
        start, friday = friday + timedelta(days=3), friday + WEEK
    return steps


def checked(steps: Sequence[Step], today: date) -> list[Step]:
    """Return the steps with tidy names, or refuse the first thing that is wrong with them."""
    if not steps:
        raise Refusal("unit_empty")
    if len(steps) > MAX_STEPS:
        raise Refusal("unit_too_long", most=MAX_STEPS)
    steps = [replace(step, name=names.checked(step.name)) for step in steps]
    for index, step in enumerate(steps):
        if step.name.casefold() in (other.name.casefold() for other in steps[:index]):
            raise Refusal("step_name_twice", name=step.name)
        if not step.states:
            raise Refusal("step_empty", name=step.name)
        _check_day(step.first_day, today)
        _check_day(step.last_day, today)
        if step.last_day < step.first_day:
            raise Refusal("step_backward", name=step.name)
    for earlier, later in pairwise(steps):
        if later.first_day <= earlier.last_day:
            day = formats.day(earlier.last_day)
            raise Refusal("steps_overlap", earlier=earlier.name, later=later.name, day=day)
    return steps


def _check_day(day: date, today: date) -> None:
    if abs(day - today) > _MAX_DISTANCE:
        raise Refusal("unit_date_too_far", day=formats.day(day))


def slid(steps: Sequence[Step], index: int, today: date) -> list[Step]:
    """Return the steps with this one's test, and all after it, a week later.

    A step that has begun keeps its first day, so the class stays in it.
    """

    def later(step: Step, whole: bool) -> Step:
        first_day = step.first_day + WEEK if whole else step.first_day
        return replace(step, first_day=first_day, last_day=step.last_day + WEEK)

    lost = later(steps[index], whole=today < steps[index].first_day)
    return [*steps[:index], lost, *(later(step, whole=True) for step in steps[index + 1 :])]
