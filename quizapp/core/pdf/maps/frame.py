"""Which part of the map a page shows, and where the boxes for Alaska and Hawaii go."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from quizapp.core.pdf.maps.geometry import Box, Fit, Size, bounds_of
from quizapp.geography import outlines
from quizapp.geography.physical import INSETS, SHEET, Feature
from quizapp.geography.shapes import Bounds, Point, Ring

_COUNTRY: Bounds = (-10, -58, 1034, 616)  # With room for the insets, and for call-outs in the east.
_MAX_SCALE = 3  # Any closer, and the outlines look crude.
_MARGIN = 0.04  # Of the frame's shorter side, around a set of states.
_CALLED_OUT = ("MD", "DE", "NJ")
_WIDE, _CALL_OUT_ROOM = 450, 65  # In map units.
_INSETS_WIDTH = 0.72  # The most of the frame's width that the two insets take together.
_INSETS_HEIGHT = 0.24
_INSETS_BOUNDS = bounds_of(corner for box in INSETS.values() for corner in (box[:2], box[2:]))


@dataclass(frozen=True)
class Panel:
    box: Box
    fit: Fit


@dataclass(frozen=True)
class Frame:
    main: Panel
    insets: Mapping[str, Panel]  # By postal code. Each covers a corner of the main panel.

    def panel_of(self, postal: str) -> Panel:
        return self.insets.get(postal, self.main)

    def point(self, postal: str, point: Point) -> Point:
        return self.panel_of(postal).fit.point(point)

    def outline(self, postal: str) -> tuple[Ring, ...]:
        return self.panel_of(postal).fit.rings(outlines()[postal].polygons)

    def in_alaska(self, feature: Feature) -> tuple[Ring, ...]:
        return self.insets["AK"].fit.rings(feature.alaska) if "AK" in self.insets else ()


def frame(states: Collection[str], size: Size, zoom: float) -> Frame:
    """Frame some states, in at most `size`. A `zoom` below 1 leaves more room around them."""
    page, joined = Box(0, 0, *size), [postal for postal in states if postal not in INSETS]
    boxed = [postal for postal in INSETS if postal in states]
    if not joined or len(states) == len(outlines()):
        scale = Fit.of(_COUNTRY, page).scale * zoom
        return _with_insets(_on_the_sheet(Fit.of(_COUNTRY, page, scale), page), boxed)

    points = [point for postal in joined for point in outlines()[postal].polygons[0]]
    points += _room_at_sea(joined, bounds_of(points))
    bounds, room = bounds_of(points), page.grown(-_MARGIN * min(size))
    while True:  # Draw the states higher and smaller until they clear the insets.
        scale = Fit.of(bounds, room, _MAX_SCALE).scale * zoom
        found = _with_insets(_on_the_sheet(Fit.of(bounds, room, scale), page), boxed)
        covers = [inset.box.grown(4) for inset in found.insets.values()]
        if not any(box.holds(found.main.fit.point(p)) for box in covers for p in points):
            return found
        room = replace(room, height=room.height * 0.96)


def _room_at_sea(states: Collection[str], bounds: Bounds) -> list[Point]:
    """Return points off the coast that a wide frame must show, for the small states' call-outs."""
    if bounds[2] - bounds[0] < _WIDE:
        return []
    small = (outlines()[postal].inside for postal in _CALLED_OUT if postal in states)
    return [(x + _CALL_OUT_ROOM, y) for x, y in small]


def _on_the_sheet(fit: Fit, page: Box) -> Panel:
    """Slide and trim the view, so that it never shows where the neighbors are cut off."""
    west, south, east, north = (edge * fit.scale for edge in SHEET)
    width, height = min(page.width, east - west), min(page.height, north - south)
    left = min(max(fit.left, width - east), -west)
    top = min(max(fit.top, height + south), north)
    return Panel(Box(0, 0, width, height), Fit(fit.scale, left, top))


def _with_insets(main: Panel, boxed: Collection[str]) -> Frame:
    """Stand the insets in the bottom left corner, at the main scale if there is room."""
    corner = Box(0, 0, main.box.width * _INSETS_WIDTH, main.box.height * _INSETS_HEIGHT)
    scale = Fit.of(_INSETS_BOUNDS, corner, main.fit.scale).scale
    insets, x = {}, 0.0
    for postal in boxed:
        west, south, east, north = INSETS[postal]
        width, height = (east - west) * scale, (north - south) * scale
        box = Box(x, main.box.height - height, width, height)
        insets[postal], x = Panel(box, Fit.of(INSETS[postal], box)), box.right
    return Frame(main, insets)
