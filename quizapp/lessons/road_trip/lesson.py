"""Road Trip behind the Lesson interface."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from quizapp.lessons import asking, teams
from quizapp.lessons.interface import (
    SERVER_RESTARTED,
    TIME_OUT,
    Actor,
    MatchState,
    Move,
    MoveContext,
    Outcome,
    Prompt,
    Role,
)
from quizapp.lessons.own_pace import Arrival, OwnPaceLesson
from quizapp.lessons.road_trip import (
    answering,
    dealing,
    fuel,
    prompts,
    running,
    setting_up,
    viewing,
)
from quizapp.lessons.road_trip.driving import TICK_SECONDS
from quizapp.lessons.road_trip.state import (
    Driver,
    Phase,
    Trip,
    TripOutcome,
    TripSettings,
    TripState,
)

_SEATS_MOVES = {
    "next": answering.go_on,
    "answer": answering.answer,
    "skip": answering.answer,
    "late": answering.answer,
    "vote": answering.vote,
}
_OTHER_MOVES = {
    "next": running.start,
    "pause": running.pause,
    "resume": running.resume,
    "end": running.end,
    "add_time": running.add_time,
    TIME_OUT: running.time_out,
    SERVER_RESTARTED: running.restart,
}


class RoadTrip(OwnPaceLesson[TripSettings, Trip, Driver], teams.TeamLesson[Trip]):
    key = "road-trip"
    format = 1
    shared_type = Trip
    seat_type = Driver

    def set_up(self, settings: TripSettings, seats: int, context: MoveContext) -> TripState:
        trip = setting_up.new_trip(settings, seats, context.rng)
        return MatchState(trip, {seat: Driver() for seat in range(seats)})

    def late_seat(self, shared: Trip) -> Driver | None:
        return None if self.is_over(shared) else Driver()

    def arrive(
        self, state: TripState, seat: int, arrival: Arrival, context: MoveContext
    ) -> TripOutcome:
        """Take in a child's weak spots. `live/teams.py` then puts them on a team, if any."""
        trip = state.shared
        strengths = dealing.strengths(trip.settings, arrival)
        seats = {seat: Driver(strengths, par=fuel.par(trip.settings, strengths))}
        if trip.lineup.count:
            return Outcome(seats=seats)
        aboard = replace(trip, lineup=trip.lineup.with_seat(seat, 0))
        return Outcome(aboard, seats, quiet=self.has_begun(trip))  # Only the lobby lists riders.

    def lineup(self, shared: Trip) -> teams.Lineup:
        return shared.lineup

    def with_lineup(self, shared: Trip, lineup: teams.Lineup) -> Trip:
        return setting_up.with_lineup(shared, lineup)

    def prompts(self, state: TripState, actor: Actor) -> tuple[Prompt, ...]:
        if isinstance(actor, int):
            return prompts.for_driver(state, actor)
        if actor is Role.TEACHER:
            return prompts.for_teacher(state.shared)
        return prompts.for_clock(state.shared) if actor is Role.CLOCK else ()

    def step(self, shared: Trip) -> Prompt | None:
        return prompts.step(shared)

    def why_not_asked(self, shared: Trip) -> str:
        return "paused" if shared.paused else super().why_not_asked(shared)

    def apply(self, state: TripState, move: Move, context: MoveContext) -> TripOutcome:
        moves = _SEATS_MOVES if isinstance(move.by, int) else _OTHER_MOVES
        return moves[move.action](state, move, context)

    def view(self, state: TripState, viewer: Actor) -> object:
        if isinstance(viewer, int):
            return viewing.for_driver(state, viewer)
        return (viewing.for_teacher if viewer is Role.TEACHER else viewing.for_projector)(state)

    def has_begun(self, shared: Trip) -> bool:
        return shared.phase is not Phase.LOBBY

    def is_paused(self, shared: Trip) -> bool:
        return shared.paused

    def is_over(self, shared: Trip) -> bool:
        return shared.phase is Phase.OVER

    def points(self, state: TripState) -> Mapping[int, int]:
        """R19: give every child their truck's stars, so that no standing tells one from another."""
        trip = state.shared
        return {seat: trip.trucks[trip.team_of(seat)].stars for seat in state.seats}

    def bot(self, state: TripState, seat: int, rng: Random) -> Move:
        driver = state.seats[seat]
        if driver.question is None:
            return Move(seat, prompts.turn_id(driver), "next")
        question = asking.as_asked(driver.question, state.accommodations_of(seat))
        return Move(seat, prompts.turn_id(driver), "answer", asking.guess(question, rng))

    def forget(self, state: TripState, seat: int) -> TripOutcome:
        """Keep only the count, so that no later mark reuses a number."""
        return Outcome(seats={seat: Driver(answered=state.seats[seat].answered)})

    def deadline(self, shared: Trip) -> float | None:
        """Return when the trucks next move."""
        if not shared.is_running:
            return None
        return shared.ticked_at + min(TICK_SECONDS, shared.seconds_left)

    def time_ends(self, state: TripState, viewer: Actor) -> float | None:
        trip = state.shared
        return trip.ticked_at + trip.seconds_left if trip.is_running else None

    def hides_facts(self, shared: Trip) -> bool:
        return shared.phase is Phase.DRIVING
