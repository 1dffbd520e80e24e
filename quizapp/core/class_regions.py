"""The regions that a page shows: whose they are, and their names and colors."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from flask import g, has_app_context

from quizapp.core import return_to, units
from quizapp.core.models import SchoolClass, StateSet
from quizapp.core.units import StateGroup
from quizapp.geography import states

COLORS = (
    "purple", "orange", "green", "pink", "yellow",
    "teal", "tan", "blue", "red", "olive", "orchid", "slate",
)  # fmt: skip
"""Each is a class in css/4-board.css. The first five are those of the five regions, in order."""


@dataclass(frozen=True)
class ColoredRegion(StateGroup):
    color: str


def viewed_class() -> SchoolClass | None:
    """Return the class whose regions this page follows.

    It is a student's own, or the one that the view opened with `access.own_class`, or the one that
    the teacher came from, or else their latest.
    """
    sign_in = g.get("sign_in") if has_app_context() else None
    if sign_in and sign_in.student:
        theirs: SchoolClass = sign_in.student.school_class
        return theirs
    opened: SchoolClass | None = g.get("school_class") if has_app_context() else None
    if opened or not sign_in:
        return opened
    in_use = (one for one in sign_in.teacher.taught if not one.archived)
    return return_to.came_from() or max(in_use, key=lambda one: one.id, default=None)


def this_week_first(school_class: SchoolClass | None) -> list[StateGroup]:
    """Return the steps of the class's unit, with this week's first, or else the five regions."""
    if not school_class or not school_class.unit_steps:
        return units.five_regions()
    now = units.current_step(school_class)
    return [*map(units.group_of, sorted(school_class.unit_steps, key=lambda step: step is not now))]


def of_sets(saved: Iterable[StateSet]) -> list[StateGroup]:
    return [StateGroup(f"set-{one.id}", one.name, tuple(one.postals.split())) for one in saved]


def region_of(postal: str) -> str | None:
    """Return the name of a state's region in the viewed class, if it is in one."""
    return next((one.name for one in units.regions(viewed_class()) if postal in one.states), None)


def colored(regions: list[StateGroup]) -> list[ColoredRegion]:
    """Give each region a color: that of the one of the five that it most resembles, if it is free.

    Colors are shared only when they run out, and then not by neighbors.
    """
    usual = dict(zip(COLORS, units.five_regions(), strict=False))
    pairs = [(region, color) for region in regions for color in usual]
    colors: dict[str, str] = {}
    for region, color in sorted(pairs, key=lambda pair: -_likeness(pair[0], usual[pair[1]])):
        is_free = region.key not in colors and color not in colors.values()
        if is_free and _likeness(region, usual[color]):
            colors[region.key] = color
    for region in (one for one in regions if one.key not in colors):
        around = {other for postal in region.states for other in states()[postal].neighbours}
        beside = {colors.get(one.key) for one in regions if around & {*one.states}}
        used = Counter(colors.values())
        colors[region.key] = min(COLORS, key=lambda color: (color in beside, used[color]))
    return [ColoredRegion(one.key, one.name, one.states, colors[one.key]) for one in regions]


def _likeness(one: StateGroup, other: StateGroup) -> float:
    return len({*one.states} & {*other.states}) / len({*one.states, *other.states})


def on_the_map() -> list[ColoredRegion]:
    """Return the viewed class's regions."""
    return colored(units.regions(viewed_class()))


def state_colors() -> dict[str, str]:
    """Return the color of each state that is in one of the viewed class's regions."""
    return {postal: region.color for region in on_the_map() for postal in region.states}
