"""What an answer is worth, and how the children's tanks set the trucks' speeds."""

from quizapp.lessons import teams
from quizapp.lessons.interface import Time
from quizapp.lessons.road_trip.state import Driver, Result, TripState

FUEL = {
    Result.RIGHT: 4,
    Result.WEAK_SPOT: 5,
    Result.PUT_RIGHT: 6,  # R5: with its miss, this is less than two right answers.
    Result.MISSED: 0,
    Result.GUESSED: 0,
    Result.LUCKY: 0,
}
TANK_ANSWERS = 8
FULL = 100
_RESTS_AFTER = {Time.USUAL: 45, Time.DOUBLE: 90, Time.UNLIMITED: 180}
"""Seconds with no answer."""


def level(driver: Driver) -> int:
    """R7: return how full a tank is. Right answers alone fill it, however long they took."""
    if not driver.tank:
        return 0
    return min(FULL, FULL * sum(driver.tank) // (FUEL[Result.RIGHT] * len(driver.tank)))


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
    trip = state.shared
    levels: list[list[int]] = [[] for _ in trip.trucks]
    for seat, driver in at_the_wheel(state).items():
        if driver.tank:
            levels[trip.team_of(seat)].append(level(driver))
    means = teams.scores([teams.Share(sum(tanks), len(tanks)) for tanks in levels])
    return [mean / FULL if any(tanks) else 0 for mean, tanks in zip(means, levels, strict=True)]
