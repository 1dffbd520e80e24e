"""Turning a Folium map into an ES module that needs no CDN, iframe or inline script."""

from collections.abc import Mapping
from typing import Any, ClassVar

import folium
from branca.element import Element, Figure, MacroElement
from folium.template import Template


class Board(folium.Map):
    """A flat map with no tiles. It is drawn into the page's element with the id `map_board`."""

    default_js: ClassVar[list[tuple[str, str]]] = []  # type: ignore[misc]
    default_css: ClassVar[list[tuple[str, str]]] = []  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__(
            tiles=None,
            crs="Simple",
            zoom_control=False,
            zoomSnap=0,
            minZoom=-5,
            attributionControl=False,
            # The page frames the board, so that a child cannot lose it off the screen.
            dragging=False,
            touchZoom=False,
            doubleClickZoom=False,
            scrollWheelZoom=False,
            boxZoom=False,
            keyboard=False,
            trackResize=False,
        )


class _HandOver(MacroElement):
    _template = Template("""
        {% macro script(this, kwargs) %}
        return {
            ...{{ this.facts|tojson }},
            map: {{ this._parent.get_name() }},
            {% for name, layer in this.layers.items() %}
            {{ name }}: {{ layer.get_name() }},
            {% endfor %}
        };
        {% endmacro %}
    """)

    def __init__(self, layers: Mapping[str, Element], facts: Mapping[str, Any]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.layers, self.facts = layers, facts


def module(board: Board, layers: Mapping[str, Element], facts: Mapping[str, Any]) -> str:
    """Return an ES module whose default export draws the board and returns map, layers and data."""
    _HandOver(layers, facts).add_to(board)
    _name_steadily(board, "board")
    figure = board.get_root()
    assert isinstance(figure, Figure)
    figure.render()
    lines = (line.strip() for line in figure.script.render().splitlines())
    return "export default function () {\n" + "\n".join(filter(None, lines)) + "\n}\n"


def _name_steadily(element: Element, name: str) -> None:
    """Replace Folium's random names, which would change the file's hash at each start."""
    element._id = name
    for index, child in enumerate(element._children.values()):
        _name_steadily(child, f"{name}_{index}")
