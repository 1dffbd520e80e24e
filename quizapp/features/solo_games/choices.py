"""What a child is offered: the sets of states, and the challenge to try next in each game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from flask_babel import gettext

from quizapp.core import class_regions, units
from quizapp.core.models import Student
from quizapp.core.units import StateGroup
from quizapp.features.solo_games.operations import challenge_key
from quizapp.geography import states
from quizapp.lessons.map_test.sheet import half_of
from quizapp.lessons.solo_games.lesson import SOLO_GAMES
from quizapp.lessons.solo_games.state import Result, Variant

ALL = "all"


@dataclass(frozen=True)
class Suggestion:
    game: str
    variant: Variant
    best: Result | None


def sets_for(student: Student, bests: Mapping[str, Result]) -> list[StateGroup]:
    """Return the class's weeks or regions, and all 50. The one to play now comes first.

    That is this week's, or outside a unit the first that the child has not had all right.
    """
    school_class = student.school_class
    everything = StateGroup(ALL, gettext("All 50 states"), tuple(states()))
    by_states: dict[frozenset[str], StateGroup] = {}
    for group in (*class_regions.this_week_first(school_class), everything):
        is_all = len(group.states) == len(states())
        by_states.setdefault(frozenset(group.states), everything if is_all else group)
    groups = list(by_states.values())
    if student.fewer_states:
        groups = [_halved(group, units.taught_apart(school_class)) for group in groups]
    if units.current_step(school_class) is None:
        groups.sort(key=lambda group: all(_is_perfect(s.best) for s in suggestions(group, bests)))
    return groups


def _halved(group: StateGroup, regions: list[tuple[str, ...]]) -> StateGroup:
    """Return the half that the child's map test asks. The whole country stays whole."""
    if len(group.states) == len(states()):
        return group
    return replace(group, states=tuple(sorted(half_of(group.states, regions))))


def suggestions(group: StateGroup, bests: Mapping[str, Result]) -> list[Suggestion]:
    """Return each game's easier variant until the child has had it all right, then its harder."""
    found = []
    for key, game in SOLO_GAMES.items():
        easier, harder = (
            Suggestion(key, variant, bests.get(challenge_key(key, variant, group.states)))
            for variant in game.variants
        )
        found.append(harder if _is_perfect(easier.best) else easier)
    return found


def _is_perfect(best: Result | None) -> bool:
    return best is not None and best.right == best.total
