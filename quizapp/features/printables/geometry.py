"""Fitting a map on a page, and finding room for labels. Lengths are in pt, from the top left."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from quizapp.geography.shapes import Point, Ring

_STEP = 2
_GAP = 1
_OVERHANG_COST = 12
"""A label moves this far from the middle of its state to overhang the border by 1 pt less."""


@dataclass(frozen=True)
class Fit:
    """A transform from the map's units, whose y grows northwards, to pt from the top left."""

    scale: float
    left: float
    top: float

    def point(self, point: Point) -> Point:
        x, y = point
        return round(self.left + x * self.scale, 1), round(self.top - y * self.scale, 1)

    def rings(self, rings: Iterable[Ring]) -> tuple[Ring, ...]:
        return tuple(tuple(map(self.point, ring)) for ring in rings)


def fit(points: Iterable[Point], width: float, height: float) -> Fit:
    """Return the Fit that makes the points as large as will go, and centres them."""
    xs, ys = zip(*points, strict=True)
    scale = min(width / (max(xs) - min(xs)), height / (max(ys) - min(ys)))
    return Fit(
        scale,
        left=(width - scale * (min(xs) + max(xs))) / 2,
        top=(height + scale * (min(ys) + max(ys))) / 2,
    )


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    def touches(self, other: "Box") -> bool:
        return (
            self.x - _GAP < other.x + other.width
            and other.x - _GAP < self.x + self.width
            and self.y - _GAP < other.y + other.height
            and other.y - _GAP < self.y + self.height
        )

    def nearest_to(self, point: Point) -> Point:
        return (
            min(max(point[0], self.x), self.x + self.width),
            min(max(point[1], self.y), self.y + self.height),
        )


def along(start: Point, end: Point) -> list[Box]:
    """Return the boxes that a leader line takes up."""
    (x, y), steps = start, math.ceil(math.dist(start, end) / _STEP)
    dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
    return [Box(x + dx * step, y + dy * step, 0, 0) for step in range(steps)]


def room_in(ring: Ring, middle: Point, width: float, height: float, taken: Sequence[Box]) -> Box:
    """Find a free box, as far inside the ring as can be, and then as near its middle."""

    @cache
    def spans(y: int) -> list[tuple[float, float]]:
        crossings = sorted(
            x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise(ring)
            if (y1 > y) != (y2 > y)
        )
        return list(zip(crossings[::2], crossings[1::2], strict=True))

    def overhang(x: float, y: int) -> float:
        start, end = x - width / 2 - _GAP, x + width / 2 + _GAP
        return end - start - sum(max(0, min(end, b) - max(start, a)) for a, b in spans(y))

    def cost(centre: tuple[int, int]) -> float:
        x, y = centre
        edge = math.ceil(height / 2)
        outside = sum(overhang(x, y + dy) for dy in (-edge, 0, edge)) / 3
        return _OVERHANG_COST * outside + math.dist(centre, middle)

    ys = [int(y) for _, y in ring]
    centres = [
        (x, y)
        for y in range(min(ys), max(ys), _STEP)
        for start, end in spans(y)
        for x in range(int(start), int(end), _STEP)
    ]
    boxes = (Box.around(centre, width, height) for centre in sorted(centres, key=cost))
    return next(box for box in boxes if not any(map(box.touches, taken)))
