"""The one bundle of data that the solo games run from, in each language.

Its shapes are in the map's units, but with y growing southwards, as in SVG.
"""

import gzip
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec

from quizapp.core.i18n import facts, languages
from quizapp.features.solo_games import game_words, shell_words, state_looks
from quizapp.geography import State, outlines
from quizapp.geography.hooks import hooks
from quizapp.geography.physical import INSETS, FeatureKind, features
from quizapp.geography.shapes import Bounds, Point, Ring
from quizapp.maps import layout
from quizapp.paths import ART

_TOP = 610


@dataclass(frozen=True)
class Encoded:
    """A bundle as it is sent."""

    json: bytes
    zipped: bytes
    etag: str


@cache
def encoded(language: str) -> Encoded:
    json = msgspec.json.encode(build(language))
    return Encoded(json, gzip.compress(json, mtime=0), hashlib.sha256(json).hexdigest()[:12])


def build(language: str) -> dict[str, object]:
    """Return the map, the states, words and art. It holds nothing of any class or child."""
    catalog, words = languages.translations(language), game_words.WORDS | shell_words.WORDS
    drawings = [*ART.glob("mascot-*.svg"), *Path(__file__).parent.glob("static/icon-*.svg")]
    return {
        "language": language,
        "insets": {postal: _box(bounds) for postal, bounds in INSETS.items()},
        "land": _mainland(FeatureKind.COUNTRY),
        "lakes": _mainland(FeatureKind.GREAT_LAKE),
        "tagSize": layout.TAG_SIZE,
        "states": {p: _state(state, language) for p, state in facts.states_in(language).items()},
        "words": {key: catalog.gettext(english) for key, english in words.items()},
        "art": {path.stem: path.read_text(encoding="utf-8") for path in sorted(drawings)},
    }


def _state(state: State, language: str) -> dict[str, object]:
    outline, tag = outlines()[state.postal], layout.TAGS.get(state.postal)
    hook = hooks(language).get(state.postal)
    return {
        "name": state.name,
        "capital": state.capital,
        "hook": hook.text if hook else "",
        "path": _path(outline.polygons),
        "box": _box(outline.bounds),
        "inside": _point(outline.inside),
        "capitalAt": _point(outline.capital),
        "tag": _point(tag) if tag else None,
        "neighbors": state.neighbours,
        **state_looks.look_of(state),
    }


def _mainland(kind: FeatureKind) -> str:
    return _path(ring for one in features().values() if one.kind is kind for ring in one.mainland)


def _point(point: Point) -> Point:
    return round(point[0], 1), round(_TOP - point[1], 1)


def _box(bounds: Bounds) -> tuple[float, ...]:
    west, south, east, north = bounds
    return *_point((west, north)), round(east - west, 1), round(north - south, 1)


def _path(rings: Iterable[Ring]) -> str:
    """Return an SVG path in relative steps, which compress better than positions."""
    parts = []
    for ring in rings:
        points = [_point(point) for point in ring[:-1]]
        steps = (
            f"{round(b[0] - a[0], 1):g} {round(b[1] - a[1], 1):g}" for a, b in pairwise(points)
        )
        parts.append(f"M{points[0][0]:g} {points[0][1]:g}l{' '.join(steps)}z")
    return "".join(parts).replace(" -", "-")
