"""The whole gradebook for people to read, as CSV or as an Excel workbook."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from xlsxwriter import Workbook

from quizapp.features.exports import csv_writer
from quizapp.features.exports.rows import Book, Grade, Points, Table, Value


def as_csv(book: Book) -> bytes:
    return csv_writer.write(_points_table(book))


def as_xlsx(book: Book) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        _add_sheet(workbook, "Percent", book, _percent_table(book))
        _add_sheet(workbook, "Points", book, _points_table(book))
    return file.getvalue()


def _percent_table(book: Book) -> Table:
    return _table(book, [" %"], lambda grade: [_percent(grade)])


def _points_table(book: Book) -> Table:
    """Each student has their own "asked", since a latecomer had fewer questions."""
    return _table(book, [" right", " asked"], _points)


def _percent(grade: Grade) -> Value:
    return grade.percent if isinstance(grade, Points) else grade.value


def _points(grade: Grade) -> list[Value]:
    return [grade.right, grade.asked] if isinstance(grade, Points) else [grade.value, None]


def _table(book: Book, endings: list[str], cells: Callable[[Grade], list[Value]]) -> Table:
    def line(name: str, number: str, total: Grade, grades: Sequence[Grade]) -> list[Value]:
        totals = _points(total) if isinstance(total, Points) else [None, None]
        return [name, number, _percent(total), *totals, *(c for g in grades for c in cells(g))]

    titles = [f"{a.title}{ending}" for a in book.assignments for ending in endings]
    counts = ["Yes" if a.counts else "No" for a in book.assignments for _ in endings]
    return [
        ["Student", "Student number", "Average %", "Total right", "Total asked", *titles],
        ["Counts in the average", None, None, None, None, *counts],
        *(line(s.name, s.number, s.total, s.grades) for s in book.students),
        line("Whole class", "", book.total, [a.total for a in book.assignments]),
    ]


def _add_sheet(workbook: Any, name: str, book: Book, table: Table) -> None:
    """`write` would guess at formulas and links, so each cell is written as what it is."""
    sheet, last = workbook.add_worksheet(name), len(table[0]) - 1
    text = workbook.add_format({"num_format": "@"})  # It stays text when the cell is edited.
    figure = workbook.add_format({"align": "right"})
    bold = {"bold": True, "num_format": "@"}
    sheet.write_string(0, 0, book.class_name, workbook.add_format(bold))
    sheet.write_string(1, 0, book.dates, text)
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
