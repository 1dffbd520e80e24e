"""The study guide: a labeled map and a list, and then the same with nothing filled in."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil

from flask_babel import force_locale, gettext

from quizapp.core.i18n import facts, map_labels
from quizapp.core.pdf.maps.geometry import Size
from quizapp.core.pdf.maps.layout import PrintedMap, printed_map
from quizapp.features.packet.topic import Topic
from quizapp.features.printables import outline_maps

_LARGE_TYPE = 16
_MAX_SCATTERED = 8  # More states than this, far apart, need a page for their map alone.
_MAX_ROOMY_WIDTH = 520  # In map units. A wider region needs smaller labels.
# In pt, as study_guide.typ sets them.
_HEADER_ROW, _ROW = 26, 29
_MAX_MAP_HEIGHT = 520


@dataclass(frozen=True)
class Edition:
    language: str
    large: bool
    fewer_states: bool = False


@dataclass(frozen=True)
class Row:
    postal: str
    name: str
    capital: str
    said: str


@dataclass(frozen=True)
class StudyGuide:
    language: str
    large: bool
    fewer_states: bool
    words: dict[str, str]
    rows: list[Row]  # In the order of their numbers.
    labeled: PrintedMap
    numbered: PrintedMap
    type_size: float
    shares_page: bool  # The list is under the map.
    banded: bool  # The states are so far apart that they need a band to stand out.


def build(topic: Topic, edition: Edition) -> StudyGuide:
    postals = outline_maps.west_to_east(topic.half if edition.fewer_states else topic.states)
    chosen = [facts.states_in(edition.language)[postal] for postal in postals]
    words = map_labels.printed_words_in(edition.language)
    close_up = outline_maps.is_close_up(postals)
    few = len(postals) <= (outline_maps.MAX_IN_A_REGION if close_up else _MAX_SCATTERED)
    shares_page = few and not edition.large
    page = _under_the_map(postals) if shares_page else outline_maps.whole_page(postals)
    is_roomy = close_up and outline_maps.extent(postals)[0] <= _MAX_ROOMY_WIDTH
    size = _LARGE_TYPE if edition.large else 10 if is_roomy else 8
    if edition.large:
        label = (1.6 * size, 1.1 * size)
        labeled = printed_map(page, postals, label=label, star_radius=6, words=words)
    else:
        labeled = outline_maps.named(chosen, page, size, words)
    with force_locale(edition.language):
        return StudyGuide(
            edition.language,
            edition.large,
            edition.fewer_states,
            _words(topic, edition),
            [Row(state.postal, state.name, state.capital, state.capital_said) for state in chosen],
            labeled,
            outline_maps.numbered(postals, page, size * (0.8 if edition.large else 1), words),
            size,
            shares_page,
            banded=not close_up and len(postals) <= outline_maps.MAX_IN_A_REGION,
        )


def _under_the_map(postals: Collection[str]) -> Size:
    """Return the room that the list, in two columns, leaves for the map."""
    width, height = outline_maps.PORTRAIT
    return width, min(height - _HEADER_ROW - _ROW * ceil(len(postals) / 2), _MAX_MAP_HEIGHT)


def _words(topic: Topic, edition: Edition) -> dict[str, str]:
    return {
        "title": topic.name(),
        "kind": gettext("Study guide"),
        "test": topic.test_line(),
        "learn": gettext("Find each state's two letters on the map. A star shows its capital.")
        if edition.large
        else gettext(
            "Point to each state, and say its name and capital. A star shows the capital."
        ),
        "practice": gettext("Try it yourself"),
        "try": gettext("Point to a number. Say or write what you know. Then look back to check."),
        "name": gettext("Name"),
        "state": gettext("State"),
        "capital": gettext("Capital"),
        "postal": gettext("Abbreviation"),
        "short": gettext("Abbr."),
        "labeled": gettext("A map of the states in the list, with a star at each capital"),
        "numbered": gettext("The same map, with a number on each state"),
    }
