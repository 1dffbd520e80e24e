"""The sets of states that a lesson's form offers: the class's regions, and a teacher's own."""

from collections.abc import Iterable, Mapping

from flask import has_request_context, request
from flask_babel import gettext

from quizapp.core import reviews, units
from quizapp.core.models import SchoolClass, StateSet
from quizapp.geography import states

Groups = dict[str, tuple[str, tuple[str, ...]]]
"""Each set's name and postal codes, by its value in the form."""


def on_offer(
    saved_sets: Iterable[StateSet] = (), school_class: SchoolClass | None = None
) -> Groups:
    """Return the sets to choose from. A unit's steps take the place of the five regions.

    One of the five that the request names is still offered, so that old links and forms work.
    """
    steps = [units.group_of(step) for step in school_class.unit_steps] if school_class else []
    named = _named_in_request()
    groups: Groups = {}
    if named == "all" or all(len(step.states) < len(states()) for step in steps):
        groups["all"] = (gettext("All"), tuple(states()))
    regions = [region for region in units.five_regions() if not steps or region.key == named]
    groups |= {group.key: (group.name, group.states) for group in (*steps, *regions)}
    return groups | {f"set-{s.id}": (s.name, tuple(s.postals.split())) for s in saved_sets}


def _named_in_request() -> str | None:
    """Return the set that the request names. A form that is posted without one means all 50."""
    if not has_request_context():
        return None
    if request.method == "POST":
        return request.form.get("states", request.args.get("states", "all"))
    return request.args.get("states")


def for_reviews(school_class: SchoolClass | None) -> Groups:
    """Return this week's states with some earlier ones, and all so far, once there are any."""
    step = school_class and units.current_step(school_class)
    if not (school_class and step and (earlier := units.earlier_states(school_class, step))):
        return {}
    mixed = gettext("%(step)s and some earlier states", step=units.step_name(step))
    return {
        "review": (mixed, reviews.states_for(school_class, step)),
        "so-far": (gettext("All so far"), (*earlier, *step.states)),
    }


def this_week(school_class: SchoolClass | None) -> str | None:
    """Return the key of the set that the class is learning now, if it is in a unit."""
    step = school_class and units.current_step(school_class)
    return units.group_of(step).key if step else None


def last_used(
    groups: Mapping[str, tuple[str, ...]], recent: Iterable[tuple[str, ...]]
) -> str | None:
    """Return the key of the first of the `recent` sets that is on offer. An empty one is all 50."""
    keys = {frozenset(postals): key for key, postals in groups.items()}
    return next(filter(None, (keys.get(frozenset(used or states())) for used in recent)), None)


def choices(groups: Groups) -> list[tuple[str, str]]:
    return [(str(key), f"{name} ({len(postals)})") for key, (name, postals) in groups.items()]
