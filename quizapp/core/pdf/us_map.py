"""The states' outlines as a page wants them: measured from the top left, with room for labels."""

from functools import cache

from quizapp.geography import outlines

# Where the label of a state too small to hold one goes, in the units of the finished map.
_CALLOUTS = {
    "VT": (895, 40),
    "NH": (1045, 115),
    "MA": (1045, 155),
    "RI": (1045, 195),
    "CT": (1020, 235),
    "NJ": (1000, 272),
    "DE": (1000, 311),
    "MD": (1000, 350),
    "HI": (385, 520),
}
_CALLOUT_HALF_WIDTH = 45


@cache
def us_map() -> dict[str, object]:
    """Return the `map` argument of us_map.typ."""
    points = [point for state in outlines().values() for ring in state.polygons for point in ring]
    west = min(x for x, _ in points)
    north = max(y for _, y in points)

    def on_page(point: tuple[float, float]) -> tuple[float, float]:
        return round(point[0] - west, 1), round(north - point[1], 1)

    return {
        "width": max(x for x, _ in _CALLOUTS.values()) + _CALLOUT_HALF_WIDTH,
        "height": north - min(y for _, y in points),
        "states": {
            postal: {
                "rings": [[on_page(point) for point in ring] for ring in outline.polygons],
                "inside": on_page(outline.inside),
                "callout": _CALLOUTS.get(postal),
            }
            for postal, outline in outlines().items()
        },
    }
