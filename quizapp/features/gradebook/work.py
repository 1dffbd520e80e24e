"""Reading what students did in a class's sessions, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import ColumnElement, select, true

from quizapp.core import audiences, excusals, marks, retakes, totals
from quizapp.core.database import db
from quizapp.core.marks import Marks, Score, StandingMark
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, Seat, Student, Total
from quizapp.features.gradebook import cells
from quizapp.features.gradebook.cells import Cell, Status, Try
from quizapp.features.results import operations as results
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Progress
from quizapp.live.self_paced.terms import terms_of

Key = tuple[int, int]
"""A session's id and a student's."""
_TOOK_NO_PART = Status.ABSENT, Status.NOT_STARTED, Status.NOT_ENTERED


class Work:
    """A class's work in some columns, each of which is a test and then its retakes.

    Single marks are read for the tests in `with_marks`, and wherever a retake builds on them.
    With `only`, no other student's marks are read.
    """

    def __init__(
        self,
        school_class: SchoolClass,
        columns: Sequence[Sequence[ClassSession]],
        with_marks: Collection[ClassSession] = (),
        only: Student | None = None,
    ) -> None:
        found = [session for column in columns for session in column]
        ids = [session.id for session in found]
        self._students = [student.id for student in school_class.students if not student.removed]
        self._progress = attempts.in_sessions([s.id for s in found if s.kind.assigned])
        whose = Mark.student_id == only.id if only else true()
        marked = _marks_in(found, whose)
        self._totals = totals.scores(Total.session_id.in_(ids))
        self._scores = marked.scores(Match.session_id, Mark.student_id) | self._totals
        self._excused = excusals.in_sessions(ids)
        self._took_part = _took_part(found)
        self._marks = _single_marks(columns, with_marks, whose)

    def out_of(self, column: Sequence[ClassSession]) -> int:
        """Return the most that anyone was asked. An assignment has a total before it is done."""
        return next(filter(None, map(self._most_asked, column)), 0)

    def cell(self, column: Sequence[ClassSession], student_id: int, out_of: int) -> Cell:
        tries: list[Try] = []
        for session in column:  # In the order of their making, in which each builds on the last.
            one = self._try(session, student_id)
            if not tries:
                tries.append(one)
            elif items := audiences.items_for(session, student_id):
                questions = dict(enumerate(terms_of(session).quiz.questions, 1))
                built = cells.carried_over(one, tries, questions, items) if one.score.asked else one
                tries.append(built)
            elif _is_theirs(one):
                tries.append(one)
        later = sorted(tries[1:], key=lambda one: one.session.day)
        return cells.joined([tries[0], *later], out_of)

    def _most_asked(self, session: ClassSession) -> int:
        if session.kind.assigned:
            return len(terms_of(session).counted)
        theirs = (self._scores.get((session.id, student)) for student in self._students)
        return max((score.asked for score in theirs if score), default=0)

    def _try(self, session: ClassSession, student_id: int) -> Try:
        key = session.id, student_id
        score = self._scores.get(key, Score())
        one = Try(session, self._status(session, key, score), score, key in self._totals)
        found = self._marks.get(key)
        return replace(one, marks=found) if found and not one.total_alone else one

    def _status(self, session: ClassSession, key: Key, score: Score) -> Status:
        progress, came = self._progress.get(key), key in self._took_part
        if key in self._excused:
            return Status.EXCUSED
        if not (score.asked or progress or came or audiences.includes(session, key[1])):
            return Status.NOT_ASSIGNED
        if session.in_progress:
            return Status.UNFINISHED
        if score.asked:
            return Status.SCORED
        if progress is Progress.UNFINISHED:
            return Status.UNFINISHED
        if session.kind.paper_or_device:
            return Status.NOT_ENTERED
        if session.kind.assigned and progress is None:
            return Status.NOT_STARTED
        return Status.NO_SCORE if came else Status.ABSENT


def _is_theirs(one: Try) -> bool:
    """Return whether a student was given a retake by name, or took one that was open to all."""
    if one.session.for_some:
        return one.status is not Status.NOT_ASSIGNED
    return one.status not in _TOOK_NO_PART


def _marks_in(sessions: Sequence[ClassSession], whose: ColumnElement[bool]) -> Marks:
    return marks.for_teacher(marks.in_sessions([s.id for s in sessions]), whose, excused=True)


def _single_marks(
    columns: Sequence[Sequence[ClassSession]],
    with_marks: Collection[ClassSession],
    whose: ColumnElement[bool],
) -> dict[Key, list[StandingMark]]:
    wanted = [
        session
        for column in columns
        if column[0] in with_marks or any(map(retakes.asks_only_misses, column[1:]))
        for session in column
    ]
    found = defaultdict(list)
    if wanted:
        for mark in _marks_in(wanted, whose).standing():
            found[mark.session_id, mark.student_id].append(mark)
    return found


def _took_part(found: Sequence[ClassSession]) -> set[Key]:
    """Return who is known to have been in a lesson.

    A quiz that is asked aloud seats the whole class list, so a seat there proves nothing.
    """
    on_devices = Match.session_id.in_([s.id for s in found if s.kind.on_devices])
    seats = select(Match.session_id, Seat.student_id).join(Seat)
    came = seats.where(on_devices, results.seat_was_attended())
    quizmasters = {(s.id, s.quizmaster_id) for s in found if s.quizmaster_id}
    return quizmasters | {(key, student) for key, student in db.session.execute(came) if student}
