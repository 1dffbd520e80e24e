"""Open a file or a paste as a Table. Nothing here touches the database."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quizapp.core import table_reader
from quizapp.core.name_notes import without_notes
from quizapp.features.roster_import import cells, headings, layout, typed_lists
from quizapp.features.roster_import.class_list import Columns, Guess, ListRow, Skip, Table
from quizapp.features.roster_import.reading import read
from quizapp.lessons.interface import Refusal

_TIGHT_COMMA = re.compile(r'[^\W\d]"?,"?[^\W\d]')


def open_file(data: bytes) -> Table:
    """Return a file's table. Of a workbook, that is the first sheet with headings, or the first."""
    if table_reader.is_workbook(data):
        sheets = list(map(typed_lists.list_rows, table_reader.read_workbook(data)))
        rows, *others = list(filter(_has_headings, sheets)) or sheets
        table = _open(rows, [Guess.SHEET] if others else [])
    else:
        text, encoding = table_reader.decode(data)
        is_sure = text.isascii() or encoding.lower().startswith("utf")
        table = open_text(text, [] if is_sure else [Guess.ACCENTS])
    if not table.rows:
        raise Refusal("list_empty")
    return table


def open_text(text: str, guesses: Sequence[Guess] = ()) -> Table:
    """Return the table of a pasted list."""
    rows = typed_lists.split_text(text)
    table = _open(rows, guesses)
    is_settled = table.headings == ("",) and not table.guesses
    if is_settled and len(rows) == len({row.line for row in rows}) and _TIGHT_COMMA.search(text):
        return replace(table, guesses=(Guess.ORDER,))  # "Ava,Brooks" may well be two columns.
    return table


def _has_headings(rows: Sequence[ListRow]) -> bool:
    top = rows[: headings.SEARCHED_ROWS]
    return headings.find_row(top) is not None or any(map(headings.heads_one_column, top))


def _open(rows: Sequence[ListRow], guesses: Sequence[Guess]) -> Table:
    table = _without_private_columns(layout.to_table(rows))
    _refuse_if_no_class_list(table)
    return replace(table, guesses=(*table.guesses, *guesses))


def _without_private_columns(table: Table) -> Table:
    """Keep every column for picking, but for empty ones and those that must never be stored."""
    kept, withheld = [], []
    for column, heading in enumerate(table.headings):
        if column in table.columns.used:
            kept.append(column)
        elif column < headings.SEARCHED_COLUMNS and (values := table.values(column)):
            is_personal = cells.mostly(cells.DATE.fullmatch, values) or "@" in "".join(values[:9])
            if is_personal or headings.is_private(heading):
                withheld.append(heading or f"column {column + 1}")
            else:
                kept.append(column)
    name, surname, number = (None if c is None else kept.index(c) for c in table.columns.used)
    return Table(
        tuple(table.headings[column] for column in kept),
        tuple(r if r.is_label else r._replace(cells=tuple(map(r.cell, kept))) for r in table.rows),
        Columns(name, surname, number, table.columns.backwards),
        table.guesses,
        tuple(withheld),
    )


def _refuse_if_no_class_list(table: Table) -> None:
    columns = map(table.values, range(len(table.headings)))
    if table.columns.name is None and not any(map(cells.could_be_names, columns)):
        raise Refusal("list_no_names")
    reading = read(table)
    faults = [line.line for line in reading.lines if line.skip in (Skip.NOT_A_NAME, Skip.TOO_LONG)]
    if len(faults) > len(reading.entries):
        raise Refusal("list_not_names", line=faults[0])
    if reading.lines and all(line.skip is Skip.NO_NAME for line in reading.lines):
        raise Refusal("list_no_names")
    if not any(table.headings) and (name := table.columns.name) is not None:
        _refuse_two_a_line([row for row in table.rows if not row.skip], name)


def _refuse_two_a_line(rows: Sequence[ListRow], column: int) -> None:
    """Refuse a list with two full names on every line: each could be one student or two."""
    pairs = []
    for row in rows:
        beside = row.cell(column + 1)
        parts = [row.cell(column), beside] if beside else without_notes(row.cell(column)).split(",")
        if len(parts) == 2 and all(map(cells.is_wordy, parts)):
            pairs.append((row.line, all(map(cells.is_full_name, parts))))
    if len(pairs) > len(rows) / 2 and all(is_two for _, is_two in pairs):
        raise Refusal("list_two_a_line", line=pairs[0][0])
