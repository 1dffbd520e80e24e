"""Fitting a part of the map into a space on the page."""

from collections.abc import Iterable
from dataclasses import dataclass

from quizapp.geography.shapes import Point, Ring


@dataclass(frozen=True)
class Fit:
    """Takes the map's units, whose y grows northwards, to pt from the top left of the space."""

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
