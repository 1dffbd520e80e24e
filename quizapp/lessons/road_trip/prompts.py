"""What each seat, the teacher and the clock may do in a Road Trip right now."""

from quizapp.lessons import asking
from quizapp.lessons.interface import CLOCK_PROMPT, SERVER_RESTARTED, TIME_OUT, Offer, Prompt
from quizapp.lessons.road_trip import routing
from quizapp.lessons.road_trip.state import Driver, Phase, Trip, TripState

MORE_MINUTES = ("1", "2")
_MAX_SECONDS = 60 * 60


def turn_id(driver: Driver) -> str:
    return f"{'question' if driver.question else 'next'}-{driver.answered + 1}"


def ballot(trip: Trip, team: int) -> Prompt | None:
    """R11: offer a vote, which nobody waits for."""
    if trip.phase is Phase.OVER or trip.paused:
        return None
    truck = trip.trucks[team]
    values = tuple(map(str, range(len(truck.options))))
    return Prompt(f"vote-{team}-{truck.leg}", (Offer("vote", values),), awaited=False)


def for_driver(state: TripState, seat: int) -> tuple[Prompt, ...]:
    trip, driver = state.shared, state.seats[seat]
    offers: tuple[Offer, ...] = (Offer("next"),)
    if driver.question:
        offer = asking.answer_offer(asking.as_asked(driver.question, state.accommodations_of(seat)))
        if trip.phase is Phase.OVER:  # R4: an answer that was still on its way is marked.
            return (Prompt(f"late-{turn_id(driver)}", (Offer("late", offer.values),), False),)
        offers = (offer, Offer("skip"))
    turn = Prompt(turn_id(driver), offers) if trip.is_running else None
    has_voted = routing.voted_for(trip, seat, driver) is not None
    return tuple(filter(None, (turn, None if has_voted else ballot(trip, trip.team_of(seat)))))


def step(trip: Trip) -> Prompt | None:
    """Return the prompt by which the teacher runs the trip."""
    if trip.phase is Phase.OVER:
        return None
    first = "next" if trip.phase is Phase.LOBBY else "resume" if trip.paused else "pause"
    return Prompt(f"step-{trip.presses}", (Offer(first), Offer("end")))


def more_time(trip: Trip) -> Prompt | None:
    if trip.phase is not Phase.DRIVING or trip.seconds >= _MAX_SECONDS:
        return None
    return Prompt(f"time-{trip.seconds}", (Offer("add_time", MORE_MINUTES),), awaited=False)


def for_teacher(trip: Trip) -> tuple[Prompt, ...]:
    return tuple(filter(None, (step(trip), more_time(trip))))


def for_clock(trip: Trip) -> tuple[Prompt, ...]:
    offers = (Offer(TIME_OUT), Offer(SERVER_RESTARTED))
    return (Prompt(CLOCK_PROMPT, offers, awaited=False),) if trip.is_running else ()
