"""Laying out a printed map of the country or of some states, for map.typ to draw."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from quizapp import subprocess_call
from quizapp.core.pdf.maps import artwork, guides, labels, names
from quizapp.core.pdf.maps.frame import frame
from quizapp.core.pdf.maps.geometry import Box, Fit, Size
from quizapp.core.pdf.maps.mask import Mask
from quizapp.core.pdf.maps.room import NoRoomError, Room
from quizapp.geography import outlines, physical
from quizapp.geography.physical import FeatureKind
from quizapp.geography.shapes import Point

NAMED = frozenset(
    (FeatureKind.COUNTRY, FeatureKind.OCEAN, FeatureKind.GULF, FeatureKind.GREAT_LAKE)
)
"""The kinds of feature that a map names, unless it is told otherwise."""

_ZOOMS = (1, 0.94, 0.88, 0.8, 0.7, 0.6, 0.5)
_MIN_GLOBE_FOR_NAMES = 42


@dataclass(frozen=True)
class PrintedMap:
    """Lengths are in pt, from the top left."""

    width: float
    height: float
    artwork: str
    hatching: str
    border: float  # The width of the states' borders.
    states: Mapping[str, labels.PrintedState]  # Those that the map is about, by postal code.
    features: Mapping[str, labels.Spot]
    names: tuple[names.Name, ...]
    star_radius: float  # 0 on a map without capitals.
    district: Box | None
    compass: guides.Compass | None
    scale_bars: tuple[guides.ScaleBar, ...]
    globe: Box | None


@dataclass(frozen=True)
class PrintedShape:
    """One state by itself."""

    width: float
    height: float
    path: str
    capital: Point


@dataclass(frozen=True)
class _Request:
    size: Size
    states: tuple[tuple[str, Size | None], ...]
    star_radius: float
    blank: bool
    named: frozenset[FeatureKind]
    features: tuple[str, ...]
    tag: Size
    guides: bool
    words: tuple[tuple[str, str], ...]  # English, and what stands for it.


def printed_map(
    size: Size,
    states: Iterable[str] = (),
    *,
    label: Size | Mapping[str, Size] | None = None,
    star_radius: float = 0,
    blank: bool = False,
    named: Iterable[FeatureKind] = NAMED,
    features: Iterable[str] = (),
    tag: Size = (14, 14),
    guides: bool = True,
    words: Mapping[str, str] | None = None,
) -> PrintedMap:
    """Lay out a map no larger than `size`, zoomed to `states`, or of all 50 if none is given.

    `label` is the room to keep for each state's label, or for some states' by postal code.
    A `blank` map holds no state's name, not even in "Lake Michigan". `features` are the ids of
    rivers, lakes and the like to draw boldly, each with room for a `tag`. A thumbnail can do
    without `guides`: the compass rose, the scale bars, the globe and Washington, D.C.
    `words` translates the names on it: pass `map_labels.printed_words_in(language)`.
    """
    chosen, marked = set(states) or set(outlines()), tuple(sorted(set(features)))
    if any(chosen.isdisjoint(physical.features()[one].states) for one in marked):
        chosen = set(outlines())
    sizes = label if isinstance(label, Mapping) else dict.fromkeys(chosen, label)
    wanted = tuple((postal, sizes.get(postal)) for postal in outlines() if postal in chosen)
    said = tuple((words or {}).items())
    return _cached(
        _Request(size, wanted, star_radius, blank, frozenset(named), marked, tag, guides, said)
    )


def printed_shape(postal: str, size: Size) -> PrintedShape:
    """Fit a state's outline to a box, for `state-shape` in map.typ."""
    outline = outlines()[postal]
    fit = Fit.of(outline.bounds, Box(0, 0, *size))
    return PrintedShape(
        *size, artwork.path(fit.rings(outline.polygons)), fit.point(outline.capital)
    )


@lru_cache(maxsize=32)
def _cached(request: _Request) -> PrintedMap:
    """Lay a map out in a subprocess, or live classes would wait. A thumbnail is not worth one."""
    found: PrintedMap | None = (
        subprocess_call.call(f"{__name__}:_fitted", request) if request.guides else _fitted(request)
    )
    if found is None:
        raise NoRoomError(f"A map of {request.size} pt is too small for its labels.")
    return found


def _fitted(request: _Request) -> PrintedMap | None:
    """Zoom out until there is room for all that the map must show.

    Only if there never is, as on a tiny map, may leader lines cross other things.
    """
    for tidy, zoom in product((True, False), _ZOOMS):
        with suppress(NoRoomError):
            return _laid_out(request, zoom, tidy)
    return None


def _laid_out(request: _Request, zoom: float, tidy: bool) -> PrintedMap:
    """Hand out the room, first to what cannot move and last to what can go anywhere."""
    states, blank = dict(request.states), request.blank
    framed = frame(states, request.size, zoom)
    room = Room(framed, states, tidy, dict(request.words))
    marked = [physical.features()[one] for one in request.features]

    side = 2 * request.star_radius
    capitals = {p: framed.point(p, outlines()[p].capital) for p in states if side}
    stars = {postal: room.take(Box.around(at, side, side)) for postal, at in capitals.items()}
    district = _district(room) if request.guides else None
    tags = labels.place_features(room, marked, request.tag)
    found = [*names.great_lakes(room, blank)] if FeatureKind.GREAT_LAKE in request.named else []
    with room.holding(names.way_to_sea(room) if district else Mask()):
        placed = labels.place_states(room, states, stars)
    if district:
        with suppress(NoRoomError):
            found.append(names.district(room, district, blank))

    globe = guides.globe(room) if framed.insets and request.guides else None
    compass = guides.compass(room) if request.guides else None
    bars = tuple(guides.scale_bars(room)) if request.guides else ()
    if not blank and not stars:  # With the capitals come the states' own names.
        found += names.insets(room)
    found += names.countries_and_seas(room, request.named - {FeatureKind.GREAT_LAKE})
    if not blank:
        found += names.other_states(room, states)
        found += (
            names.on_globe(room, globe) if globe and globe.width >= _MIN_GLOBE_FOR_NAMES else ()
        )

    return PrintedMap(
        width=framed.main.box.width,
        height=framed.main.box.height,
        artwork=artwork.backdrop(framed, states, marked) + (artwork.globe(globe) if globe else ""),
        hatching=artwork.hatching(framed.main.box),
        border=artwork.border_width(framed),
        states=placed,
        features=tags,
        names=tuple(found),
        star_radius=request.star_radius,
        district=district,
        compass=compass,
        scale_bars=bars,
        globe=globe,
    )


def _district(room: Room) -> Box | None:
    """Take the place of Washington, D.C., if it is in view."""
    fit = room.frame.main.fit
    at, side = fit.point(physical.DISTRICT), min(2.4 + 4 * fit.scale, 9)
    return room.take(Box.around(at, side, side)) if at in room.main else None
