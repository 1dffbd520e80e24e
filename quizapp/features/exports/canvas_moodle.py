"""The layouts that the gradebooks of Canvas and Moodle import.

Neither file can say that a column does not count, so both hold only those that do.
The rules are read from lib/gradebook_importer.rb in instructure/canvas-lms, and from
grade/import/csv/classes/load_data.php in moodle/moodle. Canvas needs `Section` last among the
columns that name a student.
"""

import re
from collections.abc import Callable, Iterable
from itertools import compress
from typing import TypeVar

from quizapp.core.models import SchoolClass
from quizapp.features.exports import cells
from quizapp.features.exports.cells import Heading, Table, Value
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade
from quizapp.features.gradebook.operations import Column, Gradebook, Row
from quizapp.live import sessions

T = TypeVar("T")
_POINTS_ROW = "Points Possible"
# Canvas takes a column with any of these in its heading for one of its own totals, and drops it.
_CANVAS_TOTALS = re.compile("(Current|Final|Override) (Score|Points|Grade|Status)")


def unmatchable(book: Gradebook) -> list[Row]:
    """Return the students with no number that an importer could find them by."""
    usable = _usable_numbers(book)
    return [row for row in book.rows if row.student.number not in usable]


def began_with_unit(school_class: SchoolClass) -> bool:
    """Return whether the class's first session was part of a unit.

    Any other class may have columns in Canvas already, under their fixed headings.
    """
    return any(first.step_id for first in sessions.history(school_class)[-1:])


def rescaled(book: Gradebook) -> list[tuple[Column, int]]:
    """Return each column whose points in Canvas are not the most asked, with those points."""
    columns = _counting(book, zip(book.columns, gradebook.points_possible(book), strict=True))
    return [(column, points) for column, points in columns if points != column.most_asked]


def for_canvas(
    book: Gradebook,
    heading: Heading = cells.fixed_heading,
    write_score: Callable[[Grade, int], str] = cells.scaled,
) -> bytes:
    """Return Canvas's file, with each score as points out of a total that never changes.

    Canvas takes Points Possible only for an assignment that the import makes. `ID` stays empty:
    it is Canvas's own number for a user, so ours there could be somebody else's.
    """

    def grade(cell: Cell, points: int) -> Value:
        if cell.status is Status.SCORED:
            return write_score(cell.score, points)
        return "EX" if cell.status is Status.EXCUSED else None

    titles = _counting(book, map(heading, book.columns))
    titles = [_CANVAS_TOTALS.sub(lambda words: words[0].capitalize(), title) for title in titles]
    usable = _usable_numbers(book)
    possible = _counting(book, gradebook.points_possible(book))
    table: Table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles],
        [_POINTS_ROW, None, None, None, None, *possible],
    ]
    for row in book.rows:
        # Canvas takes any row with these words in its name for the row of points.
        name = row.name.replace(_POINTS_ROW, _POINTS_ROW.capitalize())
        number = row.student.number if row.student.number in usable else None
        grades = map(grade, _counting(book, row.cells), possible)
        table.append([name, None, number, None, book.school_class.name, *grades])
    return cells.write_csv(table)


def for_canvas_in_percent(book: Gradebook, heading: Heading = cells.fixed_heading) -> bytes:
    """Return Canvas's file with each score as "75%", which it scales to an assignment's total."""
    return for_canvas(book, heading, lambda score, _: f"{cells.scaled(score, 100)}%")


def for_moodle(book: Gradebook, heading: Heading = cells.fixed_heading) -> bytes:
    """Return Moodle's file, in percent: it cannot give a total, and a new item is out of 100.

    Only a dash is "no grade". A row with no number would go to the student above, so is left out.
    """
    titles, usable = _counting(book, map(heading, book.columns)), _usable_numbers(book)
    table: Table = [["ID number", "Student", *titles]]
    for row in book.rows:
        if row.student.number in usable:
            grades = (c.score.percent if c.status is Status.SCORED else "-" for c in row.cells)
            table.append([row.student.number, row.name, *_counting(book, grades)])
    return cells.write_csv(table)


def _counting(book: Gradebook, by_column: Iterable[T]) -> list[T]:
    """Return the values of just the columns that count."""
    return list(compress(by_column, (column.counts for column in book.columns)))


def _usable_numbers(book: Gradebook) -> set[str]:
    """Return the numbers that import. An apostrophe changes one, and Moodle takes 0 for a blank."""
    return {n for n in cells.by_number(book.rows) if cells.escape_formula(n) == n and n != "0"}
