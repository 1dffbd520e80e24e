"""The sets of states that a class can print for."""

from flask_babel import gettext

from quizapp.core import access, class_regions, units
from quizapp.core.models import SchoolClass
from quizapp.core.units import StateGroup
from quizapp.geography import states

ALL = "all"


def on_offer(school_class: SchoolClass | None) -> list[StateGroup]:
    """Return the class's steps or regions, this week first, all 50, and the teacher's sets."""
    groups = class_regions.this_week_first(school_class)
    if all(len(group.states) < len(states()) for group in groups):
        groups.append(_all())
    return groups + class_regions.of_sets(access.teacher().state_sets)


def find(key: str, school_class: SchoolClass | None) -> StateGroup | None:
    """Return the set that a form names. The five regions and all 50 work in every class."""
    known = (*on_offer(school_class), *units.five_regions(), _all())
    return next((group for group in known if group.key == key), None)


def title(group: StateGroup) -> str:
    """Return the heading of a set's maps and cards."""
    if group.key == ALL:
        return "The United States"
    return f"The {group.name}" if group in units.five_regions() else group.name


def _all() -> StateGroup:
    return StateGroup(ALL, gettext("All 50 states"), tuple(states()))
