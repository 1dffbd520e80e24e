"""Handing out the room on a printed map, so that no label covers another or a leader line."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, reduce
from operator import or_

from quizapp.core.pdf.maps.frame import Frame
from quizapp.core.pdf.maps.geometry import Box, Size, along, cross
from quizapp.core.pdf.maps.mask import Mask
from quizapp.geography import outlines
from quizapp.geography.physical import INSETS, Feature, FeatureKind, features
from quizapp.geography.shapes import Point, Ring

Leader = tuple[Point, Point]

_GAP = 1
_EDGE = 3  # Kept clear inside each frame.
_MAX_REACH = 170
_ISLET_POINTS = 12
_SHORE = 4  # A call-out keeps this far from the edge of its area.
_SECOND_CHOICE_COST = 25  # In pt of leader line.
_DETOUR_COST = 0.5  # For each degree away from the best direction.


class NoRoomError(Exception):
    """Something that the map must show does not fit."""


class Room:
    """The areas of a framed map, and what is still free."""

    def __init__(
        self, frame: Frame, states: Iterable[str], tidy: bool, words: Mapping[str, str]
    ) -> None:
        self.frame = frame
        self._words = words
        self.tidy = tidy  # Whether a leader line must keep clear of everything else.
        boxes = [inset.box for inset in frame.insets.values()]
        covered = union(Mask.of(box.grown(_EDGE)) for box in boxes)
        self.main = Mask.of(frame.main.box.grown(-_EDGE)) - covered
        self.insets = {p: Mask.of(inset.box.grown(-_EDGE)) for p, inset in frame.insets.items()}
        self.free = union([self.main, *self.insets.values()])
        self._crossable = Mask.of(frame.main.box) - self.free  # By a leader line.
        self._leaders: list[Leader] = []
        self.states = {
            postal: Mask.inside(frame.outline(postal)) & self.insets.get(postal, self.main)
            for postal in outlines()
            if postal in frame.insets or postal not in INSETS
        }
        self.subject = union(self.states[postal] for postal in states)
        self.country = union(self.states.values())
        self.lakes = self._all(FeatureKind.GREAT_LAKE)
        self.abroad = self._all(FeatureKind.COUNTRY)
        self.sea = self.free - self.country - self.abroad - self.lakes

    def word(self, english: str) -> str:
        """Return a name in the map's language."""
        return self._words.get(english, english)

    @cached_property
    def open_sea(self) -> Mask:
        """The sea, with any foreign islet that is too small to be missed."""
        fit, mexico = self.frame.main.fit, features()["mexico"].mainland
        islets = Mask.inside(fit.rings(ring for ring in mexico if len(ring) < _ISLET_POINTS))
        return self.sea | islets & self.main

    def area(self, feature: Feature) -> Mask:
        """Return the part of a country, a body of water or a landform that is in view."""
        mainland = Mask.inside(self.frame.main.fit.rings(feature.mainland)) & self.main
        found = mainland | Mask.inside(self.frame.in_alaska(feature)) & self.insets.get(
            "AK", Mask()
        )
        return found - self.country if feature.kind is FeatureKind.COUNTRY else found

    def rings(self, feature: Feature) -> tuple[Ring, ...]:
        return (*self.frame.main.fit.rings(feature.mainland), *self.frame.in_alaska(feature))

    def take(self, box: Box, angle: float = 0) -> Box:
        self.free -= Mask.inside([box.grown(_GAP).ring(angle)])
        return box

    def keep_labels_off(self, area: Mask) -> None:
        """Take an area that leader lines may still cross."""
        self.free, self._crossable = self.free - area, self._crossable | area & self.free

    @contextmanager
    def holding(self, area: Mask) -> Iterator[None]:
        """Keep labels off an area for a while."""
        held = area & self.free
        self.keep_labels_off(held)
        yield
        self.free |= held - union(Mask.of_line(*line, 2.5 * _GAP) for line in self._leaders)
        self._crossable -= held & self.free

    def claim(self, box: Box, angle: float = 0) -> bool:
        """Take exactly this box, if all of it is free."""
        is_free = not Mask.inside([box.ring(angle)]) - self.free
        if is_free:
            self.take(box, angle)
        return is_free

    def place(self, size: Size, area: Mask, near: Point, clear: Size = (0, 0)) -> Box | None:
        """Take the free box in `area` that is nearest to a point.

        It keeps `clear` of the area's edges, across and down. Less than 0 lets it overhang them.
        """
        inside = area.centers((size[0] + 2 * clear[0], size[1] + 2 * clear[1]))
        center = (inside & self.free.centers(size)).nearest(near)
        return self.take(Box.around(center, *size)) if center else None

    def call_out(
        self, size: Size, anchor: Box, bearing: int | None, areas: Sequence[Mask]
    ) -> tuple[Box, Leader]:
        """Take a box in the first of `areas`, or at some cost in a later one, and a line to it.

        `bearing` is the best direction from the anchor, in degrees counterclockwise from east.
        """
        padded, fits = (
            (size[0] + 2 * _SHORE, size[1] + 2 * _SHORE),
            self.free.centers((size[0] + 2, size[1] + 2)),
        )
        start, own = anchor.center, anchor.grown(_GAP + 1)
        found, passable = [], self.free | self._crossable
        for rank, area in enumerate(areas):
            centers = area.centers(padded) & fits
            for cost, dx, dy in _steps(bearing):
                if (center := (start[0] + dx, start[1] + dy)) in centers:
                    box = Box.around(center, *size)
                    end = _side_toward(box, start)
                    if not own.grown(2).holds(end) and self._is_clear((start, end), own, passable):
                        found.append((cost + rank * _SECOND_CHOICE_COST, box, end))
                        break
        if not found:
            raise NoRoomError(anchor)
        _, box, end = min(found, key=lambda option: option[0])
        self._leaders.append((start, end))
        self.keep_labels_off(Mask.of_line(start, end, 2.5 * _GAP))
        return self.take(box), (start, end)

    def _is_clear(self, line: Leader, own: Box, passable: Mask) -> bool:
        """Whether a leader line crosses nothing once it has left its `own` anchor."""
        if not self.tidy:
            return True
        points = (point for point in along(*line) if not own.holds(point))
        is_crossed = any(cross(line, other) for other in self._leaders)
        return not is_crossed and all(point in passable for point in points)

    def _all(self, kind: FeatureKind) -> Mask:
        return union(self.area(one) for one in features().values() if one.kind is kind)


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, Mask())


def _side_toward(box: Box, point: Point) -> Point:
    """Return the middle of the side where a line from `point` should end."""
    x, y = box.nearest_to(point)
    return (box.center[0], y) if box.x < point[0] < box.right else (x, box.center[1])


@cache
def _steps(bearing: int | None) -> list[tuple[float, float, float]]:
    """Return a cost and an offset for each place where a call-out might go, the cheapest first."""
    steps = []
    for turn in range(-180, 180, 6):
        angle = math.radians((bearing or 0) + turn)
        detour = 0 if bearing is None else abs(turn) * _DETOUR_COST
        steps += [
            (reach + detour, reach * math.cos(angle), -reach * math.sin(angle))
            for reach in range(8, _MAX_REACH, 3)
        ]
    return sorted(steps)
