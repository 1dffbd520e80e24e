"""Split a text into rows, as a CSV file or as a list that somebody typed."""

import re
from collections.abc import Sequence

from quizapp.core import table_reader
from quizapp.core.name_notes import without_codes
from quizapp.core.table_reader import Row
from quizapp.features.roster_import import cells, headings
from quizapp.features.roster_import.class_list import ListRow

_ALIGNED = "  "
_NAME = r"(.*?[^\W\d]\.?),?"
_NAME_AND_FIGURES = (
    re.compile(rf"{_NAME} (?:[-\u2013] )?[(#]?([A-Z]?\d{{4,}})\)?(?: .*)?"),
    re.compile(r"(\d{4,}) (?:[-\u2013] )?(\D+)"),
    re.compile(rf"{_NAME} (\d{{1,2}}/\d{{1,2}}(?:/\d+)?)(?: .*)?"),
)


def list_rows(rows: Sequence[Row]) -> list[ListRow]:
    """Return a sheet's rows, without those that are only a ruled line."""
    found = (ListRow(row.line, tuple(c and cells.unwrapped(c) for c in row.cells)) for row in rows)
    return [row for row in found if "".join(row.cells).strip("-=_:+,;| ")]


def split_text(text: str) -> list[ListRow]:
    """Return a text's rows. With no headings, "Brooks, Ava" is one cell and not two."""
    text = "\n".join(text.splitlines())  # A word processor has line ends of its own.
    text = re.sub(" {3,}", _ALIGNED, text)
    separator = table_reader.best_separator(text, _score, (*table_reader.SEPARATORS, _ALIGNED))
    rows = list_rows(table_reader.read_text(text, separator))
    if separator == _ALIGNED:
        rows = [row._replace(cells=tuple(row.filled)) for row in rows]
    if headings.find_row(rows) is not None:
        return rows
    if len(rows) == 1 and separator in ",;" and (listed := _names_on_one_line(rows[0])):
        return [ListRow(rows[0].line, (name,)) for name in listed]
    if separator == "," and _are_whole_names(rows):
        rows = [row._replace(cells=(", ".join(row.filled),)) for row in rows]
    if separator == _ALIGNED and not cells.mostly(cells.is_full_name, [r.cell(1) for r in rows]):
        rows = [row._replace(cells=(" ".join(row.filled),)) for row in rows]
    return _with_figures_apart(rows)


def _score(rows: list[Row]) -> float:
    """Prefer the separator that shows headings, then one in most rows, then one in any."""
    listed = list_rows(rows)
    start = headings.find_row(listed)
    if start is not None:
        return headings.score(listed[start].cells)
    if sum(len(row.cells) > 1 for row in listed) > len(listed) / 2:
        return 0.2
    return 0.1 if any(len(row.filled) > 1 for row in listed) else 0


def _name_parts(row: ListRow) -> list[str]:
    """Return a row's filled cells, but for those that are only a code such as IEP."""
    beside = "".join(row.cells[:3])
    return cells.with_suffixes_joined([c for c in row.filled if without_codes(c, beside)])


def _names_on_one_line(row: ListRow) -> list[str]:
    """Return the names of "Ava, Noah, and Mia" or "Kim, Noah; Lee, Mia", or none."""
    parts = _name_parts(row)
    is_list = len(parts) > 2 or (len(parts) == 2 and all("," in part for part in parts))
    if is_list and all(cells.letters(p) and not cells.bare_name(p)[:1].isdigit() for p in parts):
        return [re.sub("^(?:and|&) ", "", part) for part in parts]
    return []


def _are_whole_names(rows: Sequence[ListRow]) -> bool:
    """Return whether most rows are one name, which a comma may part, and perhaps a note."""
    parts = list(map(_name_parts, rows))
    fitting = sum(len(one) <= 2 and all(map(cells.is_wordy, one[1:])) for one in parts)
    starts = [one[0] for one in parts if len(one) > 1]
    return fitting > len(rows) / 2 and (not starts or cells.mostly(cells.is_wordy, starts))


def _with_figures_apart(rows: list[ListRow]) -> list[ListRow]:
    """Give a list typed as "Ava Brooks 00417" two columns. What follows them is dropped."""
    texts = [", ".join(row.filled) for row in rows]
    for pattern in _NAME_AND_FIGURES:
        if all(len(row.filled) <= 2 for row in rows) and cells.mostly(pattern.fullmatch, texts):
            found = zip(rows, texts, map(pattern.fullmatch, texts), strict=True)
            return [row._replace(cells=m.groups() if m else (text,)) for row, text, m in found]
    return rows
