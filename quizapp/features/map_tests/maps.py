"""A test's map: borders, and room for numbers. It has no word or symbol that could be a clue."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from quizapp import subprocess_call
from quizapp.core.pdf.maps import artwork, labels
from quizapp.core.pdf.maps.frame import Frame, frame
from quizapp.core.pdf.maps.geometry import Box, Size
from quizapp.core.pdf.maps.labels import Spot
from quizapp.core.pdf.maps.mask import Mask
from quizapp.core.pdf.maps.room import NoRoomError, Room
from quizapp.geography import outlines
from quizapp.geography.physical import SHEET
from quizapp.geography.projection import place

_ZOOMS = (1, 0.9, 0.8, 0.65, 0.5)
_EASTERN_SEAS = (0, 18, 36)
"""Widths in pt to keep clear on the right, where the small states' numbers go."""
_CENTRAL_MARYLAND = place(-77.0, 39.38)
"""Where its line starts. On the Eastern Shore, the dot could be taken for Delaware's."""


@dataclass(frozen=True)
class Wanted:
    size: Size
    postals: frozenset[str]
    tag: Size


@dataclass(frozen=True)
class NumberedMap:
    """Lengths are in pt, from the top left."""

    width: float
    height: float
    artwork: str
    spots: Mapping[str, Spot]
    """Where each state's number goes, by postal code."""


@lru_cache(maxsize=8)
def numbered_maps(wanted: tuple[Wanted, ...]) -> list[NumberedMap]:
    """Lay out a file's maps in a subprocess, so that no live class waits for them."""
    found: list[NumberedMap] = subprocess_call.call(f"{__name__}:_each", wanted)
    return found


def _each(wanted: tuple[Wanted, ...]) -> list[NumberedMap]:
    return list(map(_laid_out, wanted))


def _laid_out(wanted: Wanted) -> NumberedMap:
    room, spots = placed(wanted)
    box = room.frame.main.box
    drawn = artwork.backdrop(room.frame, wanted.postals, ())
    return NumberedMap(box.width, box.height, drawn, spots)


def placed(wanted: Wanted) -> tuple[Room, dict[str, Spot]]:
    """Place the numbers. Zoom out until none that has a line lies on a state, or fewest do."""
    sizes = {postal: wanted.tag for postal in outlines() if postal in wanted.postals}
    tried: list[tuple[int, Room, dict[str, Spot]]] = []
    for tidy, zoom, sea in product((True, False), _ZOOMS, _EASTERN_SEAS):
        if tried and not (tidy and tried[-1][0]):
            break
        framed = _framed(wanted, zoom, sea)
        room = Room(framed, sizes, tidy, words={})
        maryland = Box.around(framed.point("MD", _CENTRAL_MARYLAND), 1, 1)
        with suppress(NoRoomError):
            found = labels.place_states(room, sizes, {"MD": maryland})
            spots = {postal: state.label for postal, state in found.items() if state.label}
            astray = [s for s in spots.values() if s.leader and Mask.of(s.box) & room.country]
            tried.append((len(astray), room, spots))
    return min(tried, key=lambda option: option[0])[1:]


def _framed(wanted: Wanted, zoom: float, sea: float) -> Frame:
    width, height = wanted.size
    framed = frame(wanted.postals, (width - sea, height), zoom)
    main, (_, _, east, _) = framed.main, SHEET
    wider = replace(main.box, width=min(main.box.width + sea, main.fit.point((east, 0))[0]))
    return replace(framed, main=replace(main, box=wider))
