"""A new trip: its trucks, and the goal for a class that drives one."""

from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean

from quizapp.geography import states
from quizapp.lessons import teams
from quizapp.lessons.interface import Refusal
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.road_trip import driving, places, routing
from quizapp.lessons.road_trip.state import (
    MAX_MINUTES,
    MIN_MINUTES,
    Phase,
    Trip,
    TripSettings,
    Truck,
)

_REHEARSED_SECONDS = 30 * 60


def new_trip(settings: TripSettings, seats: int, rng: Random) -> Trip:
    known = {*settings.states} <= states().keys() and {*settings.skills} <= {*UNIT_SKILLS}
    if not (known and settings.skills and MIN_MINUTES <= settings.minutes <= MAX_MINUTES):
        raise Refusal("not_offered")
    lineup = teams.Lineup(team_of=dict.fromkeys(range(seats), 0))
    if settings.teams not in (0, 1):
        lineup = teams.new_lineup(settings.teams, settings.kept_teams, seats)
    return with_lineup(
        Trip(settings, rng.getrandbits(48), lineup, (), 60 * settings.minutes), lineup
    )


def with_lineup(trip: Trip, lineup: teams.Lineup) -> Trip:
    """Return the trip with these teams, and with new trucks if their number has changed."""
    if not lineup.count:
        lineup = teams.Lineup(team_of=dict.fromkeys((*trip.lineup.team_of, *lineup.team_of), 0))
    trip, count = replace(trip, lineup=lineup), lineup.count or 1
    if count == len(trip.trucks):
        return trip
    trucks = routing.parked(trip.settings.postals, count, Random(trip.seed))
    trip = replace(trip, trucks=trucks, target=0)
    return trip if lineup.count else replace(trip, target=_target(trip))


def _target(trip: Trip) -> int:
    """R18: return the stars that a full tank and good votes win, by driving the trip itself."""
    seeds = range(ceil(_REHEARSED_SECONDS / trip.seconds))
    return round(fmean(_rehearsed(replace(trip, seed=seed)) for seed in seeds))


def _rehearsed(trip: Trip) -> int:
    truck = routing.set_off(trip, 0, _well_voted(replace(trip.trucks[0], speed=1)))
    while trip.phase is not Phase.OVER:
        voted = truck if truck.votes else _well_voted(truck)
        trip = driving.advance(replace(trip, trucks=(voted,)), driving.TICK_SECONDS)
        (truck,) = trip.trucks
    return truck.stars


def _well_voted(truck: Truck) -> Truck:
    start = truck.goal.place if truck.goal else truck.home
    best = max(truck.options, key=lambda stop: stop.stars / places.length(start, stop.place))
    return replace(truck, votes=tuple(int(stop is best) for stop in truck.options))
