"""The maps of a worksheet and its key. No name on a sheet may answer any of its questions."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from quizapp.core.i18n import languages, map_labels
from quizapp.core.pdf.maps.geometry import Size, bounds_of
from quizapp.core.pdf.maps.labels import Spot
from quizapp.core.pdf.maps.layout import NAMED, PrintedMap, printed_map
from quizapp.core.pdf.maps.room import NoRoomError
from quizapp.geography import outlines
from quizapp.geography.physical import Feature, FeatureKind
from quizapp.geography.shapes import Point
from quizapp.lesson_ui.quiz import lettered
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode, Question
from quizapp.lessons.kinds import features
from quizapp.lessons.quiz.paper import may_label_map
from quizapp.maps.layout import TAGS

# In pt. Each fits both Letter and A4.
_LARGE = (515, 335)
_BESIDE_A_QUESTION = (220, 150)
_NUMBER, _LARGE_NUMBER, _LETTER = (17, 14), (24, 20), (13, 13)
_ON_A_STATE, _BOX, _BOX_WITH_A_CODE = (12, 10), (21, 15), (30, 15)
_INTO_THE_INSET, _LETTERS_APART = 3, 14

_LONG_ENOUGH = 120
"""In map units: the least length of a river or range that shows from under its letter."""


@dataclass(frozen=True)
class Letter:
    at: Point
    points_to: Point | None = None


def for_sheet(
    questions: Sequence[Question], states: Collection[str], large_print: bool = False
) -> PrintedMap | None:
    """Return the map that a child writes on or reads numbers from, if the sheet needs one."""
    tag = _LARGE_NUMBER if large_print else _NUMBER
    label: dict[str, Size] = {q.postal: tag for q in questions if asking.shown(q).marked}
    labeled = may_label_map(questions)
    if any(question.way is AnswerMode.MAP for question in questions):
        box = _BOX_WITH_A_CODE if labeled else _BOX
        label = {postal: box if postal in TAGS else _ON_A_STATE for postal in outlines()} | label
    named = () if any(asking.shown(question).lettered for question in questions) else NAMED
    if not label:
        return None
    words = map_labels.printed_words_in(languages.current())
    return printed_map(_LARGE, states, label=label, blank=not labeled, named=named, words=words)


def for_key(numbers: Mapping[str, Sequence[int]], states: Collection[str]) -> PrintedMap | None:
    """Return a map with room for each state's question numbers, if there are any and they fit."""
    sizes = {postal: _room_for(len(found)) for postal, found in numbers.items()}
    try:
        return printed_map(_LARGE, states, label=sizes) if sizes else None
    except NoRoomError:  # Dozens of questions on one state. The key's table lists them anyway.
        return None


def _room_for(tags: int) -> Size:
    """Return the size of a square block of numbers, as worksheet_parts.typ sets it."""
    columns = math.ceil(math.sqrt(tags))
    return columns * _NUMBER[0], math.ceil(tags / columns) * _NUMBER[1]


def with_letters(question: Question) -> dict[str, object] | None:
    """Return a question's own small map and the place of each letter, if its choices have them."""
    shown = asking.shown(question)
    if not shown.lettered:
        return None
    choices = [features.from_token(token) for token in shown.choices]
    small = printed_map(
        _BESIDE_A_QUESTION,
        lettered.states_around(shown),
        blank=True,
        named=(),
        features=[choice.id for choice in choices],
        tag=_LETTER,
        guides=False,
    )
    letters: list[Letter] = []
    for choice in choices:
        letters.append(_clear_of(letters, _letter(choice, small.features[choice.id])))
    return {"map": small, "letters": letters}


def _letter(choice: Feature, spot: Spot) -> Letter:
    """Put a letter on its feature, unless it would hide that. Then it points to it.

    Among the borders of a small map a line is easy to miss, and an ocean's letter that stood
    beside it would be in another ocean.
    """
    if spot.leader is None:
        return Letter(spot.box.center)
    x, y = spot.leader[0]
    if _is_tiny(choice):
        return Letter(spot.box.center, points_to=(x, y))
    return Letter((x, y if choice.mainland else y + _INTO_THE_INSET))


def _clear_of(others: Sequence[Letter], letter: Letter) -> Letter:
    """Nudge a letter off any other that it touches."""
    at = complex(*letter.at)
    for other in (complex(*one.at) for one in others):
        if 0 < (apart := abs(at - other)) < _LETTERS_APART:
            at = other + (at - other) * _LETTERS_APART / apart
    return replace(letter, at=(at.real, at.imag))


def _is_tiny(choice: Feature) -> bool:
    if choice.kind in (FeatureKind.RIVER, FeatureKind.MOUNTAINS):
        west, south, east, north = bounds_of(
            p for part in choice.mainland or choice.alaska for p in part
        )
        return math.hypot(east - west, north - south) < _LONG_ENOUGH or not choice.mainland
    return choice.kind is FeatureKind.LAKE or choice.id == "the-bahamas"
