"""What an answer is worth, and how the children's tanks set the trucks' speeds."""

from collections.abc import Mapping

from quizapp.lessons import teams
from quizapp.lessons.interface import Time
from quizapp.lessons.practice.memory import FULL_STRENGTH
from quizapp.lessons.road_trip.state import Driver, TripSettings, TripState

FOR_RIGHT, FOR_WEAK_SPOT = 4, 7
FOR_PUTTING_RIGHT = 1
"""R5: beyond what the first try was worth. The miss took a turn, which is worth far more."""
TANK_ANSWERS = 8
FULL = 100
_LOWEST_PAR, _PAR_SLOPE = 0.5, 1.5
_RESTS_AFTER = {Time.USUAL: 45, Time.DOUBLE: 90, Time.UNLIMITED: 180}
"""Seconds with no answer."""


def level(driver: Driver) -> int:
    """R7: return how full a tank is. It starts full, and right answers alone keep it so."""
    needed, unused = FOR_RIGHT * driver.par, TANK_ANSWERS - len(driver.tank)
    return min(FULL, int(FULL * (sum(driver.tank) / needed + unused) / TANK_ANSWERS))


def par(settings: TripSettings, strengths: Mapping[str, int]) -> float:
    """R7: return what a child is measured against, which is less the less they knew before."""
    known = sum(strengths.values()) / (FULL_STRENGTH * len(settings.postals) * len(settings.skills))
    return round(min(1, _LOWEST_PAR + _PAR_SLOPE * known), 2)


def at_the_wheel(state: TripState) -> dict[int, Driver]:
    """R8: return the seats that have answered, or been dealt a question, lately."""
    now = state.shared.elapsed
    return {
        seat: driver
        for seat, driver in state.seats.items()
        if (driver.question or driver.last)
        and now - driver.active_at <= _RESTS_AFTER[state.accommodations_of(seat).time]
    }


def speeds(state: TripState) -> list[float]:
    """R8: return each truck's speed, from 0 to 1: the mean of the tanks of those at its wheel."""
    trip, drivers = state.shared, at_the_wheel(state)
    # The class's first right answer starts every truck, as a big team would get its own sooner.
    if not any(any(driver.tank) for driver in drivers.values()):
        return [0] * len(trip.trucks)
    levels: list[list[int]] = [[] for _ in trip.trucks]
    for seat, driver in drivers.items():
        levels[trip.team_of(seat)].append(level(driver))
    means = teams.scores([teams.Share(sum(tanks), len(tanks)) for tanks in levels])
    return [
        round(mean / FULL, 3) if any(tanks) else 0
        for mean, tanks in zip(means, levels, strict=True)
    ]
