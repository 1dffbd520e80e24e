"""Which states a tour is of. Its address says, with the quiz form's `states` and `pick`."""

from collections.abc import Iterable
from dataclasses import dataclass

from flask_babel import gettext
from werkzeug.datastructures import MultiDict

from quizapp.core import class_regions, units
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import SchoolClass, StateSet
from quizapp.core.units import StateGroup
from quizapp.features.tour import route
from quizapp.geography import states
from quizapp.lesson_ui import state_groups
from quizapp.lessons.interface import Refusal

ALL = "all"

add_messages(
    unknown_tour=N_("We cannot find that tour. Pick one of these."),
    unknown_postal=N_("A tour's address names its states by two letters, such as TX,OK."),
)


@dataclass(frozen=True)
class Choice:
    title: str
    postals: tuple[str, ...]  # In walking order.
    regions: list[StateGroup]  # The class's.
    is_this_week: bool = False


def on_offer(
    saved: Iterable[StateSet] = (), school_class: SchoolClass | None = None
) -> dict[str, Choice]:
    """Return the class's steps or regions, the `saved` sets and all the states, by `states`."""
    regions, now = units.regions(school_class), state_groups.this_week(school_class)
    groups = [*class_regions.this_week_first(school_class), *class_regions.of_sets(saved)]
    choices = {
        str(one.key): Choice(one.name, route.in_order(one.states), regions, one.key == now)
        for one in groups
    }
    steps = school_class.unit_steps if school_class else []
    if not any(len(step.states) == len(states()) for step in steps):
        choices[ALL] = _of(tuple(states()), regions)
    return choices


def from_query(
    args: MultiDict[str, str],
    saved: Iterable[StateSet] = (),
    school_class: SchoolClass | None = None,
) -> Choice:
    """Return the tour that a query string asks for, or raise a Refusal that says what is wrong.

    The five regions' addresses work in every class.
    """
    regions = units.regions(school_class)
    if "pick" not in args:
        known = on_offer() | {ALL: _of(tuple(states()), regions)} | on_offer(saved, school_class)
        found = known.get(args.get("states", ALL))
        if found is None:
            raise Refusal("unknown_tour")
        return found
    picked = set(" ".join(args.getlist("pick")).upper().replace(",", " ").split())
    if not picked:
        raise Refusal("no_states")
    if not picked <= states().keys():
        raise Refusal("unknown_postal")
    return _of(tuple(picked), regions)


def _of(postals: tuple[str, ...], regions: list[StateGroup]) -> Choice:
    named = (region.name for region in regions if {*region.states} == {*postals})
    is_all = len(postals) == len(states())
    title = gettext("The whole country") if is_all else next(named, gettext("Our tour"))
    return Choice(title, route.in_order(postals), regions)
