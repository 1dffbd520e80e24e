"""The clock's tick, which moves every truck, and the finish."""

from dataclasses import replace

from quizapp.lessons.road_trip import fuel, places, routing
from quizapp.lessons.road_trip.state import Phase, Stop, Trip, TripState, Truck

TICK_SECONDS = 4
SECONDS_PER_LENGTH = 9
"""At full speed."""
_MAX_STRETCH_SECONDS = 90
_RACE_TAILWIND, _RACE_GAP = 0.35, 15
"""R13: the most that a tailwind adds to a speed, and how many stars behind it is that strong."""
_CLASS_TAILWIND, _CLASS_GAP = 0.35, 6
_CLASS_LEAD = 2
"""A class's tailwind aims this many stars past the goal, since it dies down as they catch up."""


def start(state: TripState, now: float) -> Trip:
    trip = state.shared
    voted = (replace(t, votes=v) for t, v in zip(trip.trucks, routing.tallies(state), strict=True))
    trucks = tuple(routing.set_off(trip, team, truck) for team, truck in enumerate(voted))
    return replace(trip, trucks=trucks, phase=Phase.DRIVING, ticked_at=now)


def tick(state: TripState, now: float) -> Trip:
    """Drive up to now. R16: time in which the server stood still is not counted."""
    trip = state.shared
    seconds = min(max(0, now - trip.ticked_at), 2 * TICK_SECONDS)
    counted = zip(trip.trucks, fuel.speeds(state), routing.tallies(state), strict=True)
    trucks = tuple(replace(truck, speed=speed, votes=votes) for truck, speed, votes in counted)
    return advance(replace(trip, trucks=trucks, ticked_at=now), seconds)


def advance(trip: Trip, seconds: float) -> Trip:
    """Move every truck at its speed for these seconds, and finish if the time is up."""
    seconds = min(seconds, trip.seconds_left)
    trip = replace(trip, elapsed=round(trip.elapsed + seconds, 3))
    winds = enumerate(zip(trip.trucks, _tailwinds(trip), strict=True))
    trucks = (_driven(trip, team, replace(t, tailwind=wind), seconds) for team, (t, wind) in winds)
    trip = replace(trip, trucks=tuple(trucks))
    return trip if trip.seconds_left else finish(trip)


def finish(trip: Trip) -> Trip:
    """R15: end the trip. Each truck earns the part of its last postcard that it drove."""
    trucks = (
        replace(t, last_stars=round(_on_the_way(trip, t)), was=t.progress) for t in trip.trucks
    )
    return replace(trip, trucks=tuple(trucks), phase=Phase.OVER, paused=False)


def is_home_stretch(trip: Trip) -> bool:
    return trip.seconds_left <= _stretch(trip)


def stars_for(trip: Trip, stop: Stop) -> int:
    """R14: return what a postcard is worth now."""
    return stop.stars * (2 if is_home_stretch(trip) else 1)


def _stretch(trip: Trip) -> float:
    return min(_MAX_STRETCH_SECONDS, trip.seconds / 4)


def _on_the_way(trip: Trip, truck: Truck) -> float:
    return truck.progress * stars_for(trip, truck.goal) if truck.goal else 0


def _tailwinds(trip: Trip) -> list[float]:
    """R13: help each truck by how far it is behind the leader, or behind the pace for its goal."""
    scores = [truck.stars + _on_the_way(trip, truck) for truck in trip.trucks]
    ahead, most, gap = max(scores), _RACE_TAILWIND, _RACE_GAP
    if trip.target:
        doubled = max(0, _stretch(trip) - trip.seconds_left)
        due = (trip.elapsed + doubled) / (trip.seconds + _stretch(trip))
        ahead, most, gap = (trip.target + _CLASS_LEAD) * due, _CLASS_TAILWIND, _CLASS_GAP
    return [round(most * min(1, max(0, ahead - score) / gap), 3) for score in scores]


def _driven(trip: Trip, team: int, truck: Truck, seconds: float) -> Truck:
    """R12: return a truck further on, with any new plates, and its postcard if it has arrived."""
    goal = truck.goal
    assert goal is not None
    whole_leg = SECONDS_PER_LENGTH * places.length(truck.start, goal.place)
    progress = min(1, truck.progress + truck.speed * (1 + truck.tailwind) * seconds / whole_leg)
    plates = dict.fromkeys((*truck.plates, *places.entered(truck.start, goal.place, progress)))
    truck = replace(truck, was=truck.progress, progress=round(progress, 4), plates=tuple(plates))
    if progress < 1:
        return truck
    postcards = (*truck.postcards, Stop(goal.place, stars_for(trip, goal)))
    return routing.set_off(trip, team, replace(truck, postcards=postcards, arrived_at=trip.elapsed))
