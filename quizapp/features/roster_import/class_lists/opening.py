"""From a file or a paste to a Table that holds only what could be names and student numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quizapp.features.roster_import.class_lists import (
    blocks,
    decoding,
    delimited,
    headed,
    headings,
    unheaded,
    workbook,
)
from quizapp.features.roster_import.class_lists.headings import Kind
from quizapp.features.roster_import.class_lists.limits import (
    MAX_BYTES,
    MAX_MEGABYTES,
    MAX_ROWS,
    MAX_STUDENTS,
)
from quizapp.features.roster_import.class_lists.reading import read
from quizapp.features.roster_import.class_lists.table import Columns, Guess, Row, Skip, Table
from quizapp.lessons.interface import Refusal

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CODE = re.compile(r'\s*(?:<(?:!doctype|\?xml|html|table)|\{\\rtf|\{\s*"|\[\s*[{"]|#!)', re.I)
_TIGHT_COMMA = re.compile(r'[^\W\d]"?,"?[^\W\d]')
_MAX_OFFERED = 12
_FAULTS = (Skip.NOT_A_NAME, Skip.TOO_LONG)


def open_file(data: bytes) -> Table:
    """The contents decide the format, whatever the file is called."""
    _refuse_if_large(len(data))
    if data.startswith(_OLD_OFFICE):
        raise Refusal("list_old_or_locked")
    table = _of_workbook(data) if data.startswith(_ZIP) else _of_text(decoding.decode(data))
    if not table.rows:
        raise Refusal("list_empty")
    return _checked(table)


def open_text(text: str) -> Table:
    _refuse_if_large(len(text.encode(errors="replace")))
    return _checked(_of_text(text))


def _refuse_if_large(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("list_too_large", megabytes=MAX_MEGABYTES)


def _of_text(text: str) -> Table:
    if _CODE.match(text):
        raise Refusal("list_other_format")
    rows = delimited.rows_of(text)
    if table := _of_blocks(rows) or headed.table(rows):
        return table
    table = unheaded.table(rows, commas=not re.search(r"\S[\t;|]\S", text))
    is_settled = table.columns.name is not None and not table.guesses
    if is_settled and len(rows) <= text.count("\n") + 1 and _TIGHT_COMMA.search(text):
        return replace(table, guesses=(Guess.ORDER,))  # "Ava,Brooks" may well be two columns.
    return table


def _of_workbook(data: bytes) -> Table:
    """The first sheet with headings, or else the first."""
    sheets = workbook.sheets_of(data)
    if not sheets:
        raise Refusal("list_empty")
    with_headings = [rows for rows in sheets if _has_headings(rows)]
    rows, *others = with_headings or sheets
    if len(rows) > MAX_ROWS:
        raise Refusal("list_too_many", most=MAX_STUDENTS)
    table = _of_blocks(rows) or headed.table(rows) or unheaded.table(rows, commas=False)
    return replace(table, guesses=(*table.guesses, Guess.SHEET)) if others else table


def _of_blocks(rows: Sequence[Row]) -> Table | None:
    stacked = blocks.stacked(rows)
    if stacked is None:
        return None
    table = headed.table(stacked) or unheaded.table(stacked, commas=False)
    return replace(table, guesses=(*table.guesses, Guess.BLOCKS))


def _has_headings(rows: Sequence[Row]) -> bool:
    top = rows[: headings.SEARCHED_ROWS]
    return any(headings.score(row) or headings.heads_one_column(row) for row in top)


def _checked(table: Table) -> Table:
    body = [row for row in table.rows if not row.skip]
    values = [[c for row in body if (c := row.cell(p))] for p in range(len(table.headings))]
    if table.columns.name is None and not any(map(unheaded.could_be_names, values)):
        raise Refusal("list_no_names")
    table = _narrowed(table, values, len(body))
    reading = read(table)
    faults = [line.line for line in reading.skipped if line.skip in _FAULTS]
    if len(faults) > len(reading.entries):
        raise Refusal("list_not_names", line=faults[0])
    if reading.lines and all(line.skip is Skip.NO_NAME for line in reading.lines):
        raise Refusal("list_no_names")
    return table


def _narrowed(table: Table, values: list[list[str]], height: int) -> Table:
    """Passwords, birthdays and the like go no further than this."""
    was = table.columns
    chosen = {place for place in (was.name, was.surname, was.number) if place is not None}
    others = [
        place
        for place, heading in enumerate(table.headings)
        if place not in chosen and _may_be_picked(heading, values[place], height)
    ]
    kept = sorted({*chosen, *others[:_MAX_OFFERED]})
    name, surname, number = (
        None if place is None else kept.index(place)
        for place in (was.name, was.surname, was.number)
    )
    rows = (
        row
        if row.skip in (Skip.TITLE, Skip.HEADING, Skip.NOT_A_NAME)
        else row._replace(cells=tuple(map(row.cell, kept)))
        for row in table.rows
    )
    labels = tuple(table.headings[place] for place in kept)
    return Table(labels, tuple(rows), Columns(name, surname, number, was.backwards), table.guesses)


def _may_be_picked(heading: str, values: list[str], height: int) -> bool:
    if meant := headings.meaning(heading):
        return bool(values) and meant.kind in (Kind.FIRST, Kind.SURNAME, Kind.WHOLE, Kind.NUMBER)
    if headings.is_private(heading) or len(values) <= height / 2:
        return False
    return unheaded.could_be_names(values) or unheaded.could_be_numbers(values)
