"""The names around the states on a printed map: countries, water, the insets and the capital."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from quizapp.core.pdf.maps.geometry import Box, Fit, Size, ems
from quizapp.core.pdf.maps.mask import Mask
from quizapp.core.pdf.maps.room import Leader, Room
from quizapp.geography import outlines, states
from quizapp.geography.physical import DISTRICT, Feature, FeatureKind, features, locator
from quizapp.geography.projection import place
from quizapp.geography.shapes import Point

MIN_TYPE = 5  # In pt. Anything smaller would not survive a copier.
_MIN_TYPE_IN_FULL = 5.5  # On a smaller map, a narrow lake has room only for "L. Erie".
_LEADING = 1.1
_SPACING = {"country": 0.34, "ocean": 0.1}  # Ems added to each letter, as map.typ sets them.
_NORTH_OF_THE_LAKES = place(-82.5, 47.3)
_OFF_THE_BAY = place(-75.3, 35.9)
_LARGE_COUNTRIES = ("canada", "mexico")


@dataclass(frozen=True)
class Name:
    lines: tuple[str, ...]
    style: str  # A key of `name-styles` in map.typ.
    size: float
    box: Box
    angle: float = 0
    leader: Leader | None = None


def type_size(room: Room) -> float:
    """Return the size of a map's small print, which grows with the map."""
    return round(min(max(room.frame.main.box.height / 66, MIN_TYPE), 8), 1)


def holds_a_state(name: str) -> bool:
    return any(state.name in name for state in states().values())


def great_lakes(room: Room, blank: bool) -> Iterator[Name]:
    """Name each Great Lake in view along its length, or all five as one if they are small."""
    fit = room.frame.main.fit
    size = round(min(3 + 4.2 * fit.scale, 10), 1)
    if size < MIN_TYPE:
        shore = fit.point(_NORTH_OF_THE_LAKES)
        if shore in room.main:
            size, lines = type_size(room), (room.word("Great Lakes"),)
            yield from filter(None, [_within(room, [lines], "ocean", size, room.abroad, shore)])
        return
    for lake in _of_kinds([FeatureKind.GREAT_LAKE]):
        if blank and holds_a_state(lake.name):
            continue
        area, near = room.area(lake), fit.point(lake.label)
        full = room.word(lake.name)
        name = full if size > _MIN_TYPE_IN_FULL else re.sub(r"^\w+", "L.", full)
        width, height = _measure((name,), "lake", size)
        middle = area.centers((height, height)).nearest(near) or near
        box = Box.around(middle, 0.9 * width, height)
        if lake.angle and near in room.main and room.claim(box, lake.angle):
            yield Name((name,), "lake", size, box, lake.angle)
        elif found := _within(room, _wrappings(full), "lake", size, area, near):
            yield found


def countries_and_seas(room: Room, kinds: Collection[FeatureKind]) -> Iterator[Name]:
    """Name each country, ocean and gulf in each panel that has room for its name."""
    small = type_size(room)
    for feature in _of_kinds(kinds):
        is_land = feature.kind is FeatureKind.COUNTRY
        style, wrappings = "country" if is_land else "ocean", _wrappings(room.word(feature.name))
        area = room.area(feature) if is_land else room.area(feature) & room.sea
        is_large = feature.id in _LARGE_COUNTRIES or feature.kind is FeatureKind.OCEAN
        near = room.frame.main.fit.point(feature.label)
        size = small * 1.3 if is_large else small
        found = [_within(room, wrappings, style, size, area & room.main, near)]
        if inset := room.frame.insets.get("AK"):
            near = inset.fit.point(feature.label) if not feature.mainland else inset.box.center
            found.append(_within(room, wrappings, style, small * 0.8, area - room.main, near))
        yield from filter(None, found)


def insets(room: Room) -> Iterator[Name]:
    """Name the states that are in boxes."""
    for postal, inset in room.insets.items():
        near = room.frame.point(postal, outlines()[postal].inside)
        name, size = [(room.word(states()[postal].name),)], type_size(room)
        on_land = _within(room, name, "place", size, room.states[postal], near)
        if found := on_land or _within(room, name, "place", size, inset & room.sea, near):
            yield found


def on_globe(room: Room, globe: Box) -> Iterator[Name]:
    """Name Alaska and Hawaii on the locator, each in the sea below it."""
    fit = Fit.of((-1, -1, 1, 1), globe)
    for postal, (dx, dy) in {"AK": (-7, 6), "HI": (4, 6)}.items():
        (x, y), lines = fit.point(locator().spots[postal]), (room.word(states()[postal].name),)
        box = Box.around((x + dx, y + dy), *_measure(lines, "globe", MIN_TYPE))
        yield Name(lines, "globe", MIN_TYPE, box)


def other_states(room: Room, subject: Collection[str]) -> Iterator[Name]:
    """Name the states around a region, where their names fit."""
    for postal, area in room.states.items():
        if postal not in subject and area:
            near = room.frame.point(postal, outlines()[postal].inside)
            wrappings = _wrappings(room.word(states()[postal].name))
            if found := _within(room, wrappings, "state", type_size(room), area, near):
                yield found


def way_to_sea(room: Room) -> Mask:
    """Return the strip down Chesapeake Bay that a line from the nation's capital will need."""
    start, end = map(room.frame.main.fit.point, (DISTRICT, _OFF_THE_BAY))
    return Mask.of_line(start, end, 3)


def district(room: Room, symbol: Box, blank: bool) -> Name:
    """Call out the nation's capital. A blank map leaves out the word that is a state's name."""
    lines, size = ("D.C." if blank else room.word("Washington, D.C."),), type_size(room)
    areas = (room.sea, room.main - room.subject - room.lakes)
    box, leader = room.call_out(_measure(lines, "place", size), symbol, -54, areas)
    return Name(lines, "place", size, box, leader=leader)


def _within(
    room: Room,
    wrappings: Sequence[tuple[str, ...]],
    style: str,
    size: float,
    area: Mask,
    near: Point,
) -> Name | None:
    """Set a name well inside its area if it can be, or else tighter, wrapped or smaller."""
    if not area:
        return None
    for factor, clear in ((1, 1.2), (1, 0.6), (0.8, 0.6), (0.8, 0.1), (0.65, -0.25)):
        smaller = round(max(size * factor, MIN_TYPE), 1)
        for lines in wrappings:
            margin = clear * smaller
            if box := room.place(
                _measure(lines, style, smaller), area & room.free, near, (margin, margin)
            ):
                return Name(lines, style, smaller, box)
    return None


def _wrappings(name: str) -> list[tuple[str, ...]]:
    """Return the ways to break a name into lines. A second name, in brackets, has its own line."""
    first, bracket, second = name.partition(" (")
    return [(first, f"({second}")] if bracket else [(name,), tuple(name.split())]


def _measure(lines: tuple[str, ...], style: str, size: float) -> Size:
    widest = max(ems(line) + len(line) * _SPACING.get(style, 0) for line in lines)
    return widest * size, len(lines) * size * _LEADING


def _of_kinds(kinds: Collection[FeatureKind]) -> list[Feature]:
    return [feature for feature in features().values() if feature.kind in kinds]
