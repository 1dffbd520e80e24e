"""Finding the columns of a list by its row of headings."""

import re
from collections.abc import Sequence

from quizapp.core import names
from quizapp.features.roster_import.class_lists import cells, headings
from quizapp.features.roster_import.class_lists.headings import Kind
from quizapp.features.roster_import.class_lists.table import Columns, Guess, Row, Skip, Table

_ADULT = re.compile(
    "teacher|instructor|admin|aide|staff|parent|guardian|relative|observer|proctor|designer"
    "|manager|principal|counselor|faculty|assistant|^ta$|^taenrollment"
)
_LEFT = re.compile("tobedeleted|deleted|inactive|withdrawn|dropped|transferred(out)?|false")
_WEAKEST_NUMBER = 4


def table(rows: Sequence[Row]) -> Table | None:
    """None if no row heads the names and another column."""
    scores = [headings.score(row) for row in rows[: headings.SEARCHED_ROWS]]
    if not any(scores):
        return None
    start = scores.index(max(scores))
    heading = rows[start]
    above = [row.set_aside(Skip.TITLE) for row in rows[:start]]
    body = _body(heading, rows[start + 1 :])
    columns = _choose(heading, [row for row in body if not row.skip])
    if columns.surname is None:
        body = [_with_name_rejoined(row, heading, columns.name) for row in body]
    guesses = [Guess.RIVAL_COLUMNS] if _has_rivals(heading, columns) else []
    if columns.surname is None and columns.name != _best(heading, Kind.WHOLE):
        full = cells.mostly(names.looks_full, [row.cell(columns.name) for row in body])
        guesses += [] if full else [Guess.HALF_NAMES]
    return Table(heading.cells, (*above, *body), columns, tuple(guesses))


def _best(heading: Row, kind: Kind) -> int | None:
    return next((place for _, place in headings.columns_of(heading, kind)), None)


def _body(heading: Row, rows: Sequence[Row]) -> list[Row]:
    """Lists that were pasted one below another may each have their own order of columns."""
    role, status = _best(heading, Kind.ROLE), _best(heading, Kind.STATUS)
    named = {kind: _best(heading, kind) for kind in (Kind.FIRST, Kind.SURNAME, Kind.WHOLE)}
    places = {kind: place for kind, place in named.items() if place is not None}
    meanings = list(map(headings.meaning, heading.cells))
    order: list[int | None] = []
    body = []
    for row in rows:
        if _heads_again(row, places):
            body.append(row.set_aside(Skip.HEADING))
            now = list(map(headings.meaning, row.cells))
            moved = [now.index(meant) if meant and meant in now else None for meant in meanings]
            order = [] if now == meanings else moved
            continue
        if order:
            row = Row(row.line, tuple(map(row.cell, order)))
        if row.cells == heading.cells:
            row = row.set_aside(Skip.HEADING)
        elif _ADULT.search(cells.letters(row.cell(role))):
            row = row._replace(skip=Skip.ADULT)
        elif _LEFT.fullmatch(cells.letters(row.cell(status))):
            row = row._replace(skip=Skip.LEFT)
        body.append(row)
    return body


def _heads_again(row: Row, places: dict[Kind, int]) -> bool:
    """A role of "student" beside a surname of "Date" is no row of headings."""
    return (
        any(headings.meaning(row.cell(place)) for place in places.values())
        and all(_best(row, kind) is not None for kind in places)
        and headings.score(row) > 1
    )


def _choose(heading: Row, rows: Sequence[Row]) -> Columns:
    def values(place: int | None) -> list[str]:
        return [row.cell(place) for row in rows if row.cell(place)]

    def named(kind: Kind) -> int | None:
        places = (place for _, place in headings.columns_of(heading, kind))
        return next((p for p in places if not rows or cells.mostly(_has_no_id, values(p))), None)

    first, surname, whole = named(Kind.FIRST), named(Kind.SURNAME), named(Kind.WHOLE)
    numbers = (
        place
        for rank, place in headings.columns_of(heading, Kind.NUMBER)
        if rank < _WEAKEST_NUMBER or not cells.counts_rows(values(place))
    )
    number = next(numbers, None)
    if number is None:  # "Student" may head the numbers, beside a column of names.
        places = (place for _, place in headings.columns_of(heading, Kind.WHOLE))
        number = next((p for p in places if cells.mostly(cells.is_number, values(p))), None)
    if first is not None and surname is not None:
        return Columns(first, surname, number)
    part = surname if first is None else first
    if whole is None:
        return Columns(part if part is not None else _best(heading, Kind.WHOLE), None, number)
    if part is not None and sum(r.cell(part) in r.cell(whole) for r in rows) <= len(rows) / 2:
        # Beside "Surname" or "First name", a plain "Name" is the other half.
        return Columns(whole, part, number) if first is None else Columns(part, whole, number)
    return Columns(whole, None, number, is_backwards(heading.cell(whole), values(whole)))


def _has_no_id(cell: str) -> bool:
    return not (cells.is_number(cell) or cell.isdigit())


def is_backwards(heading: str, values: Sequence[str]) -> bool:
    """Whether the heading gives another order than the names' commas, or lack of them, suggest."""
    said = headings.puts_surname_first(heading)
    return said is not None and said != cells.mostly(lambda value: "," in value, values)


def _with_name_rejoined(row: Row, heading: Row, place: int | None) -> Row:
    """An unquoted "Brooks, Ava" spills into the next column."""
    spills = place is not None and len(row.cells) == len(heading.cells) + 1
    if place is None or not spills or not cells.is_wordy(row.cell(place + 1)):
        return row
    if not row.cells[-1] and names.looks_full(row.cell(place)):
        return row
    joined = f"{row.cell(place)}, {row.cell(place + 1)}"
    return row._replace(cells=(*row.cells[:place], joined, *row.cells[place + 2 :]))


def _has_rivals(heading: Row, columns: Columns) -> bool:
    meanings = list(map(headings.meaning, heading.cells))
    chosen = (columns.name, columns.surname, columns.number)
    return any(meanings.count(meanings[place]) > 1 for place in chosen if place is not None)
