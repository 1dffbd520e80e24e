"""A new trip: its trucks, and the goal for a class that drives one."""

from dataclasses import replace
from random import Random
from statistics import fmean

from quizapp.geography import states
from quizapp.lessons import teams
from quizapp.lessons.interface import Refusal
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.lessons.road_trip import driving, routing
from quizapp.lessons.road_trip.state import MAX_MINUTES, MIN_MINUTES, Phase, Trip, TripSettings

_REHEARSALS = 5
_PAR = 1.1
"""The goal, against a full tank and no votes. A class makes it up by its votes and the tailwind."""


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
    trip, count = replace(trip, lineup=lineup), lineup.count or 1
    if count == len(trip.trucks):
        return trip
    trucks = routing.parked(trip.settings.postals, count, Random(trip.seed))
    trip = replace(trip, trucks=trucks, target=0)
    return trip if lineup.count else replace(trip, target=_target(trip))


def _target(trip: Trip) -> int:
    """R18: return a goal that fits these states and minutes, by driving the trip a few times."""
    return round(_PAR * fmean(_rehearsed(replace(trip, seed=n)) for n in range(_REHEARSALS)))


def _rehearsed(trip: Trip) -> int:
    trip = replace(trip, trucks=(routing.set_off(trip, 0, replace(trip.trucks[0], speed=1)),))
    while trip.phase is not Phase.OVER:
        trip = driving.advance(trip, driving.TICK_SECONDS)
    return trip.trucks[0].stars
