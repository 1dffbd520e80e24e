"""R17: keeping the stops that are on show apart from the questions that they would answer."""

from quizapp.lessons.road_trip import fuel, places, routing
from quizapp.lessons.road_trip.state import Driver, Phase, Stop, Trip, TripState, Truck

POSTCARD_SECONDS = 10
_NEARLY_THERE = 1.5
"""In units of a road's length: about as long as a question stays open."""


def arrival(trip: Trip, truck: Truck) -> Stop | None:
    """Return the postcard that is on show for a truck."""
    is_new = trip.phase is Phase.DRIVING and trip.elapsed - truck.arrived_at < POSTCARD_SECONDS
    return truck.postcards[-1] if truck.postcards and is_new else None


def on_show(trip: Trip, seat: int, driver: Driver) -> set[str]:
    """Return the states that a child can read about now, or soon will."""
    own, mine = trip.trucks[trip.team_of(seat)], routing.voted_for(trip, seat, driver)
    stops = [own.goal, *(stop for stop in own.options if stop.place.kind == places.CAPITAL)]
    stops.append(None if mine is None else own.options[mine])
    for truck in trip.trucks:
        stops.append(arrival(trip, truck))
        if truck.goal:
            to_go = (1 - truck.progress) * places.length(truck.start, truck.goal.place)
            stops.append(truck.goal if to_go <= _NEARLY_THERE else None)
    return {stop.place.postal for stop in stops if stop}


def is_pulling_in(trip: Trip, truck: Truck) -> bool:
    """Return whether a truck won a postcard at the latest tick."""
    return arrival(trip, truck) is not None and truck.arrived_at == trip.elapsed


def asked_about(state: TripState) -> set[str]:
    """Return the states that children at the wheel have questions open about."""
    drivers = fuel.at_the_wheel(state).values()
    return {driver.question.postal for driver in drivers if driver.question}
