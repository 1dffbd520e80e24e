"""The stops that a team may choose from, its vote, and setting off."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from quizapp.geography import roads, states
from quizapp.lessons.road_trip import places
from quizapp.lessons.road_trip.places import Place
from quizapp.lessons.road_trip.state import Driver, Stop, Trip, TripState, Truck

OPTIONS = 3
_EXTRA_STARS = (0, 1, 2, 3)
"""R10: what a postcard has beyond its road's length. No two options get the same."""
_STARS_PER_TAILWIND = 6
"""R13: speed alone cannot make up for a class's poor votes."""
_CAPITAL_WEIGHT = 2
"""A state has two landmarks, so half of the stops are capitals."""


def parked(postals: Sequence[str], count: int, rng: Random) -> tuple[Truck, ...]:
    """Return trucks in different capitals while those last, and on the mainland if any is."""
    homes = [postal for postal in postals if states()[postal].neighbours] or list(postals)
    rng.shuffle(homes)
    starts = (Place(homes[team % len(homes)]) for team in range(count))
    return tuple(
        Truck(home, options(postals, home, [home], rng), plates=(home.postal,)) for home in starts
    )


def options(
    postals: Sequence[str], start: Place, visited: Collection[Place], rng: Random
) -> tuple[Stop, ...]:
    """R10: draw stops that are new and within reach, at different distances if there are such."""
    borders = {postal: roads.steps(start.postal, postal) for postal in postals}
    left = [place for place in places.places_in(postals) if place != start]
    new = [place for place in left if place not in visited]
    chosen: list[Place] = []
    while len(chosen) < min(OPTIONS, len(left)):
        pool = [p for p in new if p not in chosen] or [p for p in left if p not in chosen]
        pool = [p for p in pool if borders[p.postal] <= places.MAX_BORDERS] or pool
        taken = {borders[place.postal] for place in chosen}
        pool = [p for p in pool if borders[p.postal] not in taken] or pool
        chosen += rng.choices(pool, [_CAPITAL_WEIGHT if p.landmark is None else 1 for p in pool])
    rng.shuffle(chosen)
    extras = rng.sample(_EXTRA_STARS, len(chosen))
    return tuple(
        Stop(place, places.length(start, place) + extra)
        for place, extra in zip(chosen, extras, strict=True)
    )


def voted_for(trip: Trip, seat: int, driver: Driver) -> int | None:
    """Return a child's choice on the ballot that their team has now."""
    team = trip.team_of(seat)
    if driver.vote is None or driver.vote[:2] != (team, trip.trucks[team].leg):
        return None
    return driver.vote[2]


def tallies(state: TripState) -> list[tuple[int, ...]]:
    """Return each team's votes for each of its options."""
    trip = state.shared
    counts = [[0] * len(truck.options) for truck in trip.trucks]
    for seat, driver in state.seats.items():
        if (option := voted_for(trip, seat, driver)) is not None:
            counts[trip.team_of(seat)][option] += 1
    return list(map(tuple, counts))


def set_off(trip: Trip, team: int, truck: Truck) -> Truck:
    """R11: send a truck to the stop that its votes pick, and open the next vote."""
    rng = Random(f"{trip.seed}:team:{team}:{truck.leg}")
    weights = truck.votes if any(truck.votes) else (1,) * len(truck.options)
    # A big team's majority is wiser than a small one's, so in a race every vote is one ticket.
    if len(trip.trucks) == 1:
        weights = tuple(votes == max(weights) for votes in weights)
    (goal,) = rng.choices(truck.options, weights)
    if trip.target:
        goal = replace(goal, stars=goal.stars + round(_STARS_PER_TAILWIND * truck.tailwind))
    ahead = options(trip.settings.postals, goal.place, {*truck.stops, goal.place}, rng)
    return replace(truck, goal=goal, options=ahead, votes=(), leg=truck.leg + 1, progress=0)
