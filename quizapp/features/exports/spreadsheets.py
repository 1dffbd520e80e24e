"""The whole gradebook for people to read, as CSV or as an Excel workbook."""

import io
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from flask_babel import gettext
from xlsxwriter import Workbook

from quizapp.core.formats import day
from quizapp.core.purposes import Purpose, purpose_name, rule_in_words
from quizapp.features.exports.cells import (
    Heading,
    Table,
    Value,
    fixed_heading,
    named_heading,
    total_cell,
    write_csv,
)
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade
from quizapp.features.gradebook.operations import DateRange, Gradebook
from quizapp.features.growth.comparing import Growth
from quizapp.features.growth.operations import ClassGrowth
from quizapp.live.titles import title_of


def as_csv(book: Gradebook, heading: Heading = fixed_heading) -> bytes:
    return write_csv(_table(book, heading, _points, ["right", "asked"]))


def as_xlsx(book: Gradebook, heading: Heading = named_heading) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        _add_sheet(workbook, "Percent", book, _table(book, heading, _percent, ["%"]))
        _add_sheet(workbook, "Points", book, _table(book, heading, _points, ["right", "asked"]))
        if any(column.retakes for column in book.columns):
            _add_sheet(workbook, "Retakes", book, _retakes(book, heading))
    return file.getvalue()


def growth_as_csv(grown: ClassGrowth) -> bytes:
    def line(name: str, number: str, found: Growth) -> list[Value]:
        before, after = found.before, found.after
        figures = before.percent, after.percent, found.change, before.points, after.points
        return [name, number, *((*figures, after.asked) if after.asked else [None] * 6)]

    percents = ["Pre-test %", "Now %", "Change"]
    return write_csv(
        [
            ["Student", "Student number", *percents, "Pre-test right", "Now right", "Out of"],
            *(line(row.name, row.student.number, grown.of(row)) for row in grown.book.rows),
            line("Whole class", "", grown.total),
        ]
    )


def dates_in_words(dates: DateRange) -> str:
    if dates == DateRange():
        return str(gettext("All dates"))
    if dates.first == date.min:
        return str(gettext("Up to %(last)s", last=day(dates.last)))
    if dates.last == date.max:
        return str(gettext("From %(first)s", first=day(dates.first)))
    return str(gettext("%(first)s to %(last)s", first=day(dates.first), last=day(dates.last)))


def _percent(cell: Cell) -> list[Value]:
    return [cell.score.percent if cell.status is Status.SCORED else _why_no_score(cell.status)]


def _points(cell: Cell) -> list[Value]:
    """Return right and asked. Each student has their own "asked", since a latecomer had fewer."""
    if cell.status is Status.SCORED:
        return [cell.weighted.points, cell.weighted.asked]
    return [_why_no_score(cell.status), None]


def _why_no_score(status: Status) -> str:
    return status.replace("_", " ").capitalize()


def _table(
    book: Gradebook, heading: Heading, values: Callable[[Cell], list[Value]], suffixes: list[str]
) -> Table:
    """Return the headings and a line for each student. A lesson has a column for each suffix."""

    def line(name: str, number: str, total: Grade, cells: Sequence[Cell]) -> list[Value]:
        totals = (total.points, total.asked) if total.asked else (None, None)
        lessons = (value for cell in cells for value in values(cell))
        return [name, number, *_percent(total_cell(total)), *totals, *lessons]

    titles = [f"{heading(column)} {suffix}" for column in book.columns for suffix in suffixes]
    counts = ["Yes" if column.counts else "No" for column in book.columns for _ in suffixes]
    sums = ("Sum of percents", "Out of") if book.equal_weights else ("Total right", "Total asked")
    return [
        ["Student", "Student number", "Average %", *sums, *titles],
        ["Counts in the average", None, None, None, None, *counts],
        *(line(row.name, row.student.number, row.total, row.cells) for row in book.rows),
        line("Whole class", "", book.total, [total_cell(column.total) for column in book.columns]),
        *_purposes(book, len(suffixes)),
    ]


def _purposes(book: Gradebook, width: int) -> Table:
    """Return a last line of purposes, if there is a pre-test to tell from the reviews."""
    sessions = [column.session for column in book.columns]
    if all(session.purpose != Purpose.PRE_TEST for session in sessions):
        return []
    names = [purpose_name(session.purpose) for session in sessions for _ in range(width)]
    return [["Purpose", None, None, None, None, *names]]


def _retakes(book: Gradebook, heading: Heading) -> Table:
    """Return a line for each try of each student who has retaken a test."""
    table: Table = [["Student", "Test", "Try", "Date", "Points", "Out of", "%", "Counts", "Rule"]]
    for row in book.rows:
        for column, cell in zip(book.columns, row.cells, strict=True):
            for one in cell.tries if cell.retaken else ():
                alone = Cell(one.status, one.grade)
                about = row.name, heading(column), title_of(one.session), str(one.session.day)
                counts = "Yes" if one in cell.counted else "No"
                rule = rule_in_words(column.session.retake_rule)
                table.append([*about, *_points(alone), *_percent(alone), counts, rule])
    return table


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
            if isinstance(value, int | float):
                sheet.write_number(row, column, value, look)
            elif value:
                sheet.write_string(row, column, value, look)
    sheet.set_column(0, 0, 28)
    sheet.set_column(1, last, 16)
    sheet.set_row(top, 48)
    sheet.freeze_panes(top + 1, 1)
