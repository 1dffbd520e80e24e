"""The board of the 50 states. It holds no capitals: the server sends those when it may (C2)."""

from collections.abc import Callable, Mapping

import folium

from quizapp.geography import State, outlines
from quizapp.maps import layout
from quizapp.maps.board import Board, module


def script(states: Mapping[str, State]) -> str:
    """Return the US board's script, with `states` in the reader's language."""
    return draw(Board(), states, lambda state: {"steps": layout.arrow_steps(state.postal)})


def draw(
    board: Board, states: Mapping[str, State], more: Callable[[State], dict[str, object]]
) -> str:
    """Add the states to a board and return its script. `more` gives their further properties."""
    features = [_feature(states[postal], more(states[postal])) for postal in layout.west_to_east()]
    shapes = folium.GeoJson(
        {"type": "FeatureCollection", "features": features}, smooth_factor=0.4, className="state"
    ).add_to(board)
    return module(board, shapes, {"frames": layout.frames(), "tag": layout.TAG_SIZE})


def _feature(state: State, more: dict[str, object]) -> dict[str, object]:
    postal, outline = state.postal, outlines()[state.postal]
    return {
        "type": "Feature",
        "id": postal,
        "geometry": {"type": "MultiPolygon", "coordinates": [[ring] for ring in outline.polygons]},
        "properties": {
            "name": state.name,
            "region": state.region.value,
            "inside": outline.inside,
            "tag": layout.TAGS.get(postal),
            **more,
        },
    }
