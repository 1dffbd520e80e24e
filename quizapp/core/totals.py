"""Grades that were entered as a total alone. They count in averages, and never for mastery.

A total stands in place of any marks that its student has in its session, which
`marks.for_teacher` then leaves out.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import ColumnElement, delete, select

from quizapp.core import clock, due_dates, excusals, marks, open_work
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, Student, Total
from quizapp.lessons.solo.state import Reveal


def scores(*which: ColumnElement[bool]) -> dict[tuple[int, int], Score]:
    """Return totals by session id and student id, those of excused students too.

    `which` may speak of Total and ClassSession.
    """
    found = db.session.scalars(select(Total).join(ClassSession).where(*which))
    return {(total.session_id, total.student_id): score_of(total) for total in found}


def in_session(session_id: int) -> dict[int, Score]:
    """Return a session's totals by student id."""
    return {key[1]: score for key, score in scores(Total.session_id == session_id).items()}


def of_student(student_id: int, for_teacher: bool = False) -> dict[int, Score]:
    """Return a student's totals by session id. Only the teacher gets those that are withheld."""
    if found := scores(Total.student_id == student_id):
        held = set() if for_teacher else _held_back(student_id)
        return {key[0]: score for key, score in found.items() if key[0] not in held}
    return {}


def _held_back(student_id: int) -> set[int]:
    current = open_work.assigned(db.session.get_one(Student, student_id).class_id)
    return {s.id for s in current if s.reveal == Reveal.LATER and due_dates.holds_results(s)}


def pooled_with_marks(
    session_ids: Collection[int], student_ids: Collection[int]
) -> tuple[dict[int, Score], dict[int, Score]]:
    """Return these students' score together in each session, from marks and totals, by its id.

    The first has everybody's, and the second leaves out those who are excused.
    """
    marked = marks.for_teacher(marks.in_sessions(session_ids), excused=True)
    found = marked.scores(Match.session_id, Mark.student_id)
    found |= scores(Total.session_id.in_(session_ids))
    excused = excusals.in_sessions(session_ids)
    everybody, counted = defaultdict(list), defaultdict(list)
    for (session_id, student_id), score in found.items():
        if student_id in student_ids:
            everybody[session_id].append(score)
            if (session_id, student_id) not in excused:
                counted[session_id].append(score)
    return _pooled(everybody), _pooled(counted)


def _pooled(by_session: Mapping[int, list[Score]]) -> dict[int, Score]:
    return {session_id: Score.pooled(theirs) for session_id, theirs in by_session.items()}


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
