"""A child's moves. Each changes only their own seat."""

from dataclasses import replace
from random import Random

from quizapp.lessons import asking
from quizapp.lessons.interface import Marked, Move, MoveContext, Outcome, Verdict
from quizapp.lessons.practice.memory import FULL_STRENGTH, RECALLED
from quizapp.lessons.road_trip import dealing, fuel, secrecy
from quizapp.lessons.road_trip.state import (
    Answered,
    Driver,
    Miss,
    Result,
    Trip,
    TripOutcome,
    TripState,
)

READING_SECONDS = 2.0
"""R6: an answer that comes sooner after its question was dealt may be a guess."""
COMES_BACK_AFTER = 3
_RECENT = 6


def go_on(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    """Deal the first question, or the one after a miss."""
    seat = int(move.by)
    return Outcome(seats={seat: _dealt(state.shared, seat, state.seats[seat], context)})


def answer(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    """R4: judge and mark an answer. After a right one, the next question comes at once."""
    trip, seat = state.shared, int(move.by)
    driver, accommodations = state.seats[seat], state.accommodations_of(seat)
    assert driver.question is not None
    question = asking.as_asked(driver.question, accommodations)
    judged = asking.judge(question, move.value, trip.settings.spelling_counts, accommodations)
    quick = context.now - driver.asked_at < READING_SECONDS
    result = _result(driver, dealing.topic_of(question), judged.right, quick)
    driver = _after(driver, Answered(question, judged.text, result, judged.misspelt))
    driver = replace(driver, active_at=trip.elapsed)
    verdict = Verdict.RIGHT if judged.right else Verdict.WRONG
    mark = Marked(seat, driver.answered, question, judged.text, verdict, context.now)
    if judged.right and trip.is_running:
        driver = _dealt(trip, seat, driver, context)
    return Outcome(seats={seat: driver}, marks=(mark,))


def vote(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    trip, seat = state.shared, int(move.by)
    team = trip.team_of(seat)
    cast = (team, trip.trucks[team].leg, int(move.value))
    return Outcome(seats={seat: replace(state.seats[seat], vote=cast)})


def is_second_try(driver: Driver, topic: str) -> bool:
    """R5: return whether a right answer would put a miss right. A guess leaves none to put."""
    return any(miss.topic == topic and not miss.guessed for miss in driver.misses)


def _dealt(trip: Trip, seat: int, driver: Driver, context: MoveContext) -> Driver:
    # `context.rng` follows the prompt alone, and would give neighbors the same questions.
    rng = Random(f"{trip.seed}:seat:{seat}:{driver.answered}")
    question = dealing.deal(trip.settings, driver, secrecy.on_show(trip, seat, driver), rng)
    return replace(driver, question=question, asked_at=context.now, active_at=trip.elapsed)


def _result(driver: Driver, topic: str, right: bool, quick: bool) -> Result:
    if not right:
        return Result.GUESSED if quick else Result.MISSED
    if quick and driver.last and driver.last.result in (Result.GUESSED, Result.LUCKY):
        return Result.LUCKY
    if is_second_try(driver, topic):
        return Result.PUT_RIGHT
    # Only the first look at a topic can be a weak spot, so that no miss makes one.
    seen = topic in driver.known or any(miss.topic == topic for miss in driver.misses)
    weak = driver.strengths.get(topic, 0) < RECALLED
    return Result.WEAK_SPOT if weak and not seen else Result.RIGHT


def _after(driver: Driver, last: Answered) -> Driver:
    """Return the seat with an answer taken in: its fuel, its strength, and any miss."""
    topic, won, count = dealing.topic_of(last.question), fuel.FUEL[last.result], driver.answered + 1
    misses, known = tuple(miss for miss in driver.misses if miss.topic != topic), driver.known
    was_missed, strength = len(misses) < len(driver.misses), driver.strengths.get(topic, 0)
    if last.result.is_right:
        known = {**known, topic: known.get(topic, 0) + 1}
        if not was_missed:  # R2: what they were just told has yet to be learned.
            strength = min(FULL_STRENGTH, strength + dealing.RUNG)
    else:
        misses += (Miss(topic, count + COMES_BACK_AFTER, last.result is Result.GUESSED),)
        strength = dealing.RUNG if strength >= RECALLED else 0
    return replace(
        driver,
        strengths={**driver.strengths, topic: strength},
        answered=count,
        question=None,
        last=last,
        tank=(*driver.tank, won)[-fuel.TANK_ANSWERS :],
        recent=(*driver.recent, topic)[-_RECENT:],
        misses=misses,
        known=known,
        fuel=driver.fuel + won,
        put_right=driver.put_right + (last.result is Result.PUT_RIGHT),
    )
