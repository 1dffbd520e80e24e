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
    """R4: judge and mark an answer or a skip. A right one is followed by the next question."""
    trip, seat = state.shared, int(move.by)
    driver, accommodations = state.seats[seat], state.accommodations_of(seat)
    assert driver.question is not None
    question = asking.as_asked(driver.question, accommodations)
    judged, verdict, quick = asking.Judged("", False), Verdict.UNANSWERED, False
    if move.action != "skip":
        judged = asking.judge(question, move.value, trip.settings.spelling_counts, accommodations)
        verdict = Verdict.RIGHT if judged.right else Verdict.WRONG
        quick = context.now - driver.asked_at < READING_SECONDS
    result = _result(driver, dealing.topic_of(question), judged.right, quick)
    driver = _after(driver, Answered(question, judged.text, result, judged.misspelt))
    driver = replace(driver, active_at=trip.elapsed)
    mark = Marked(seat, driver.answered, question, judged.text, verdict, context.now)
    if judged.right and trip.is_running:
        driver = _dealt(trip, seat, driver, context)
    return Outcome(seats={seat: driver}, marks=(mark,))


def vote(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    trip, seat = state.shared, int(move.by)
    team = trip.team_of(seat)
    cast = (team, trip.trucks[team].leg, int(move.value))
    return Outcome(seats={seat: replace(state.seats[seat], vote=cast)})


def worth(driver: Driver, topic: str) -> tuple[Result, int]:
    """R5: return what a right answer on a topic would be, and its fuel."""
    if miss := _miss(driver, topic):
        return Result.PUT_RIGHT if miss.worth > fuel.FOR_RIGHT else Result.RIGHT, miss.worth
    # A miss is either waiting or known, so no miss can make a weak spot.
    if topic not in driver.known and driver.strengths.get(topic, 0) < RECALLED:
        return Result.WEAK_SPOT, fuel.FOR_WEAK_SPOT
    return Result.RIGHT, fuel.FOR_RIGHT


def _miss(driver: Driver, topic: str) -> Miss | None:
    return next((miss for miss in driver.misses if miss.topic == topic), None)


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
    return worth(driver, topic)[0]


def _after(driver: Driver, last: Answered) -> Driver:
    """Return the seat with an answer taken in: its fuel, its strength, and any miss."""
    topic, count = dealing.topic_of(last.question), driver.answered + 1
    was_missed, (_, at_stake) = _miss(driver, topic) is not None, worth(driver, topic)
    misses, known = tuple(miss for miss in driver.misses if miss.topic != topic), driver.known
    strength = driver.strengths.get(topic, 0)
    won = at_stake if last.result.is_right and last.result is not Result.LUCKY else 0
    if last.result.is_right:
        known = {**known, topic: known.get(topic, 0) + 1}
        if not was_missed:  # R2: what they were just told has yet to be learned.
            strength = min(FULL_STRENGTH, strength + dealing.RUNG)
    else:
        if last.result is Result.GUESSED:
            at_stake = fuel.FOR_RIGHT
        elif not was_missed:
            at_stake += fuel.FOR_PUTTING_RIGHT
        wait = COMES_BACK_AFTER * (2 if was_missed else 1)  # R3: or a few would be all they saw.
        misses += (Miss(topic, count + wait, at_stake),)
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
