"""Cutting text into rows and cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from quizapp.core import names
from quizapp.features.roster_import.class_lists import cells, headings
from quizapp.features.roster_import.class_lists.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_STUDENTS,
)
from quizapp.features.roster_import.class_lists.table import Row
from quizapp.lessons.interface import Refusal

_ALIGNED = "  "
_SEPARATORS = ("\t", ";", "|", ",")
_DECLARED = re.compile(r'\ufeff?"?sep=.?"?[,;\t]*', re.IGNORECASE)
_AND = re.compile(r"^(?:and|&) ")
_NUMBER_AFTER = re.compile(r"(.*?[^\W\d]\.?) (?:[-\u2013] )?[(#]?([A-Z]?\d{4,})\)?(?: .*)?")
_DATE_AFTER = re.compile(r"(.*?[^\W\d]\.?) (\d{1,2}/\d{1,2}(?:/\d+)?)(?: .*)?")
_NUMBER_BEFORE = re.compile(r"(\d{4,}) (?:[-\u2013] )?(\D+)")


def rows_of(text: str) -> list[Row]:
    lines = text.splitlines()
    if lines and _DECLARED.fullmatch(lines[0]):
        lines[0] = ""
    written = [line for line in lines if line.strip(" \t,;|")]
    if len(written) > MAX_ROWS:
        raise Refusal("list_too_many", most=MAX_STUDENTS)
    if max(map(text.count, _SEPARATORS)) > MAX_CELLS:
        raise Refusal("list_too_many_cells")
    separator = _separator_of_heading(written[: headings.SEARCHED_ROWS])
    if separator:
        return list(_rows(lines, separator))
    if len(written) == 1 and (listed := _side_by_side(written[0])):
        return [Row(lines.index(written[0]) + 1, (cell,)) for cell in listed]
    return _with_numbers_apart(list(_rows(lines, _commonest_separator(written))))


def _separator_of_heading(lines: list[str]) -> str | None:
    """The one that shows the best row of headings, if any does."""
    starts = [line[:5000] for line in lines]
    scores = {
        separator: max(map(headings.score, _rows(starts, separator)), default=0)
        for separator in (*_SEPARATORS, _ALIGNED)
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def _commonest_separator(lines: list[str]) -> str:
    """A comma comes last, since it is also found inside names."""
    for separator in _SEPARATORS:
        if cells.mostly(re.compile(re.escape(separator)).search, lines):
            return separator
    if cells.mostly(_has_names_aligned, lines):
        return _ALIGNED
    inside = "\n".join(line.strip() for line in lines)
    return next((separator for separator in _SEPARATORS if separator in inside), ",")


def _has_names_aligned(line: str) -> bool:
    parts = re.split(r"\s{2,}", line[:500].strip())
    return len(parts) > 1 and all(map(names.looks_full, parts))


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    for number, record in _records(lines, separator):
        if len(record) > MAX_COLUMNS and any(record[MAX_COLUMNS:]):
            raise Refusal("list_too_many", most=MAX_STUDENTS)
        cleaned = tuple(cell and cells.clean(cell) for cell in record[:MAX_COLUMNS])
        if any(cell.strip("-=_:+,;| ") for cell in cleaned):  # Not blank, and not a ruled line.
            yield Row(number, cleaned)


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """A stray quote spoils neither its own line nor those after it."""
    start = 0
    while start < len(lines):
        line, used = lines[start], 1
        if separator == _ALIGNED:
            record = re.split(" {2,}", line.strip())
        elif '"' not in line:
            record = line.split(separator) if line else []
        else:
            ahead = (f"{line}\n" for line in lines[start : start + 20])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                record, used = next(reader), reader.line_num
            except csv.Error:
                record = line.split(separator)
        if record:
            yield start + 1, record
        start += used


def _side_by_side(line: str) -> list[str]:
    """A whole class on one line. Semicolons, if any, part the students: "Kim, Noah; Lee, Mia"."""
    if "\t" in line.strip():
        return []
    parts = _parts(line, ";")
    if len(parts) < 2 or not all("," in part for part in parts):
        parts = _parts(line.replace(";", ","), ",")
        if len(parts) < 3:
            return []
    bare = [cells.without_bullet(part) for part in parts]
    if any(not cells.letters(part) or part[0].isdigit() for part in bare):
        return []
    return [_AND.sub("", part) for part in parts]


def _parts(line: str, separator: str) -> list[str]:
    filled = [cell for row in _rows([line], separator) for cell in row.filled]
    return cells.with_suffixes_joined(filled)


def _with_numbers_apart(rows: list[Row]) -> list[Row]:
    """A list typed as "Ava Brooks 00417" has two columns. What follows them is dropped."""
    texts = [", ".join(row.filled) for row in rows]
    for pattern in (_NUMBER_AFTER, _NUMBER_BEFORE, _DATE_AFTER):
        if all(len(row.filled) <= 2 for row in rows) and cells.mostly(pattern.fullmatch, texts):
            found = ((pattern.fullmatch(text), text) for text in texts)
            parted = (match.groups() if match else (text,) for match, text in found)
            return [Row(row.line, parts) for row, parts in zip(rows, parted, strict=True)]
    return rows
