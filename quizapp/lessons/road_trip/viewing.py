"""Building each viewer's view, field by field."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from quizapp.geography import states
from quizapp.lessons import asking, teams
from quizapp.lessons.road_trip import answering, dealing, driving, fuel, places, prompts, routing
from quizapp.lessons.road_trip.secrecy import arrival, asked_about, is_pulling_in
from quizapp.lessons.road_trip.state import Driver, Phase, Result, Stop, Trip, TripState, Truck
from quizapp.lessons.road_trip.views import (
    Ballot,
    DriverView,
    Flag,
    Option,
    Postcard,
    Progress,
    TeacherView,
    TripView,
    TruckView,
)

_NOTICEABLE_TAILWIND = 0.1
_STUCK_AFTER = 4
"""Answers in a row with no fuel."""


def for_projector(state: TripState) -> TripView:
    """R19: show the trucks, and nothing of any one child."""
    trip = state.shared
    view = _trip(trip, asked_about(state) if trip.phase is Phase.DRIVING else ())
    return replace(view, trucks=tuple(_answered(trip, truck) for truck in view.trucks))


def _answered(trip: Trip, truck: TruckView) -> TruckView:
    """R17: name a postcard after one tick. In a few states, somebody is always asked about it."""
    if truck.arrival is None or is_pulling_in(trip, trip.trucks[truck.team]):
        return truck
    return replace(truck, arrival=replace(truck.arrival, named=True))


def for_teacher(state: TripState) -> TeacherView:
    busy = fuel.at_the_wheel(state) if state.shared.is_running else None
    drivers = {
        seat: Progress(
            driver.answered,
            sum(driver.known.values()),
            driver.put_right,
            Flag.NONE if busy is None else _flag(driver) if seat in busy else Flag.IDLE,
        )
        for seat, driver in state.seats.items()
    }
    return TeacherView(for_projector(state), drivers)


def _flag(driver: Driver) -> Flag:
    if driver.last and driver.last.result in (Result.GUESSED, Result.LUCKY):
        return Flag.GUESSING
    return Flag.STUCK if driver.tank[-_STUCK_AFTER:] == (0,) * _STUCK_AFTER else Flag.NONE


def for_driver(state: TripState, seat: int) -> DriverView:
    """Show one child their own question and tank. It reads no other seat."""
    trip, driver, team = state.shared, state.seats[seat], state.shared.team_of(seat)
    is_over, last, goal = trip.phase is Phase.OVER, driver.last, trip.trucks[team].goal
    question = None if is_over else driver.question
    secret = [question.postal] if question else []
    coming = answering.worth(driver, dealing.topic_of(question))[0] if question else None
    cards = tuple(dict.fromkeys(map(dealing.state_of, driver.known)))
    return DriverView(
        trip=_trip(trip, secret),
        team=team,
        prompt=prompts.turn_id(driver),
        question=(
            asking.shown(question, state.accommodations_of(seat))
            if question and not trip.paused
            else None
        ),
        last=last,
        fuel_won=driver.tank[-1] if driver.tank else 0,
        second_try=coming is Result.PUT_RIGHT,
        tank=fuel.level(driver),
        answered=driver.answered,
        fuel=driver.fuel,
        put_right=driver.put_right,
        cards=cards if is_over else (),
        card_count=len(cards),
        new_card=_won_a_card(driver),
        heading_to=goal.place.name if goal and goal.place.postal not in secret else "",
        ballot=_ballot(trip, seat, driver, secret),
    )


def _won_a_card(driver: Driver) -> bool:
    if driver.last is None or not driver.last.result.is_right:
        return False
    postal = driver.last.question.postal
    return sum(n for topic, n in driver.known.items() if dealing.state_of(topic) == postal) == 1


def _ballot(trip: Trip, seat: int, driver: Driver, secret: Collection[str]) -> Ballot | None:
    team = trip.team_of(seat)
    if (prompt := prompts.ballot(trip, team)) is None:
        return None
    truck, mine = trip.trucks[team], routing.voted_for(trip, seat, driver)
    options = list(_trip(trip, ()).trucks[team].options)
    if mine is not None:
        place, votes = truck.options[mine].place, max(1, options[mine].votes)
        shown = None if place.postal in secret else place
        options[mine] = replace(options[mine], votes=votes, place=shown)
    return Ballot(prompt.id, tuple(options), None if mine is None else str(mine))


def _options(trip: Trip, truck: Truck) -> tuple[Option, ...]:
    return tuple(
        Option(
            str(n),
            stop.place.name,
            stop.place.kind,
            "" if stop.place.kind == places.CAPITAL else states()[stop.place.postal].name,
            driving.stars_for(trip, stop),
            truck.votes[n] if truck.votes else 0,
        )
        for n, stop in enumerate(truck.options)
    )


def _trip(trip: Trip, secret: Collection[str]) -> TripView:
    """Return the view of the trucks. All whose questions hide the same postcards share one."""
    won = (stop.place.postal for truck in trip.trucks for stop in truck.postcards)
    if (hidden := frozenset(secret).intersection(won)) not in trip.views:
        trip.views[hidden] = _new_trip(trip, hidden)
    view: TripView = trip.views[hidden]
    return view


def _new_trip(trip: Trip, secret: Collection[str]) -> TripView:
    ranks = teams.places(truck.stars for truck in trip.trucks)
    return TripView(
        settings=trip.settings,
        lineup=trip.lineup,
        phase=trip.phase,
        paused=trip.paused,
        seconds=trip.seconds,
        seconds_left=ceil(trip.seconds_left),
        home_stretch=trip.phase is Phase.DRIVING and driving.is_home_stretch(trip),
        target=trip.target,
        trucks=tuple(_truck(trip, team, rank, secret) for team, rank in enumerate(ranks)),
        step=prompts.step(trip),
        more_time=prompts.more_time(trip),
    )


def _truck(trip: Trip, team: int, rank: int, secret: Collection[str]) -> TruckView:
    def postcard(stop: Stop) -> Postcard:
        return Postcard(stop.place, stop.stars, stop.place.postal not in secret)

    truck, new = trip.trucks[team], arrival(trip, trip.trucks[team])
    # For one tick it is shown pulling in, though it has its next goal already.
    pulling_in = is_pulling_in(trip, truck)
    stops = truck.stops if pulling_in or not truck.goal else (*truck.stops, truck.goal.place)
    return TruckView(
        team=team,
        members=len(trip.lineup.members(team)),
        stars=truck.stars,
        place=rank,
        leg=len(stops) - 1,
        stops=stops,
        was=truck.was,
        progress=1 if pulling_in else truck.progress,
        heading_for=stops[-1].kind,
        stars_ahead=driving.stars_for(trip, truck.goal) if truck.goal else 0,
        speed=truck.speed,
        tailwind=truck.speed > 0 and truck.tailwind >= _NOTICEABLE_TAILWIND,
        plates=truck.plates,
        postcards=tuple(map(postcard, truck.postcards)),
        arrival=postcard(new) if new else None,
        last_stars=truck.last_stars,
        options=_options(trip, truck),
    )
