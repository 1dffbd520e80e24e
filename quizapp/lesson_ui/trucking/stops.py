"""The states that are lit, as a list: for a keyboard, a small screen or a screen reader."""

from dataclasses import dataclass

from flask_babel import gettext, ngettext

from quizapp.core.i18n.facts import states
from quizapp.geography import roads
from quizapp.lessons.trucking.views import TruckingLook


@dataclass(frozen=True)
class Stop:
    postal: str
    words: str
    to_go: int
    """Steps from here to the nearest goal."""


def listed(game: TruckingLook) -> list[Stop]:
    """The most useful first."""
    goals = _goals(game)
    found = (_stop(postal, goals) for postal in game.stops)
    return sorted(found, key=lambda stop: (stop.to_go, stop.words))


def _goals(game: TruckingLook) -> dict[str, str]:
    if cargo := game.trucks[game.player].cargo:
        return {cargo.destination: gettext("deliver!")}
    goals = {game.trucks[seat].at: gettext("swipe the cargo") for seat in game.stranded}
    for disc in game.fetchable:
        own = disc.owner == game.player
        goals[disc.at] = gettext("load your disc") if own else gettext("buy the disc")
    return goals


def _stop(postal: str, goals: dict[str, str]) -> Stop:
    name = states()[postal].name
    if postal in goals:
        return Stop(postal, f"{name}: {goals[postal]}", 0)
    if not goals:
        return Stop(postal, name, 1)
    goal = min(goals, key=lambda goal: roads.steps(postal, goal))
    steps, values = roads.steps(postal, goal), {"name": name, "goal": states()[goal].name}
    words = ngettext(
        "%(name)s (next to %(goal)s)", "%(name)s (%(num)s from %(goal)s)", steps, **values
    )
    return Stop(postal, words, steps)
