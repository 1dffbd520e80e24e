"""What helps to read a printed map: the compass rose, the scale bars and the locator globe."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from quizapp.core.pdf.maps.frame import Panel
from quizapp.core.pdf.maps.geometry import Box, Size
from quizapp.core.pdf.maps.names import MIN_TYPE, type_size
from quizapp.core.pdf.maps.room import NoRoomError, Room
from quizapp.geography.projection import miles_per_unit, north_at
from quizapp.geography.shapes import Point

_KM_IN_A_MILE = 1.609344
_ROUND_DISTANCES = (10, 20, 50, 100, 200, 300, 400, 500, 800, 1000)


@dataclass(frozen=True)
class Compass:
    box: Box
    north: float  # Degrees clockwise from the top of the page. The meridians fan out.
    letters: str


@dataclass(frozen=True)
class ScaleBar:
    box: Box
    size: float  # Of its type.
    miles: tuple[int, float]  # A distance, and its length on the page.
    kilometers: tuple[int, float]
    miles_word: str


def compass(room: Room) -> Compass:
    main = room.frame.main
    side = min(max(main.box.height * 0.125, 26), 58)
    box = _in_the_open(room, (side, side), (main.box.right, main.box.height * 0.8))
    return Compass(box, north_at(main.fit.on_map(box.center)), room.word("N E S W"))


def globe(room: Room) -> Box:
    """Find room for the locator, above the insets if it can be."""
    side = min(max(room.frame.main.box.height * 0.125, 24), 72)
    top = min(inset.box.y for inset in room.frame.insets.values())
    return _in_the_open(room, (side, side), (0, top))


def scale_bars(room: Room) -> Iterator[ScaleBar]:
    """Give the map a scale bar, and one to each inset that has a scale of its own and room."""
    main, size = room.frame.main, max(type_size(room) * 0.9, MIN_TYPE)
    miles, kilometers, needs = _bar(main, None, main.box.width * 0.16, size)
    box = _in_the_open(room, needs, (main.box.right, main.box.bottom))
    yield ScaleBar(box, size, miles, kilometers, room.word("miles"))
    for postal, inset in room.frame.insets.items():
        if not math.isclose(_points_per_mile(inset, postal), _points_per_mile(main, None)):
            size = max(type_size(room) * 0.75, MIN_TYPE)
            miles, kilometers, needs = _bar(inset, postal, inset.box.width * 0.25, size)
            water = room.insets[postal] - room.country
            if found := room.place(needs, water, (inset.box.width * 0.7, inset.box.bottom), (1, 1)):
                yield ScaleBar(found, size, miles, kilometers, room.word("miles"))


def _bar(
    panel: Panel, postal: str | None, longest: float, size: float
) -> tuple[tuple[int, float], tuple[int, float], Size]:
    """Choose round distances in miles and kilometers, and return the room that they need."""
    per_mile = _points_per_mile(panel, postal)

    def distance(per_unit: float, limit: float) -> tuple[int, float]:
        chosen = max((n for n in _ROUND_DISTANCES if n * per_unit <= limit), default=10)
        return chosen, chosen * per_unit

    miles = distance(per_mile, longest)
    kilometers = distance(per_mile / _KM_IN_A_MILE, miles[1] * 0.9)
    return miles, kilometers, (max(miles[1], 4.6 * size) + 4, 2 * size + 7)


def _points_per_mile(panel: Panel, postal: str | None) -> float:
    return panel.fit.scale / miles_per_unit(postal)


def _in_the_open(room: Room, size: Size, near: Point) -> Box:
    """Take a box at sea, or else on land that the map is not about."""
    land = room.main - room.subject - room.lakes
    sea = room.open_sea
    for area, clear in ((sea, 3), (sea, 0), (land, 3)):
        if box := room.place(size, area & room.main, near, (clear, clear)):
            room.take(box.grown(0.08 * size[1]))
            return box
    raise NoRoomError
