"""Finding the columns of a list by what is in them, when no headings say."""

import re
from collections.abc import Sequence
from heapq import merge

from quizapp.core import names
from quizapp.features.roster_import.class_lists import cells, headed, headings
from quizapp.features.roster_import.class_lists.table import Columns, Guess, Row, Skip, Table
from quizapp.lessons.interface import Refusal

_MAX_COLUMNS = 50


def table(rows: Sequence[Row], commas: bool) -> Table:
    """With `commas`, two cells on a line are taken for one name: "Brooks, Ava"."""
    start = next((n for n, row in enumerate(rows) if headings.heads_one_column(row)), None)
    heading = "" if start is None else rows[start].filled[0]
    has_titles = start is not None and start < len(rows) / 2 + 1
    aside, body = [], []
    for n, row in enumerate(rows):
        if headings.heads_one_column(row):
            aside.append(row.set_aside(Skip.HEADING))
        elif (has_titles and n < (start or 0)) or row.filled[0].endswith(":"):
            aside.append(row.set_aside(Skip.TITLE))
        else:
            body.append(Row(row.line, tuple(cells.with_suffixes_joined(row.cells))))
    is_plain = all(len(row.filled) == 1 for row in body) or (commas and _are_whole_names(body))
    found = _of_whole_names(body, heading) if is_plain else _of_columns(body)
    in_order = merge(aside, found.rows, key=lambda row: row.line)
    return Table(found.headings, tuple(in_order), found.columns, found.guesses)


def _are_whole_names(rows: Sequence[Row]) -> bool:
    fitting = (len(row.filled) <= 2 and all(map(cells.is_wordy, row.filled[1:])) for row in rows)
    starts = [row.filled[0] for row in rows if len(row.filled) > 1]
    return sum(fitting) > len(rows) / 2 and cells.mostly(cells.is_wordy, starts)


def _of_whole_names(rows: Sequence[Row], heading: str) -> Table:
    _refuse_two_a_line([row._replace(cells=tuple(row.filled)) for row in rows], 0, 1)
    joined = [
        Row(row.line, (", ".join(row.filled),))
        if len(row.filled) <= 2
        else row.set_aside(Skip.NOT_A_NAME)
        for row in rows
    ]
    backwards = headed.is_backwards(heading, [row.cell(0) for row in joined])
    return Table((heading,), tuple(joined), Columns(0, backwards=backwards))


def _refuse_two_a_line(rows: Sequence[Row], left: int, right: int) -> None:
    """Two full names pass as one student only under headings, or beside a plain "Kim, Noah"."""
    pairs = [row for row in rows if row.cell(left) and row.cell(right)]
    both = (cells.without_bullet(row.cell(place)) for row in pairs for place in (left, right))
    if len(pairs) > len(rows) / 2 and all(map(names.looks_full, both)):
        raise Refusal("list_two_a_line", line=pairs[0].line)


def _of_columns(rows: Sequence[Row]) -> Table:
    width = min(max(len(row.cells) for row in rows), _MAX_COLUMNS)
    start = next(n for n, row in enumerate(rows) if len(row.filled) > 1)
    if _is_unknown_heading(rows[start], rows[start + 1 :], width):
        above = [row.set_aside(Skip.TITLE) for row in rows[:start]]
        return Table(rows[start].cells, (*above, *rows[start + 1 :]), Columns())
    values = [[row.cell(place) for row in rows if row.cell(place)] for place in range(width)]
    named = [
        p for p in range(width) if len(values[p]) > len(rows) / 2 and could_be_names(values[p])
    ]
    number = next((p for p in range(width) if could_be_numbers(values[p])), None)
    columns, guess = Columns(next(iter(named), None), None, number), Guess.COLUMNS
    if named:
        left, right = named[0], named[0] + 1
        if right in named:
            _refuse_two_a_line(rows, left, right)
        is_whole = cells.mostly(lambda value: "," in value, values[left]) or (
            cells.mostly(names.looks_full, list(map(cells.without_bullet, values[left])))
        )
        if not is_whole and cells.mostly(cells.is_wordy, values[right] if right < width else []):
            columns, guess = Columns(left, right, number), Guess.ORDER
            if _particles(values[left]) > _particles(values[right]):
                columns = columns.swapped()
    return Table(("",) * width, tuple(rows), columns, (guess,))


def _is_unknown_heading(row: Row, below: Sequence[Row], width: int) -> bool:
    """Words above a column of figures, or headings of things other than names."""
    if sum(bool(headings.meaning(cell)) for cell in row.filled) > 1:
        return True
    columns = ([other.cell(place) for other in below] for place in range(width))
    return all(map(cells.letters, row.filled)) and any(
        cells.is_wordy(row.cell(place)) and cells.mostly(re.compile(r"\d|@").search, values)
        for place, values in enumerate(columns)
    )


def _particles(values: Sequence[str]) -> int:
    return sum(" " in value and value.split()[0].casefold() in names.PARTICLES for value in values)


def could_be_names(values: Sequence[str]) -> bool:
    """A column of grades or of lunch codes says the same few things over and over."""
    varied = len(set(values)) > min(len(values) / 2, 8) or len(values) < 3
    return varied and cells.mostly(lambda v: cells.is_wordy(v) and not _is_code(v), values)


def _is_code(value: str) -> bool:
    return len(value) == 1 and value.isascii()


def could_be_numbers(values: Sequence[str]) -> bool:
    varied = len(set(values)) > len(values) * 0.8
    return varied and cells.mostly(cells.is_number, values) and not cells.counts_rows(values)
