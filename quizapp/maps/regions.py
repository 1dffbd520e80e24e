"""The lines between regions, whichever states they hold."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from quizapp.geography import outlines
from quizapp.geography.shapes import Point


@lru_cache(maxsize=16)
def borders(regions: tuple[tuple[str, ...], ...]) -> list[list[Point]]:
    """Return the state lines that have a region on one side, and another or none on the other."""
    number_of = {postal: number for number, states in enumerate(regions) for postal in states}
    rings = [(number_of.get(p, -1), ring) for p, one in outlines().items() for ring in one.polygons]
    sides: dict[frozenset[Point], set[int]] = defaultdict(set)
    for region, ring in rings:
        for edge in pairwise(ring):
            sides[frozenset(edge)].add(region)
    lines: list[list[Point]] = []
    for region, ring in rings:
        for start, end in pairwise(ring):
            if region == min(sides[frozenset((start, end))]):
                continue  # One region has both sides, or the other one draws the line.
            if not lines or lines[-1][-1] != start:
                lines.append([start])
            lines[-1].append(end)
    return lines
