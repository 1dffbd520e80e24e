"""How each state looks in the games: its color, its sticker, and whether it is on the edge."""

from functools import cache

from quizapp.geography import State, states
from quizapp.geography.physical import FeatureKind, features
from quizapp.paths import PICTURES

HUES = 6
"""As many as game_map.css has."""

_EDGES = (FeatureKind.COUNTRY, FeatureKind.OCEAN, FeatureKind.GULF, FeatureKind.GREAT_LAKE)


def look_of(state: State) -> dict[str, object]:
    """Return a state's fields for the bundle, in the language that `state` is in."""
    product = state.products[_sticker_indexes()[state.postal]]
    picture = (PICTURES / f"{product.picture}.svg").read_text(encoding="utf-8").strip()
    edges = (one for one in features().values() if one.kind in _EDGES)
    return {
        "hue": _hues()[state.postal],
        "sticker": {"name": product.name, "svg": picture},
        "onEdge": any(state.postal in one.states for one in edges),
    }


@cache
def _hues() -> dict[str, int]:
    """Color the states so that no neighbors are alike, and each color is used about as often."""
    hues: dict[str, int] = {}
    for state in sorted(states().values(), key=lambda state: -len(state.neighbours)):
        free = set(range(HUES)) - {hues.get(other) for other in state.neighbours}
        hues[state.postal] = min(sorted(free), key=list(hues.values()).count)
    return hues


@cache
def _sticker_indexes() -> dict[str, int]:
    """Choose for each state the first of its products that the fewest others have as a sticker."""
    taken: list[str] = []
    indexes = {}
    for postal, state in states().items():
        pictures = [product.picture for product in state.products]
        taken.append(min(pictures, key=taken.count))
        indexes[postal] = pictures.index(taken[-1])
    return indexes
