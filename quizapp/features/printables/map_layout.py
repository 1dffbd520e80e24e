"""Where everything goes on a printed map of the country or of a region."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from quizapp.features.printables.geometry import Box, along, fit, room_in
from quizapp.geography import Outline, Region, State, outlines, states
from quizapp.geography.shapes import Point, Ring

# In pt. Each fits both Letter and A4, so that there is one layout for the two.
_COUNTRY = (712, 444)
_REGION = (515, 630)
_REGION_ABOVE_LINES = (515, 450)
_MARGIN = 12  # In the map's units, as are the insets and callouts.

# Alaska and Hawaii are drawn smaller or nearer, to leave more room: (scale, east, north).
_INSETS: dict[Region | None, dict[str, tuple[float, float, float]]] = {
    None: {"AK": (0.8, 58, 0)},
    Region.WEST: {"AK": (0.72, 62, 78), "HI": (1, 20, 110)},
}

# The middle of the label of a state that is too small to hold it. A leader line joins the two.
_CALLOUTS: dict[Region | None, dict[str, Point]] = {
    None: {
        "VT": (822, 520),
        "NH": (852, 562),
        "MA": (978, 441),
        "RI": (975, 410),
        "CT": (945, 378),
        "NJ": (922, 346),
        "DE": (916, 316),
        "MD": (914, 284),
        "WV": (762, 466),
        "SC": (868, 182),
        "FL": (722, 78),
        "HI": (255, 22),
    },
    Region.NORTHEAST: {
        "VT": (845, 513),
        "NH": (942, 463),
        "MA": (950, 445),
        "RI": (928, 406),
        "CT": (900, 384),
        "NJ": (895, 362),
        "DE": (886, 340),
        "MD": (802, 331),
    },
    Region.SOUTHEAST: {"WV": (715, 370)},
    Region.WEST: {"HI": (275, 130)},
}
_ROOMY_FOR_A_NUMBER = {"WV", "SC", "FL"}

_USUAL_EMS = 0.52
_LETTER_EMS = (
    dict.fromkeys("Iijl ", 0.27) | dict.fromkeys("frst", 0.38) | dict.fromkeys("MWmw", 0.78)
)


@dataclass(frozen=True)
class Drawn:
    """One state on the page."""

    name: str
    capital: str
    rings: tuple[Ring, ...]
    star: Point
    label: Box
    leader: tuple[Point, Point] | None


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    type_size: float
    star_radius: float
    insets: bool
    states: tuple[Drawn, ...]
    """From west to east, which gives no hint of their names."""


def states_of(region: Region | None) -> list[State]:
    """Return a region's states or, for None, all 50, in order of name."""
    return [state for state in states().values() if region in (None, state.region)]


@cache
def layout(region: Region | None, *, labelled: bool) -> Layout:
    """Lay out a map. A label holds a state's name and capital or, on a blank map, its number."""
    width, height = _COUNTRY if region is None else _REGION if labelled else _REGION_ABOVE_LINES
    type_size, star_radius = (8, 3.6) if region is None else (11.5, 5)
    shapes, callouts = _shapes(region), _callouts(region, labelled)
    page = fit(_extent(shapes, callouts), width, height)
    stars = {postal: page.point(shape.capital) for postal, shape in shapes.items()}
    taken = [Box.around(at, 2 * star_radius, 2 * star_radius) for at in stars.values() if labelled]

    drawn = {}
    for state in sorted(states_of(region), key=lambda state: state.postal not in callouts):
        shape, leader = shapes[state.postal], None
        rings, middle = page.rings(shape.polygons), page.point(shape.inside)
        size = _label_size(state, type_size) if labelled else (1.8 * type_size, 1.8 * type_size)
        if state.postal in callouts:
            label = Box.around(page.point(callouts[state.postal]), *size)
            leader = middle, label.nearest_to(middle)
            taken += along(*leader)
        else:
            label = room_in(rings[0], middle, *size, taken)
        taken.append(label)
        drawn[middle] = Drawn(state.name, state.capital, rings, stars[state.postal], label, leader)
    in_order = tuple(drawn[middle] for middle in sorted(drawn))
    return Layout(width, height, type_size, star_radius, region in _INSETS, in_order)


def _shapes(region: Region | None) -> dict[str, Outline]:
    shapes = {state.postal: outlines()[state.postal] for state in states_of(region)}
    insets = _INSETS.get(region, {})
    return shapes | {postal: _moved(shapes[postal], *how) for postal, how in insets.items()}


def _moved(shape: Outline, scale: float, east: float, north: float) -> Outline:
    def move(point: Point) -> Point:
        return point[0] * scale + east, point[1] * scale + north

    return replace(
        shape,
        polygons=tuple(tuple(map(move, ring)) for ring in shape.polygons),
        inside=move(shape.inside),
        capital=move(shape.capital),
        bounds=(*move(shape.bounds[:2]), *move(shape.bounds[2:])),
    )


def _callouts(region: Region | None, labelled: bool) -> dict[str, Point]:
    callouts = _CALLOUTS.get(region, {})
    return {p: at for p, at in callouts.items() if labelled or p not in _ROOMY_FOR_A_NUMBER}


def _extent(shapes: Mapping[str, Outline], callouts: Mapping[str, Point]) -> list[Point]:
    corners = [corner for s in shapes.values() for corner in (s.bounds[:2], s.bounds[2:])]
    xs, ys = zip(*corners, *((x + 2 * _MARGIN, y) for x, y in callouts.values()), strict=True)
    return [(min(xs) - 1, min(ys) - 1), (max(xs) + _MARGIN, max(ys) + 1)]


def _label_size(state: State, type_size: float) -> tuple[float, float]:
    """Estimate a label's size. The template shrinks any words that prove to be wider."""
    ems = max(_ems(state.name), 0.8 * _ems(state.capital))
    return ems * type_size, 2 * type_size


def _ems(words: str) -> float:
    """Estimate the width of text in bold, condensed Noto Sans."""
    return sum(_LETTER_EMS.get(letter, _USUAL_EMS) for letter in words)
