"""Find a list's headings, and make a first pick of its columns. The teacher can pick others."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quizapp.core import names
from quizapp.features.roster_import import cells, headings
from quizapp.features.roster_import.class_list import Columns, Guess, ListRow, Skip, Table
from quizapp.features.roster_import.headings import SEARCHED_COLUMNS, Kind

_MAX_BLOCKS = 20
_STUDENT_ROLE = re.compile("student|learner|pupil")
_ADULT_ROLE = re.compile(f"{cells.STAFF}|^ta$|^taenrollment")
_LEFT = re.compile("tobedeleted|deleted|inactive|withdrawn|dropped|transferred(out)?|false")


def to_table(rows: Sequence[ListRow]) -> Table:
    """Return the rows as a table, with titles, headings and adults marked as skipped."""
    stacked = _stacked_blocks(rows)
    start = headings.find_row(rows := stacked or rows)
    table = _without_headings(rows) if start is None else _with_headings(rows, start)
    return replace(table, guesses=(*table.guesses, Guess.BLOCKS)) if stacked else table


def _label(row: ListRow, why: Skip) -> ListRow:
    return ListRow(row.line, tuple(row.filled[:1]), why)


def _stacked_blocks(rows: Sequence[ListRow]) -> list[ListRow] | None:
    """Return a class that is set out in blocks side by side with each block below the last."""
    start = headings.find_row(rows)
    is_headed = start is not None
    if start is None:
        start = next((n for n, row in enumerate(rows) if _labels_groups(row)), None)
    if start is None:
        return None
    above, heading, below = rows[:start], rows[start], rows[start + is_headed :]
    columns = [column for column, cell in enumerate(heading.cells) if cell]
    labels = [cell.casefold() for cell in heading.filled]
    width = len(set(labels)) if is_headed else 1
    blocks = [columns[n : n + width] for n in range(0, len(columns), width)]
    if not 1 < len(blocks) <= _MAX_BLOCKS:
        return None
    if (
        is_headed
        and (
            labels != labels[:width] * len(blocks)
            # The second "Name" may be a parent's, or a copy on a sheet to be cut in two.
            or (width == 1 and columns[1] == columns[0] + 1)
            or any(len(row.filled) > 1 and not _labels_groups(row) for row in above[-1:])
            or all(len({tuple(map(row.cell, block)) for block in blocks}) == 1 for row in below)
        )
    ):
        return None
    cut = [(heading, blocks[0])] * is_headed + [(row, block) for block in blocks for row in below]
    stacked = (ListRow(row.line, tuple(map(row.cell, block))) for row, block in cut)
    return [*above, *(row for row in stacked if row.filled)]


def _labels_groups(row: ListRow) -> bool:
    return len(row.filled) > 1 and all(map(cells.GROUP.fullmatch, row.filled))


def _with_headings(rows: Sequence[ListRow], start: int) -> Table:
    heading = rows[start].cells
    above = [_label(row, Skip.TITLE) for row in rows[:start]]
    body = _in_one_order(heading, rows[start + 1 :])
    table = _with_roles(Table(heading, (*above, *body), Columns()))
    columns = _pick_by_headings(table)
    meanings = list(map(headings.meaning, heading))
    guesses = []
    if any(meanings.count(meanings[column]) > 1 for column in columns.used if column is not None):
        guesses.append(Guess.RIVAL_COLUMNS)
    if columns.surname is None and columns.name is not None:
        whole = tuple(_with_name_rejoined(row, len(heading), columns.name) for row in table.rows)
        table = replace(table, rows=whole)
        is_whole = columns.name in headings.columns_of(heading, Kind.WHOLE)
        if not (is_whole or cells.mostly(names.looks_full, table.values(columns.name))):
            guesses.append(Guess.HALF_NAMES)
    return replace(table, columns=columns, guesses=tuple(guesses))


def _in_one_order(heading: Sequence[str], rows: Sequence[ListRow]) -> list[ListRow]:
    """Return the rows of lists that were pasted one below another, in the first's column order."""
    meanings = list(map(headings.meaning, heading))
    name_kinds = headings.kinds_in(heading) & headings.NAME_KINDS
    named = [n for n, meant in enumerate(meanings) if meant and meant.kind in name_kinds]
    order: list[int | None] = []
    body = []
    for row in rows:
        kinds = headings.kinds_in(row.cells) if headings.kinds_in([*map(row.cell, named)]) else ()
        if row.cells == heading or (len(kinds) > 1 and name_kinds.issubset(kinds)):
            now = list(map(headings.meaning, row.cells))
            moved = [now.index(meant) if meant and meant in now else None for meant in meanings]
            order = [] if now == meanings else moved
            body.append(_label(row, Skip.HEADING))
        else:
            body.append(row._replace(cells=tuple(map(row.cell, order))) if order else row)
    return body


def _with_roles(table: Table) -> Table:
    """Mark adults and students who have left. Beside "Student", every other role is an adult's."""
    listed = [
        n for n in range(min(len(table.headings), SEARCHED_COLUMNS)) if _holds_roles(table, n)
    ]
    role = next(iter(headings.columns_of(table.headings, Kind.ROLE) + listed), None)
    status = next(iter(headings.columns_of(table.headings, Kind.STATUS)), None)
    has_students = any(_STUDENT_ROLE.search(value.lower()) for value in table.values(role))

    def why_skipped(row: ListRow) -> Skip | None:
        said = cells.letters(row.cell(role))
        if _ADULT_ROLE.search(said) or (said and has_students and not _STUDENT_ROLE.search(said)):
            return Skip.ADULT
        return Skip.LEFT if _LEFT.fullmatch(cells.letters(row.cell(status))) else None

    rows = (row._replace(skip=row.skip or why_skipped(row)) for row in table.rows)
    return replace(table, rows=tuple(rows))


def _holds_roles(table: Table, column: int) -> bool:
    """Return whether a column mostly says "Student", or is a few unheaded notes as "Coach"."""
    values = [value.lower() for value in table.values(column)]
    is_aside = not table.headings[column] and len(values) <= len(table.rows) / 2
    return cells.mostly((_ADULT_ROLE if is_aside else _STUDENT_ROLE).fullmatch, values)


def _pick_by_headings(table: Table) -> Columns:
    rows = [row for row in table.rows if not row.skip]

    def named(kind: Kind) -> int | None:
        found = headings.columns_of(table.headings, kind)
        return next((c for c in found if not rows or _has_no_numbers(table.values(c))), None)

    wholes = headings.columns_of(table.headings, Kind.WHOLE)
    numbers = [
        column
        for column in headings.columns_of(table.headings, Kind.NUMBER)
        if headings.meaning(table.headings[column]) != headings.DOUBTFUL_NUMBER
        or cells.tells_apart(table.values(column))
    ]
    # "Student" may head the numbers, beside a column of names.
    numbers += [column for column in wholes if cells.mostly(cells.is_number, table.values(column))]
    number = next(iter(numbers), None)
    first, surname, whole = named(Kind.FIRST), named(Kind.SURNAME), named(Kind.WHOLE)
    if first is not None and surname is not None:
        return Columns(first, surname, number)
    half = surname if first is None else first
    if whole is None:
        return Columns(next(iter(wholes), None) if half is None else half, None, number)
    if half is not None and sum(r.cell(half) in r.cell(whole) for r in rows) <= len(rows) / 2:
        # Beside "Surname" or "First name", a plain "Name" is the other half.
        return Columns(whole, half, number) if first is None else Columns(half, whole, number)
    return Columns(whole, None, number, _is_backwards(table.headings[whole], table.values(whole)))


def _has_no_numbers(values: Sequence[str]) -> bool:
    return cells.mostly(lambda value: not (cells.is_number(value) or value.isdigit()), values)


def _is_backwards(heading: str, values: Sequence[str]) -> bool:
    """Return whether a heading gives another order than the names' commas, or none, suggest."""
    said = headings.puts_surname_first(heading)
    return said is not None and said != cells.mostly(lambda value: "," in value, values)


def _with_name_rejoined(row: ListRow, width: int, column: int) -> ListRow:
    """Mend a row in which an unquoted "Brooks, Ava" spills into the next column."""
    spills = len(row.cells) == width + 1 and cells.is_wordy(row.cell(column + 1))
    if not spills or (not row.cells[-1] and names.looks_full(row.cell(column))):
        return row
    joined = f"{row.cell(column)}, {row.cell(column + 1)}"
    return row._replace(cells=(*row.cells[:column], joined, *row.cells[column + 2 :]))


def _without_headings(rows: Sequence[ListRow]) -> Table:
    """Lay out a list that has no known headings, or only one over its only column."""
    start = next((n for n, row in enumerate(rows) if headings.heads_one_column(row)), None)
    heading = "" if start is None else rows[start].filled[0]
    titles = start if start is not None and start < len(rows) / 2 + 1 else 0
    if cells.letters(heading) in ("student", "pupil", "learner") and not cells.mostly(
        cells.is_full_name, [row.filled[0] for row in rows[titles + 1 :]]
    ):
        titles = 0  # In a list of surnames, it may be one.
    marked = []
    for n, row in enumerate(rows):
        if headings.heads_one_column(row):
            marked.append(_label(row, Skip.HEADING))
        elif n < titles or row.filled[0].endswith(":"):
            marked.append(_label(row, Skip.TITLE))
        else:
            marked.append(row._replace(cells=tuple(cells.with_suffixes_joined(row.cells))))
    if any(len(row.filled) > 1 for row in marked):
        return _pick_by_contents(marked)
    table = Table((heading,), tuple(r._replace(cells=(*r.filled,)) for r in marked), Columns(0))
    return replace(table, columns=Columns(0, backwards=_is_backwards(heading, table.values(0))))


def _pick_by_contents(rows: Sequence[ListRow]) -> Table:
    width = min(max(len(row.cells) for row in rows), SEARCHED_COLUMNS)
    start = next(n for n, row in enumerate(rows) if len(row.filled) > 1)
    if _is_unknown_heading(rows[start], rows[start + 1 :]):
        above = [_label(row, Skip.TITLE) for row in rows[:start]]
        return _with_roles(Table(rows[start].cells, (*above, *rows[start + 1 :]), Columns()))
    table = _with_roles(Table(("",) * width, tuple(rows), Columns()))
    values = [table.values(column) for column in range(width + 1)]
    half = sum(not row.skip for row in table.rows) / 2
    left = next(
        (n for n, v in enumerate(values) if len(v) > half and cells.could_be_names(v)), None
    )
    number = next((n for n, v in enumerate(values) if cells.could_be_numbers(v)), None)
    if (
        left is None
        or cells.mostly(lambda value: "," in value or cells.is_full_name(value), values[left])
        or not cells.mostly(cells.is_wordy, values[left + 1])
    ):
        return replace(table, columns=Columns(left, None, number), guesses=(Guess.COLUMNS,))
    columns = Columns(left, left + 1, number)
    if _particles(values[left]) > _particles(values[left + 1]):  # "Van der Berg" is a surname.
        columns = columns.swapped()
    return replace(table, columns=columns, guesses=(Guess.ORDER,))


def _is_unknown_heading(row: ListRow, below: Sequence[ListRow]) -> bool:
    """Return whether a row is words above a column of figures, or heads things other than names."""
    if sum(bool(headings.kinds_in([cell]) - headings.NAME_KINDS) for cell in row.filled) > 1:
        return True
    return all(map(cells.letters, row.filled)) and any(
        cells.mostly(re.compile(r"\d|@").search, [other.cell(column) for other in below])
        for column, cell in enumerate(row.cells[:SEARCHED_COLUMNS])
        if cells.is_wordy(cell)
    )


def _particles(values: Sequence[str]) -> int:
    return sum(" " in value and value.split()[0].casefold() in names.PARTICLES for value in values)
