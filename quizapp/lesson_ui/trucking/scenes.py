"""What the map shows during the Trucking Game, and what moves."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from flask_babel import gettext

from quizapp.core.i18n import facts
from quizapp.lesson_ui.table.pages import Motion, Piece, Scene, Truck
from quizapp.lesson_ui.trucking import courses
from quizapp.lesson_ui.trucking.courses import Course
from quizapp.lessons.interface import Event
from quizapp.lessons.table.views import TableView
from quizapp.lessons.trucking.state import Stage
from quizapp.lessons.trucking.views import TruckingLook

PAINTS = {
    "red": ("#d92d20", "circle"),
    "blue": ("#1f6fe0", "square"),
    "green": ("#178a45", "triangle"),
    "yellow": ("#ffcf24", "star"),
}
"""The color and the shape of each player's truck, as on their cargo and their flag."""
_WHEELS = {
    **dict.fromkeys(("first_spin", "spun", "broke_down"), "travel"),
    **dict.fromkeys(("buy_price", "buy_again"), "buy"),
    **dict.fromkeys(("sell_price", "sell_again"), "sell"),
}


@dataclass(frozen=True, kw_only=True)
class RoadScene(Scene):
    """A scene whose captions are the capitals. js/roadboard.js draws it."""

    turn: int | None
    """The seat whose truck the view follows."""
    courses: Sequence[Course]
    within: Sequence[str]
    """The states that the game is played in (T23). Empty for all 50."""
    words: Mapping[str, str]


def scene(view: TableView[TruckingLook]) -> RoadScene:
    game, cards = view.game, facts.states()
    turn = None if view.played_out or view.over or game.stage is Stage.COLOUR else game.player
    return RoadScene(
        pieces=[*_cargo(game, turn), *_trucks(game, turn)],
        lit=game.stops,
        action="drive",
        captions={postal: cards[postal].capital for postal in game.capitals},
        turn=turn,
        courses=[] if turn is None else [courses.of(game, n) for n in range(len(game.trucks))],
        within=game.states,
        words={
            "map": gettext(
                "Map of the United States. Move with the arrow keys, and pick with Enter."
            ),
            "follow": gettext("Follow the truck"),
            "ferry": gettext("Ferry to %(state)s", state="{}"),
        },
    )


def lights_projector(game: TruckingLook) -> bool:
    """Return whether to light the stops. A free step's stay dark, as after a missed capital."""
    return game.stage is not Stage.STEP


def _cargo(game: TruckingLook, turn: int | None) -> Iterator[Piece]:
    """Yield the cargo that waits on the board. A pile is labeled with its size (T23)."""
    seeking = turn is not None and game.stage in (Stage.SPIN, Stage.DRIVE)
    under = Counter(disc.at for disc in game.piled)
    for disc in game.discs:
        if colour := game.trucks[disc.owner].colour:
            looks = ("cargo", "goal") if seeking and disc in game.fetchable else ("cargo",)
            pile = str(under[disc.at] + 1) if under[disc.at] else ""
            yield Piece(f"cargo-{disc.at}", disc.at, f"cargo-{colour}", looks, label=pile)


def _trucks(game: TruckingLook, turn: int | None) -> Iterator[Piece]:
    """Yield the trucks, and a flag at each one's destination."""
    for seat, truck in enumerate(game.trucks):
        if truck.cargo:
            looks = ("flag", "goal") if seat == turn else ("flag",)
            yield Piece(f"flag-{seat}", truck.cargo.destination, f"flag-{truck.colour}", looks)
        if truck.colour:
            look = "fallen" if truck.broken else "on-turn" if seat == turn else "parked"
            load = truck.cargo.picture if truck.cargo else None
            picture, own = f"truck-{truck.colour}", Truck(seat, *PAINTS[truck.colour])
            yield Piece(f"truck-{seat}", truck.at, picture, ("truck", look), load, truck=own)


def motion(event: Event) -> Motion:
    if event.code in _WHEELS:
        return Motion(chance=_WHEELS[event.code], lands=int(event.values[1]))
    if event.code == "drove":
        return Motion(piece=f"truck-{event.values[0]}", way=tuple(map(str, event.values[1:])))
    return Motion()
