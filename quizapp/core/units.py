"""Reading a class's unit: which step it is in, and which states came before."""

from dataclasses import dataclass
from datetime import date

from flask_babel import gettext

from quizapp.core import school_time
from quizapp.core.i18n.labels import REGION_NAMES
from quizapp.core.models import SchoolClass, UnitStep
from quizapp.core.unit_plans import STEP_NAMES
from quizapp.geography import states


@dataclass(frozen=True)
class StateGroup:
    """A named set of states. `key` is its value in forms and URLs."""

    key: str
    name: str
    states: tuple[str, ...]


def today(school_class: SchoolClass) -> date:
    return school_time.today(school_class.teacher.zone)


def current_step(school_class: SchoolClass, day: date | None = None) -> UnitStep | None:
    """Return this week's step, or None if the class has no unit or it is over.

    A step lasts until the next begins, and the first also stands for the days before it.
    """
    steps, day = school_class.unit_steps, day or today(school_class)
    if not steps or day > steps[-1].last_day:
        return None
    return next((step for step in reversed(steps) if step.first_day <= day), steps[0])


def find_step(school_class: SchoolClass, step_id: int | None) -> UnitStep | None:
    return next((step for step in school_class.unit_steps if step.id == step_id), None)


def earlier_states(school_class: SchoolClass, step: UnitStep) -> tuple[str, ...]:
    """Return the states of the steps before this one that are not in it, in the order taught."""
    before = (s for s in school_class.unit_steps if s.first_day < step.first_day)
    return tuple(dict.fromkeys(p for s in before for p in s.states if p not in step.states))


def all_states(school_class: SchoolClass) -> tuple[str, ...]:
    """Return the unit's states, in the order taught."""
    return tuple(dict.fromkeys(p for step in school_class.unit_steps for p in step.states))


def group_of(step: UnitStep) -> StateGroup:
    return StateGroup(f"step-{step.id}", step_name(step), step.states)


def step_name(step: UnitStep) -> str:
    """Return the step's name, translated if it is still a ready-made one."""
    return gettext(step.name) if step.name in STEP_NAMES else step.name


def five_regions() -> list[StateGroup]:
    """Return the regions of a class that has no unit."""
    return [
        StateGroup(region, str(name), tuple(p for p, s in states().items() if s.region is region))
        for region, name in REGION_NAMES.items()
    ]


def taught_apart(school_class: SchoolClass) -> list[tuple[str, ...]]:
    """Return the states of each of the unit's regions. A class with no unit has none."""
    steps = school_class.unit_steps
    has_regions = any(len(step.states) < len(states()) for step in steps)
    return [region.states for region in regions(school_class)] if has_regions else []


def regions(school_class: SchoolClass | None) -> list[StateGroup]:
    """Return the class's regions, in the order taught. No state is in two, and some may be in none.

    A state belongs to the smallest step that has it, so a week of review makes no region.
    """
    every = school_class.unit_steps if school_class else []
    steps = [step for step in every if len(step.states) < len(states())]
    if not steps:
        return five_regions()
    smallest_last = sorted(steps, key=lambda step: len(step.states))[::-1]
    home = {postal: step for step in smallest_last for postal in step.states}
    own = ((group_of(s), tuple(p for p in s.states if home[p] is s)) for s in steps)
    return [StateGroup(group.key, group.name, postals) for group, postals in own if postals]
