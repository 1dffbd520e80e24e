"""Open a file or a paste as a Table. Nothing here touches the database."""

import re
from collections.abc import Sequence
from dataclasses import replace

from quizapp.core import table_reader
from quizapp.core.name_notes import without_codes, without_notes
from quizapp.features.roster_import import cells, headings, layout
from quizapp.features.roster_import.class_list import Guess, ListRow, Skip, Table
from quizapp.features.roster_import.reading import read
from quizapp.lessons.interface import Refusal

_MAX_CELL_LENGTH = 200  # More than any name, so a cell that is cut short is still too long for one.
_ALIGNED = "  "
_TIGHT_COMMA = re.compile(r'[^\W\d]"?,"?[^\W\d]')
_NAME_AND_FIGURES = re.compile(
    r"(.*?[^\W\d]\.?),? (?:[-\u2013] )?[(#]?([A-Z]?\d{4,}|\d\d?/\d\d?(?:/\d+)?)\)?(?: .*)?"
    r"|(\d{4,}) (?:[-\u2013] )?(\D+)"
)


def open_file(data: bytes) -> Table:
    """Return a file's table. Of a workbook, that is the first sheet with headings, or the first."""
    if table_reader.is_workbook(data):
        sheets = list(map(_list_rows, table_reader.read_workbook(data)))
        rows, *others = list(filter(_has_headings, sheets)) or sheets
        table = _open(rows, [Guess.SHEET] if others else [])
    else:
        text, encoding = table_reader.decode(data)
        is_sure = text.isascii() or encoding.lower().startswith("utf")
        table = _open(_split(text), [] if is_sure else [Guess.ACCENTS])
    if not table.rows:
        raise Refusal("list_empty")
    return table


def open_text(text: str) -> Table:
    """Return the table of a pasted list."""
    table = _open(_split(text), [])
    if table.headings == ("",) and not table.guesses and _TIGHT_COMMA.search(text):
        return replace(table, guesses=(Guess.ORDER,))  # "Ava,Brooks" may well be two columns.
    return table


def _list_rows(rows: Sequence[table_reader.Row]) -> list[ListRow]:
    """Return a sheet's rows, without those that are only a ruled line."""
    found = (
        ListRow(row.line, tuple(c and cells.unwrapped(c[:_MAX_CELL_LENGTH]) for c in row.cells))
        for row in rows
    )
    return [row for row in found if "".join(row.cells).strip("-=_:+,;| ")]


def _has_headings(rows: Sequence[ListRow]) -> bool:
    return headings.find_row(rows) is not None or any(map(headings.heads_one_column, rows))


def _split(text: str) -> list[ListRow]:
    """Return a text's rows. With no headings, "Brooks, Ava" is one cell and not two."""
    text = re.sub(" {3,}", _ALIGNED, "\n".join(text.splitlines()))
    separator = table_reader.best_separator(text, _score, (*table_reader.SEPARATORS, _ALIGNED))
    rows = _list_rows(table_reader.read_text(text, separator))
    if separator == _ALIGNED:
        rows = [row._replace(cells=tuple(row.filled)) for row in rows]
    if headings.find_row(rows) is not None or any(map(headings.heads_groups, rows)):
        return rows
    if len(rows) == 1 and separator in ",;" and (listed := _names_on_one_line(rows[0])):
        return [ListRow(rows[0].line, (name,)) for name in listed]
    if separator == "," and _are_whole_names(rows):
        rows = [row._replace(cells=(", ".join(row.filled),)) for row in rows]
    if separator == _ALIGNED and not cells.mostly(cells.is_full_name, [r.cell(1) for r in rows]):
        rows = [row._replace(cells=(" ".join(row.filled),)) for row in rows]
    texts = [", ".join(row.filled) for row in rows]
    if all(len(r.filled) <= 2 for r in rows) and cells.mostly(_NAME_AND_FIGURES.fullmatch, texts):
        return list(map(_with_figures_apart, rows))
    return rows


def _score(rows: list[table_reader.Row]) -> float:
    """Prefer the separator that shows headings, then one in most rows, then one in any."""
    listed = _list_rows(rows)
    if (start := headings.find_row(listed)) is not None:
        return len(headings.kinds_in(listed[start].cells))
    if sum(len(row.cells) > 1 for row in listed) > len(listed) / 2:
        return 0.2
    return 0.1 if any(len(row.filled) > 1 for row in listed) else 0


def _name_parts(row: ListRow) -> list[str]:
    """Return a row's filled cells, but for those that are only a code such as IEP."""
    beside = "".join(row.cells[:3])
    return cells.with_suffixes_joined(cell for cell in row.filled if without_codes(cell, beside))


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


def _with_figures_apart(row: ListRow) -> ListRow:
    """Give a line that is typed as "Ava Brooks 00417" two cells. What follows them is dropped."""
    found = _NAME_AND_FIGURES.fullmatch(text := ", ".join(row.filled))
    return row._replace(cells=(found[1] or found[4], found[2] or found[3]) if found else (text,))


def _open(rows: Sequence[ListRow], guesses: Sequence[Guess]) -> Table:
    narrowed = (row._replace(cells=row.cells[: headings.MAX_COLUMNS]) for row in rows)
    table = _without_private_columns(layout.to_table([row for row in narrowed if row.filled]))
    _refuse_if_no_class_list(table)
    return replace(table, guesses=(*table.guesses, *guesses))


def _without_private_columns(table: Table) -> Table:
    """Empty the columns that must not reach the preview's form, and drop cells with no column."""
    withheld = {
        column: heading or f"column {column + 1}"
        for column, heading in enumerate(table.headings)
        if column not in table.columns and _is_private(heading, table.values(column))
    }
    kept = [None if column in withheld else column for column in range(len(table.headings))]
    rows = (
        row if row.is_label else row._replace(cells=tuple(map(row.cell, kept)))
        for row in table.rows
    )
    return replace(table, rows=tuple(rows), withheld=tuple(withheld.values()))


def _is_private(heading: str, values: Sequence[str]) -> bool:
    is_personal = cells.mostly(cells.DATE.fullmatch, values) or "@" in "".join(values)
    return is_personal or headings.is_private(heading)


def _refuse_if_no_class_list(table: Table) -> None:
    name = table.columns.name
    if name is None and not any(cells.could_be_names(table.values(n)) for n in table.labels()):
        raise Refusal("list_empty" if all(row.skip for row in table.rows) else "list_no_names")
    reading = read(table)
    faults = [line.line for line in reading.lines if line.skip in (Skip.NOT_A_NAME, Skip.TOO_LONG)]
    if len(faults) > len(reading.entries):
        raise Refusal("list_not_names", line=faults[0])
    if {line.skip for line in reading.lines} == {Skip.NO_NAME}:
        raise Refusal("list_no_names")
    if name is not None and not any(table.headings):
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
