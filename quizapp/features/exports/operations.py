"""Turning the gradebook into the plain rows that the spreadsheet writers take."""

from datetime import date

from flask_babel import gettext

from quizapp.core.formats import day, local
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession
from quizapp.features.exports.rows import Assignment, Book, Gap, Grade, Points, StudentGrades
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Cell, DateRange, Gradebook, Status
from quizapp.lesson_ui.registry import PAGES

_GAPS = {
    Status.ABSENT: Gap.ABSENT,
    Status.NO_SCORE: Gap.NO_SCORE,
    Status.NOT_STARTED: Gap.NOT_STARTED,
    Status.UNFINISHED: Gap.UNFINISHED,
    Status.EXCUSED: Gap.EXCUSED,
}


def of_gradebook(found: Gradebook) -> Book:
    assignments = tuple(
        Assignment(title(column.session), possible, column.counts, _total(column.total))
        for column, possible in zip(found.columns, gradebook.points_possible(found), strict=True)
    )
    students = tuple(
        StudentGrades(
            row.name, row.student.number, tuple(map(_grade, row.cells)), _total(row.total)
        )
        for row in found.rows
    )
    dates = _dates(found.date_range)
    return Book(found.school_class.name, dates, assignments, students, _total(found.total))


def title(session: ClassSession) -> str:
    """An importer knows a column by its title, so no other session, filter or grade changes it.

    The id is not in brackets, where Canvas would take it for that of one of its own assignments.
    """
    started = local(session.started_at).date()
    return f"{PAGES[session.lesson].title} {started.isoformat()} #{session.id}"


def _grade(cell: Cell) -> Grade:
    return _total(cell.score) if cell.status is Status.SCORED else _GAPS[cell.status]


def _total(score: Score) -> Grade:
    if score.percent is None:
        return Gap.NO_SCORE
    return Points(score.right, score.asked, score.percent)


def _dates(date_range: DateRange) -> str:
    if date_range == DateRange():
        return str(gettext("All dates"))
    if date_range.first == date.min:
        return str(gettext("Up to %(last)s", last=day(date_range.last)))
    if date_range.last == date.max:
        return str(gettext("From %(first)s", first=day(date_range.first)))
    return str(
        gettext("%(first)s to %(last)s", first=day(date_range.first), last=day(date_range.last))
    )
