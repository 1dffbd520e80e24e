"""The small SVG pictures of the album: a state with its capital, a region, and the whole map."""

from functools import cache, lru_cache

from markupsafe import Markup

from quizapp.features.tour import thumbnails
from quizapp.geography import outlines
from quizapp.maps import silhouettes


@cache
def state_shape(postal: str, with_capital: bool = True) -> Markup:
    """Draw a state in the color of the text around it."""
    outline = outlines()[postal]
    star = outline.capital if with_capital else None
    return Markup(silhouettes.svg(outline.polygons, "currentColor", star))


@lru_cache(maxsize=256)
def view_box(postals: tuple[str, ...]) -> str:
    """Return the SVG view box that holds these states' `thumbnails.paths`."""
    west, south, east, north = zip(*(outlines()[p].bounds for p in postals), strict=True)
    left, top = min(west) - 4, -max(north) - 4
    return f"{left:.0f} {top:.0f} {max(east) + 4 - left:.0f} {4 - min(south) - top:.0f}"


def whole_view_box() -> str:
    return view_box(tuple(outlines()))


def middle(postal: str) -> tuple[int, int]:
    x, y = outlines()[postal].inside
    return round(x), round(-y)


paths = thumbnails.paths
