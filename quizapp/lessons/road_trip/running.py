"""The teacher's and the clock's moves (R16)."""

from dataclasses import replace

from quizapp.lessons import teams
from quizapp.lessons.interface import Event, Move, MoveContext, Outcome
from quizapp.lessons.road_trip import driving
from quizapp.lessons.road_trip.state import Phase, Trip, TripOutcome, TripState


def start(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    trip = replace(state.shared, lineup=teams.evened(state.shared.lineup, context.last_seen))
    return _pressed(driving.start(replace(state, shared=trip), context.now), "started")


def pause(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    trip = driving.tick(state, context.now)
    return _pressed(replace(trip, paused=trip.phase is Phase.DRIVING), "paused")


def resume(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    return _pressed(replace(state.shared, paused=False, ticked_at=context.now), "resumed")


def end(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    trip = driving.tick(state, context.now) if state.shared.is_running else state.shared
    return _pressed(driving.finish(trip), "ended")


def add_time(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    return Outcome(replace(state.shared, seconds=state.shared.seconds + 60 * int(move.value)))


def time_out(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    """Move the trucks. Children's screens are drawn again only if there is news for them."""
    trip = driving.tick(state, context.now)
    return Outcome(trip, quiet=_news(trip) == _news(state.shared))


def restart(state: TripState, move: Move, context: MoveContext) -> TripOutcome:
    return Outcome(replace(state.shared, ticked_at=context.now))


def _pressed(trip: Trip, event: str) -> TripOutcome:
    return Outcome(replace(trip, presses=trip.presses + 1), events=(Event(event),))


def _news(trip: Trip) -> tuple[object, ...]:
    return trip.phase, driving.is_home_stretch(trip), [truck.leg for truck in trip.trucks]
