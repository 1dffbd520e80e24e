"""Each truck as the screens show it: with its team's look, and the children who ride in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from flask_babel import gettext

from quizapp.core.avatars import DEFAULT_TRUCK
from quizapp.core.database.cache import get_or_set
from quizapp.core.i18n import languages
from quizapp.lesson_ui.interface import Player
from quizapp.lesson_ui.teams import wording
from quizapp.lessons.road_trip.views import Postcard, TripView, TruckView
from quizapp.lessons.teams import Lineup

_PODIUM_PLACES = 3


@dataclass(frozen=True)
class Crew:
    team: wording.Team
    truck: TruckView
    model: str
    """The key of the truck's drawing."""
    riders: tuple[Player, ...]


@dataclass(frozen=True)
class Winner:
    place: int
    name: str
    score: str
    crew: Crew


def crew(trip: TripView, players: Mapping[int, Player], number: int) -> Crew:
    """Return one team's crew. The trucks that its children have chosen take turns, a leg each."""
    truck, lineup, key = trip.trucks[number], trip.lineup, (_riding, number, languages.current())
    riding = partial(_riding, lineup, players, number)
    team, riders, models = get_or_set(key, riding, riding.args)
    return Crew(team, truck, models[truck.leg % len(models)], riders)


def _riding(
    lineup: Lineup, players: Mapping[int, Player], number: int
) -> tuple[wording.Team, tuple[Player, ...], list[str]]:
    if lineup.count:
        team = wording.team(lineup, number)
        riders = tuple(players[seat] for seat in lineup.members(number) if seat in players)
    else:
        team = wording.Team(number, gettext("Our class truck"), "red", "star", "truck-red")
        riders = tuple(players.values())
    models = sorted({rider.truck for rider in riders} - {DEFAULT_TRUCK, ""}) or [DEFAULT_TRUCK]
    return team, riders, models


def everyone(trip: TripView, players: Mapping[int, Player]) -> list[Crew]:
    """Return the crews by team number."""
    return [crew(trip, players, truck.team) for truck in trip.trucks]


def on_the_road(trip: TripView, players: Mapping[int, Player]) -> list[Crew]:
    """Return the crews, but for any team that nobody has been on."""
    crews = everyone(trip, players)
    return [one for one in crews if one.riders or one.truck.stars or not trip.lineup.count]


def podium(crews: Iterable[Crew]) -> list[Winner]:
    """Return the entries for `core/podium.html`. A truck with no stars is not put on show."""
    return [
        Winner(one.truck.place, one.team.name, f"{one.truck.stars} ★", one)
        for one in crews
        if one.truck.stars and one.truck.place <= _PODIUM_PLACES
    ]


def good_place(trip: TripView, truck: TruckView) -> int | None:
    """Return a racing truck's place if it is good news: on the podium, and not the last."""
    last = max(one.place for one in trip.trucks if one.members or one is truck)
    is_good = truck.place == 1 or truck.place <= min(_PODIUM_PLACES, last - 1)
    return truck.place if trip.lineup.count and truck.stars and is_good else None


def postcards(crews: Iterable[Crew]) -> list[Postcard]:
    """Return one postcard of each place that any truck reached, those with the most stars last."""
    won = (card for one in crews for card in one.truck.postcards)
    by_place = {card.place: card for card in won}
    return sorted(by_place.values(), key=lambda card: card.stars)
