"""What the map shows during a Road Trip: a child's question, or the trucks."""

from dataclasses import dataclass
from itertools import pairwise

from quizapp.core.assets import asset
from quizapp.core.database.cache import get_or_set
from quizapp.geography.shapes import Point
from quizapp.lesson_ui.interface import Shown
from quizapp.lesson_ui.quiz import scenes
from quizapp.lesson_ui.road_trip import crews
from quizapp.lessons.road_trip import places
from quizapp.lessons.road_trip.places import Place
from quizapp.lessons.road_trip.state import Phase
from quizapp.lessons.road_trip.views import DriverView, TripView


@dataclass(frozen=True)
class Leg:
    way: tuple[str, ...]
    """The states that it passes through, in order."""
    start: Point
    end: Point


@dataclass(frozen=True)
class Truck:
    team: int
    color: str
    drawing: str
    emblem: str
    """This and `drawing` are the URLs of SVG symbols."""
    home: Point
    legs: tuple[Leg, ...]
    driven: float
    """How many of its legs are behind it."""
    plates: tuple[str, ...]
    tailwind: bool


@dataclass(frozen=True)
class Roads:
    """The trucks on a map that names no state, since any name could answer somebody's question."""

    trucks: tuple[Truck, ...]
    focus: tuple[str, ...]
    moving: bool
    over: bool
    own: int | None = None
    """The viewer's team."""
    chosen: Leg | None = None
    """The road that the viewer has voted for."""
    place_names: tuple[str, ...] = scenes.SAFE_PLACE_NAMES


@dataclass(frozen=True)
class TripScene(scenes.Scene):
    """A question's map, if it `asks`. Otherwise, and at a pit stop, the board shows the `roads`."""

    asks: bool = False
    roads: Roads | None = None


def scene(shown: Shown) -> TripScene | None:
    view = shown.view
    if isinstance(view, DriverView):
        return None if view.trip.phase is Phase.OVER else _for_driver(view, shown)
    if not isinstance(view, TripView) or view.phase is Phase.LOBBY:
        return None
    return TripScene(labels=False, roads=_roads(view, shown))


def _for_driver(view: DriverView, shown: Shown) -> TripScene:
    options = view.ballot.options if view.ballot else ()
    voted = next((option.place for option in options if option.place), None)
    # While the truck pulls in, the stop from which that road starts is not on the map yet.
    chosen = _leg(view.truck.stops[-1], voted) if voted and view.truck.progress < 1 else None
    roads = _roads(view.trip, shown, view.team, chosen)
    if asked := scenes.about(view.trip.settings.states, _question(view)):
        return TripScene(**vars(asked), asks=True, roads=roads)
    return TripScene(labels=False, roads=roads)


def _question(view: DriverView) -> scenes.Scene | None:
    if view.question:
        return scenes.asked(view.question, view.prompt, final=True)
    if view.last and not view.last.result.is_right and not view.trip.paused:
        return scenes.answered(view.last.question, view.last.given)
    return None


def _roads(
    trip: TripView, shown: Shown, own: int | None = None, chosen: Leg | None = None
) -> Roads:
    driven = [(t.stops, t.progress, t.plates, t.tailwind, t.stars) for t in trip.trucks]
    version = driven, trip.settings, trip.lineup, shown.players
    trucks, focus = get_or_set(_trucks, lambda: _trucks(trip, shown), version)
    focus = {*focus, *chosen.way} if chosen else focus
    moving = trip.phase is Phase.DRIVING and not trip.paused
    return Roads(trucks, tuple(sorted(focus)), moving, trip.phase is Phase.OVER, own, chosen)


def _trucks(trip: TripView, shown: Shown) -> tuple[tuple[Truck, ...], set[str]]:
    """Return the trucks, which are the same on every screen, and the states to keep in view."""
    trucks = tuple(map(_truck, crews.on_the_road(trip, shown.players)))
    ways = (postal for truck in trucks for leg in truck.legs for postal in leg.way)
    homes = (truck.stops[0].postal for truck in trip.trucks)
    return trucks, {*trip.settings.postals, *homes, *ways}


def _truck(crew: crews.Crew) -> Truck:
    truck = crew.truck
    legs = tuple(_leg(*ends) for ends in pairwise(truck.stops))
    return Truck(
        team=truck.team,
        color=crew.team.color,
        drawing=f"{asset(f'art/truck-{crew.model}.svg')}#truck",
        emblem=f"{asset('art/emblems.svg')}#{crew.team.shape}",
        home=truck.stops[0].at,
        legs=legs,
        driven=round(len(legs) - 1 + truck.progress, 3) if legs else 0,
        plates=truck.plates,
        tailwind=truck.tailwind,
    )


def _leg(start: Place, goal: Place) -> Leg:
    return Leg(places.road(start, goal), start.at, goal.at)
