"""The shapes that can be laid over a US board: landforms, lakes and rivers.

Anybody can fetch this script, so it names nothing, and a shape is known only by its number. The
atlas's routes send the names, and the capitals, landmarks and regions, when they may (C2).
"""

from collections.abc import Iterator, Mapping, Sequence

import folium
from folium.template import Template

from quizapp.geography import State
from quizapp.geography.shapes import Point
from quizapp.maps.board import Board, module
from quizapp.maps.layer_features import LAYER_OF, numbered_features


class _Overlay(Board):
    """Stands for the map that is already on the page, which the script takes as its argument."""

    _template = Template(
        "{% macro script(this, kwargs) %}var {{ this.get_name() }} = arguments[0];{% endmacro %}"
    )


def script(states: Mapping[str, State], words: Mapping[str, str]) -> str:
    """Return the layers' script, which is the same in every language."""
    board, drawn = _Overlay(), [*_landforms_and_water()]
    shapes = folium.GeoJson(
        {"type": "FeatureCollection", "features": [s | {"id": n} for n, s in enumerate(drawn)]},
        style_function=lambda shape: {"className": shape["properties"]["look"]},
        smooth_factor=0.6,
        interactive=False,
        show=False,
    ).add_to(board)
    return module(board, shapes, {})


def _landforms_and_water() -> Iterator[dict[str, object]]:
    for one in numbered_features():
        layer = LAYER_OF[one.kind]
        look = f"{layer} {layer}--{one.kind}{' inset' if one.alaska else ''}"
        geometry = "MultiLineString" if one.kind == "river" else "Polygon"
        yield _shape(layer, look, geometry, one.mainland or one.alaska)


def _shape(
    layer: str, look: str, geometry: str, parts: Sequence[Sequence[Point]]
) -> dict[str, object]:
    return {
        "type": "Feature",
        "geometry": {"type": geometry, "coordinates": parts},
        "properties": {"layer": layer, "look": look},
    }
