"""Dividing a map test into pages. Each has its own map beside its table, so nobody flips back.

Lengths are in pt. Pages lie on their side, which leaves the most room for handwriting.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from quizapp.core.pdf.maps.geometry import Size
from quizapp.core.pdf.rows import Paper
from quizapp.lessons.map_test.sheet import Column, Row, Sheet

GAP = 12
_INSIDE_MARGINS = {Paper.LETTER: (732, 548), Paper.A4: (781, 531)}  # As paper.typ sets them.
_MIN_STATES_TO_ZOOM = 5
_BANK_HEADING = 32
_MAX_WORDS_IN_COLUMNS = 16
"""More words of one kind are run on in a paragraph, which leaves the map more room."""
_RUN_ON_BANK_HEIGHT = 124


@dataclass(frozen=True)
class Style:
    """The measures of ordinary or of large print."""

    is_large: bool
    type_size: float
    max_rows: int
    max_row_height: float
    header_height: float
    """Of the title, name and directions. They are over the map, or in large print over both."""
    headings_height: float
    tag: Size
    """Of a number on the map."""
    number_width: float
    name_width: float
    abbreviation_width: float


ORDINARY = Style(False, 11, 25, 48, 92, 19, (16, 13), 24, 140, 58)
LARGE = Style(True, 18, 8, 56, 126, 28, (25, 20), 32, 146, 78)


@dataclass(frozen=True)
class Page:
    rows: Sequence[Row]
    shown: frozenset[str]
    """The states that its map is zoomed to, and that its word bank is about."""


@dataclass(frozen=True)
class Measures:
    """The sizes of one page's parts."""

    column_widths: tuple[float, ...]
    row_height: float
    map_size: Size
    bank_height: float
    bank_in_columns: bool


def columns_of(sheet: Sheet) -> tuple[Column, ...]:
    """Return the table's columns. The states' is there even when their names are given."""
    return tuple(dict.fromkeys((Column.STATE, *sheet.columns)))


def pages(sheet: Sheet, rows: Sequence[Row], studied: Collection[str], style: Style) -> list[Page]:
    """Share the rows out evenly. Where one map cannot hold the states, each half has its own."""
    found: list[Page] = []
    for part in (studied,) if len(studied) <= ORDINARY.max_rows else sheet.halves:
        found += _pages_of([row for row in rows if row.postal in part], frozenset(part), style)
    return found


def _pages_of(rows: Sequence[Row], postals: frozenset[str], style: Style) -> Iterator[Page]:
    """Divide rows that share a map. In large print a page zooms in on its own states."""
    count = math.ceil(len(rows) / style.max_rows)
    for start, end in pairwise(math.ceil(len(rows) * n / (count or 1)) for n in range(count + 1)):
        own = frozenset(row.postal for row in rows[start:end])
        zooms = style.is_large and len(own) >= _MIN_STATES_TO_ZOOM
        yield Page(rows[start:end], own if zooms else postals)


def measures(sheet: Sheet, rows: int, bank_words: int, style: Style, paper: Paper) -> Measures:
    """Size a page of so many rows, over a word bank with so many words of each kind."""
    width, height = _INSIDE_MARGINS[paper]
    spare = (width - _INSIDE_MARGINS[Paper.LETTER][0]) / 4
    widths = [style.number_width] + [
        style.abbreviation_width if column is Column.ABBREVIATION else style.name_width + spare
        for column in columns_of(sheet)
    ]
    in_columns = bank_words <= _MAX_WORDS_IN_COLUMNS
    listed = _BANK_HEADING + math.ceil(bank_words / 2) * 1.2 * style.type_size
    bank_height = (listed if in_columns else _RUN_ON_BANK_HEIGHT) if bank_words else 0
    below_header = height - style.header_height
    for_rows = (below_header if style.is_large else height) - style.headings_height
    return Measures(
        tuple(widths),
        min(math.floor(10 * for_rows / rows) / 10 - 0.1, style.max_row_height),
        (width - GAP - sum(widths), math.floor(below_header - bank_height)),
        bank_height,
        in_columns,
    )
