"""Grades that were entered as a total alone. They count in averages, and never for mastery.

A total stands in place of any marks that its student has in its session, which
`marks.for_teacher` then leaves out.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, exists, select

from quizapp.core import clock, due_dates, marks
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Excusal, Mark, Match, Total
from quizapp.lessons.solo.state import Reveal


def scores(*which: ColumnElement[bool]) -> dict[tuple[int, int], Score]:
    """Return totals by session id and student id, those of excused students too.

    `which` may speak of Total and ClassSession.
    """
    found = db.session.scalars(select(Total).join(ClassSession).where(*which))
    return {(total.session_id, total.student_id): score_of(total) for total in found}


def in_class(class_id: int) -> dict[tuple[int, int], Score]:
    """Return a class's totals by session id and student id."""
    return scores(ClassSession.class_id == class_id)


def in_session(session_id: int) -> dict[int, Score]:
    """Return a session's totals by student id."""
    return {key[1]: score for key, score in scores(Total.session_id == session_id).items()}


def of_student(student_id: int, for_teacher: bool = False) -> dict[int, Score]:
    """Return a student's totals by session id. Only the teacher gets those that are withheld."""
    which = [Total.student_id == student_id]
    if not for_teacher:
        which.append((ClassSession.reveal != Reveal.LATER) | ~due_dates.holding_results(student_id))
    return {key[0]: score for key, score in scores(*which).items()}


def pooled_with_marks(student_ids: Collection[int], excused: bool = False) -> dict[int, Score]:
    """Return these students' score together in each session, from marks and totals, by its id."""
    marked = marks.for_teacher(Mark.student_id.in_(student_ids), excused=excused)
    found = {key[0]: score for key, score in marked.scores(Match.session_id).items()}
    which: list[ColumnElement[bool]] = [Total.student_id.in_(student_ids)]
    if not excused:
        theirs = Excusal.session_id == Total.session_id, Excusal.student_id == Total.student_id
        which.append(~exists().where(*theirs))
    for (session_id, _), score in scores(*which).items():
        found[session_id] = Score.pooled((found.get(session_id, Score()), score))
    return found


def score_of(total: Total) -> Score:
    """Return a score with the total's points. Which questions earned them is not known."""
    right, half = divmod(total.halves, 2)
    return Score(right=right, half=half, wrong=total.asked - right - half)


def store(session_id: int, student_id: int, halves: int, asked: int) -> None:
    """Store or replace a total, in half points, inside the caller's transaction."""
    remove(session_id, student_id)
    place = {"session_id": session_id, "student_id": student_id}
    db.session.add(Total(**place, halves=halves, asked=asked, at=clock.now()))


def remove(session_id: int, student_id: int) -> None:
    """Delete a total, if there is one, inside the caller's transaction."""
    db.session.execute(delete(Total).filter_by(session_id=session_id, student_id=student_id))
