"""The large maps of any set of states: blank with numbers, or with names and capitals."""

from collections.abc import Collection, Mapping

from quizapp.core.pdf.maps.geometry import Size, bounds_of, ems
from quizapp.core.pdf.maps.layout import PrintedMap, printed_map
from quizapp.geography import State, outlines, states
from quizapp.geography.physical import INSETS

# In pt. Each fits both Letter and A4, so that there is one layout for the two.
LANDSCAPE = (728, 478)
PORTRAIT = (515, 645)
_ABOVE_LINES = (515, 450)
_NARROW = ("NC", "WV")  # Their names go in smaller type on a map of the whole country.
MAX_IN_A_REGION = 16
_MAX_REGION_WIDTH = 640  # In map units, of which the country is about 970 wide.


def west_to_east(postals: Collection[str]) -> list[str]:
    """Return the states in the order of their numbers, which gives no hint of their names."""
    return sorted(postals, key=lambda postal: outlines()[postal].inside)


def is_close_up(postals: Collection[str]) -> bool:
    """Return whether the states are few and near enough to each other for large labels."""
    joined = [postal for postal in postals if postal not in INSETS]
    return 0 < len(joined) <= MAX_IN_A_REGION and extent(joined)[0] <= _MAX_REGION_WIDTH


def type_size(postals: Collection[str]) -> float:
    return 11 if is_close_up(postals) else 8


def layout(postals: Collection[str], *, labeled: bool) -> PrintedMap:
    """Lay out a map. A label holds a state's name and capital or, on a blank map, its number."""
    size = type_size(postals)
    if not labeled:
        few = len(postals) <= MAX_IN_A_REGION
        return numbered(postals, _ABOVE_LINES if few else LANDSCAPE, size)
    return named([states()[postal] for postal in postals], whole_page(postals), size)


def whole_page(postals: Collection[str]) -> Size:
    """Return the room for a map that has a page to itself, turned to suit its states."""
    width, height = extent(postals)
    return PORTRAIT if is_close_up(postals) and width <= 1.25 * height else LANDSCAPE


def numbered(
    postals: Collection[str], page: Size, size: float, words: Mapping[str, str] | None = None
) -> PrintedMap:
    """Lay out a blank map with room for each state's number, in type of `size`."""
    return printed_map(page, postals, label=(1.8 * size, 1.8 * size), blank=True, words=words)


def named(
    chosen: Collection[State], page: Size, size: float, words: Mapping[str, str] | None = None
) -> PrintedMap:
    """Lay out a map with room for each state's name and capital, in type of `size`."""
    sizes = {state.postal: _label_size(state, size) for state in chosen}
    return printed_map(page, sizes, label=sizes, star_radius=size * 0.43, words=words)


def extent(postals: Collection[str]) -> Size:
    """Return the width and height of the states together, in map units."""
    west, south, east, north = bounds_of(p for one in postals for p in outlines()[one].polygons[0])
    return east - west, north - south


def _label_size(state: State, size: float) -> Size:
    """Estimate a label's size. The template shrinks any words that prove to be wider."""
    size *= 0.8 if size < 10 and state.postal in _NARROW else 1
    return max(ems(state.name), 0.8 * ems(state.capital)) * size, 2 * size
