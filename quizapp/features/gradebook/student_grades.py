"""One student's retaken tests, for their own pages and the teacher's list of their results."""

from collections.abc import Sequence
from typing import NamedTuple

from quizapp.core import access, retakes
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Student
from quizapp.features.gradebook.cells import Cell
from quizapp.features.gradebook.work import Work
from quizapp.features.results import operations as results

Past = Sequence[tuple[ClassSession, Score]]


class Entry(NamedTuple):
    session: ClassSession
    score: Score
    cell: Cell | None = None
    """Set for a test that the student has retaken."""


def with_retakes_joined(past: Past, student: Student | None) -> list[Entry]:
    """Return a list of results by date, the newest first, with a student's retakes in their tests.

    `past` is all that the reader may see, so a grade that rests on any other try is not shown.
    """
    cells = _retaken(past, student) if student else []
    joined = {one.session for cell in cells for one in cell.tries}
    entries = [Entry(session, score) for session, score in past if session not in joined]
    entries += [Entry(cell.tries[0].session, Score(), cell) for cell in cells]
    return sorted(entries, key=lambda e: (e.session.day, e.session.started_at), reverse=True)


def retaken_cell(session: ClassSession) -> Cell | None:
    """Return the signed-in student's cell in the session's column, if they have retaken it."""
    column, student = retakes.in_column(session), access.student()
    if len(column) == 1 or access.sign_in().only_session_id:
        return None
    past = results.of_student(student, among=[each.id for each in column])
    return next(iter(_retaken(past, student)), None)


def _retaken(past: Past, student: Student) -> list[Cell]:
    tests = {retakes.retaken_test(session) for session, _ in past if session.retake_of_id}
    if not tests:
        return []
    columns, seen = list(map(retakes.in_column, tests)), {session for session, _ in past}
    work = Work(student.school_class, columns, only=student)
    cells = (work.cell(column, student.id, out_of=0) for column in columns)
    return [
        cell
        for cell in cells
        if cell.retaken and all(one.session in seen for one in cell.tries if one.score.asked)
    ]
