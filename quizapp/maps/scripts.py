"""Drawing a board by its name. Folium is imported only now, as it is slow and large."""

from collections.abc import Iterable, Mapping
from importlib import import_module

from quizapp.geography import State

BOARDS = ("us", "trucking", "town")
"""The modules here that draw a board. Each is served as `boards/NAME.js`."""


def draw_all(boards: Iterable[tuple[str, Mapping[str, State]]]) -> list[str]:
    """Each is the name of a module in this package, and the states as they are to be named."""
    return [import_module(f"quizapp.maps.{name}").script(states) for name, states in boards]
