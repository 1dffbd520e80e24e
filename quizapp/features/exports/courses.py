"""The layouts that the gradebooks of Canvas and Moodle import.

Neither file can say that a column does not count, so both hold only those that do.
"""

from collections.abc import Callable

from quizapp.features.exports import csv_writer
from quizapp.features.exports.rows import (
    Book,
    Gap,
    Grade,
    Points,
    StudentGrades,
    Table,
    Value,
    by_number,
    digits,
)

_POINTS_ROW = "Points Possible"


def unmatchable(book: Book) -> list[StudentGrades]:
    """The students with no number that an importer could find them by."""
    usable = _usable_numbers(book)
    return [student for student in book.students if student.number not in usable]


def _usable_numbers(book: Book) -> set[str]:
    """An apostrophe would make it another number, and Moodle takes a lone 0 for a blank."""
    return {n for n in by_number(book.students) if csv_writer.as_text(n) == n and n != "0"}


def for_canvas(book: Book) -> bytes:
    """Write each score as points, out of a total that never changes.

    Canvas takes Points Possible only for an assignment that the import makes.
    """
    return _canvas_file(book, Points.out_of)


def for_canvas_in_percent(book: Book) -> bytes:
    """Write each score as "75%", which Canvas scales to whatever total the assignment has."""
    return _canvas_file(book, lambda points, _: f"{digits(points.out_of(100))}%")


def _canvas_file(book: Book, written: Callable[[Points, int], Value]) -> bytes:
    """`ID` is Canvas's own number for a user. Ours there could be somebody else's."""

    def cell(grade: Grade, possible: int) -> Value:
        if isinstance(grade, Points):
            return written(grade, possible)
        return "EX" if grade is Gap.EXCUSED else None

    counting = {place: a for place, a in enumerate(book.assignments) if a.counts}
    titles, usable = [a.title for a in counting.values()], _usable_numbers(book)
    table: Table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *titles],
        [_POINTS_ROW, None, None, None, None, *(a.possible for a in counting.values())],
    ]
    for student in book.students:
        # Canvas takes any row with these words in its name for the row of points.
        name = student.name.replace(_POINTS_ROW, _POINTS_ROW.capitalize())
        number = student.number if student.number in usable else None
        grades = [cell(student.grades[place], a.possible) for place, a in counting.items()]
        table.append([name, None, number, None, book.class_name, *grades])
    return csv_writer.write(table)


def for_moodle(book: Book) -> bytes:
    """Moodle would give a row with no number to the student above it, so none is written."""
    counting = {place: a for place, a in enumerate(book.assignments) if a.counts}
    usable = _usable_numbers(book)
    table: Table = [["ID number", "Student", *(a.title for a in counting.values())]]
    for student in book.students:
        if student.number in usable:
            grades = [_in_moodle(student.grades[place]) for place in counting]
            table.append([student.number, student.name, *grades])
    return csv_writer.write(table)


def _in_moodle(grade: Grade) -> Value:
    """The file cannot give a total, and a new item is out of 100. Only a dash is "no grade"."""
    return grade.percent if isinstance(grade, Points) else csv_writer.DASH
