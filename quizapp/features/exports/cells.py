"""What goes in the cells of every export, and how they are written as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction

from quizapp.core.formats import local
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade, rounded
from quizapp.features.gradebook.operations import Column, Row
from quizapp.lesson_ui.registry import ALL_PAGES
from quizapp.live.titles import title_of

Heading = Callable[[Column], str]
Value = str | float | None
Table = list[list[Value]]

# Where commas are decimal points, Excel starts a new cell at each semicolon instead.
_FORMULA_STARTS = re.compile(r'^(?=[\t\r])|(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@])')


def fixed_heading(column: Column) -> str:
    """Return the title by which an importer knows a column. No edit, filter or grade changes it.

    The id is not in brackets, where Canvas would take it for that of one of its own assignments.
    """
    session = column.session
    return f"{ALL_PAGES[session.lesson].title} {local(session.started_at).date()} #{session.id}"


def named_heading(column: Column) -> str:
    """Return a column's title with the name and date that the gradebook shows."""
    session = column.session
    return f"{title_of(session)} {session.day} #{session.id}"


def total_cell(total: Grade) -> Cell:
    """Return a total as a cell of the gradebook. Nothing asked is no score, not a zero."""
    return Cell(Status.SCORED if total.asked else Status.NO_SCORE, total)


def scaled(score: Grade, possible: int | Decimal) -> str:
    """Return the same share of another total, as "7.5", so that being asked less costs nothing."""
    hundredths = rounded(100 * score.share * Fraction(possible))
    return f"{Decimal(hundredths).scaleb(-2).normalize():f}"


def by_number(rows: Sequence[Row]) -> dict[str, Row]:
    """Return the rows by student number, without any number that two students share."""
    uses = Counter(row.student.number for row in rows)
    return {number: row for row in rows if (number := row.student.number) and uses[number] == 1}


def escape_formula(value: Value) -> Value:
    """Put an apostrophe before whatever a spreadsheet would run. A lone dash is no formula."""
    return _FORMULA_STARTS.sub("'", value) if isinstance(value, str) and value != "-" else value


def write_csv(table: Table) -> bytes:
    """Return a CSV file, with the byte order mark that tells Excel it is UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(escape_formula, row) for row in table)
    return file.getvalue().encode("utf-8-sig")
