"""The whole gradebook for people to read, as CSV or as an Excel workbook."""

import io
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from flask_babel import gettext
from xlsxwriter import Workbook

from quizapp.core.formats import day
from quizapp.core.marks import Score
from quizapp.features.exports.cells import Table, Value, title, total_cell, write_csv
from quizapp.features.gradebook.operations import Cell, DateRange, Gradebook, Status


def as_csv(book: Gradebook) -> bytes:
    return write_csv(_table(book, _points, ["right", "asked"]))


def as_xlsx(book: Gradebook) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        _add_sheet(workbook, "Percent", book, _table(book, _percent, ["%"]))
        _add_sheet(workbook, "Points", book, _table(book, _points, ["right", "asked"]))
    return file.getvalue()


def dates_in_words(dates: DateRange) -> str:
    if dates == DateRange():
        return str(gettext("All dates"))
    if dates.first == date.min:
        return str(gettext("Up to %(last)s", last=day(dates.last)))
    if dates.last == date.max:
        return str(gettext("From %(first)s", first=day(dates.first)))
    return str(gettext("%(first)s to %(last)s", first=day(dates.first), last=day(dates.last)))


def _percent(cell: Cell) -> list[Value]:
    return [cell.score.percent if cell.status is Status.SCORED else _why_no_score(cell)]


def _points(cell: Cell) -> list[Value]:
    """Return right and asked. Each student has their own "asked", since a latecomer had fewer."""
    if cell.status is Status.SCORED:
        return [cell.score.right, cell.score.asked]
    return [_why_no_score(cell), None]


def _why_no_score(cell: Cell) -> str:
    return cell.status.replace("_", " ").capitalize()


def _table(book: Gradebook, values: Callable[[Cell], list[Value]], suffixes: list[str]) -> Table:
    """Return the headings and a line for each student. A lesson has a column for each suffix."""

    def line(name: str, number: str, total: Score, cells: Sequence[Cell]) -> list[Value]:
        totals = (total.right, total.asked) if total.asked else (None, None)
        lessons = (value for cell in cells for value in values(cell))
        return [name, number, *_percent(total_cell(total)), *totals, *lessons]

    titles = [f"{title(column)} {suffix}" for column in book.columns for suffix in suffixes]
    counts = ["Yes" if column.counts else "No" for column in book.columns for _ in suffixes]
    return [
        ["Student", "Student number", "Average %", "Total right", "Total asked", *titles],
        ["Counts in the average", None, None, None, None, *counts],
        *(line(row.name, row.student.number, row.total, row.cells) for row in book.rows),
        line("Whole class", "", book.total, [total_cell(column.total) for column in book.columns]),
    ]


def _add_sheet(workbook: Any, name: str, book: Gradebook, table: Table) -> None:
    """Add a sheet, writing each cell by its type: `write` would guess at formulas and links."""
    sheet, last = workbook.add_worksheet(name), len(table[0]) - 1
    text = workbook.add_format({"num_format": "@"})  # It stays text when the cell is edited.
    figure = workbook.add_format({"align": "right"})
    bold = {"bold": True, "num_format": "@"}
    sheet.write_string(0, 0, book.school_class.name, workbook.add_format(bold))
    sheet.write_string(1, 0, dates_in_words(book.date_range), text)
    heading = bold | {"text_wrap": True, "bottom": 1}
    left, right = (workbook.add_format(heading | {"align": side}) for side in ("left", "right"))
    top = 2
    for row, values in enumerate(table, top):
        names, figures = (left, right) if row == top else (text, figure)
        for column, value in enumerate(values):
            look = names if column < 2 else figures
            if isinstance(value, int):
                sheet.write_number(row, column, value, look)
            elif value:
                sheet.write_string(row, column, value, look)
    sheet.set_column(0, 0, 28)
    sheet.set_column(1, last, 16)
    sheet.set_row(top, 48)
    sheet.freeze_panes(top + 1, 1)
