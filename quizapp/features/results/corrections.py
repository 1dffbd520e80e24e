"""What a teacher can change in the gradebook."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import ColumnElement, select

from quizapp.core import clock, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import StandingMark
from quizapp.core.models import ClassSession, Correction, Mark, Match, Student
from quizapp.features.results import live_corrections
from quizapp.lessons.interface import CORRECTABLE, Refusal, Verdict
from quizapp.live import sessions
from quizapp.live.self_paced import attempts


def marks_of(
    session: ClassSession, student: Student, attempt: Match | None = None
) -> list[StandingMark]:
    """In an assignment, those of the attempt that counts, unless another is named."""
    return marks.standing(*_theirs(session, student, attempt))


def correctable(
    session: ClassSession, student: Student, attempt: Match | None = None
) -> list[StandingMark]:
    """Return the student's marks, and a stand-in for each question of a live quiz that they lack.

    A stand-in is not counted, or thrown out, and is not stored.
    """
    own = {mark.item: mark for mark in marks_of(session, student, attempt)}
    if not live_corrections.applies(session):
        return list(own.values())
    quiz, found = snapshots.load_shared(session.matches[0]), []
    thrown_out = {item for item, ruling in quiz.rulings.items() if ruling.thrown_out}
    for (item,) in sorted(marks.scores([Mark.item], Match.session_id == session.id)):
        lacking = StandingMark(student.id, session.id, item, quiz.question(item), "", Verdict.AWAY)
        mark = own.get(item, lacking)
        found.append(replace(mark, verdict=Verdict.THROWN_OUT) if item in thrown_out else mark)
    return found


def _theirs(
    session: ClassSession, student: Student, attempt: Match | None
) -> list[ColumnElement[bool]]:
    which = Match.id == attempt.id if attempt else marks.graded()
    return [Match.session_id == session.id, Mark.student_id == student.id, which]


def correct(
    session: ClassSession,
    student: Student,
    verdicts: Mapping[int, Verdict],
    attempt: Match | None = None,
) -> None:
    """Set verdicts by question number, all or none. A mark itself stays as it was answered.

    In a live quiz, a student who has no mark for a question that the class was marked on gets one.
    """
    query = select(Mark.item, Mark.id).join(Match).where(*_theirs(session, student, attempt))
    with write_transaction():
        rows = db.session.execute(query)
        ids = {row.item: row.id for row in rows}
        standing = {mark.item: mark.verdict for mark in correctable(session, student, attempt)}
        for item, verdict in verdicts.items():
            if verdict not in CORRECTABLE or standing.get(item) not in CORRECTABLE:
                raise Refusal("not_correctable")
            if verdict is standing[item]:
                continue
            if live_corrections.applies(session):
                live_corrections.set_verdict(session, student, item, verdict)
            else:
                db.session.add(Correction(mark_id=ids[item], verdict=verdict, at=clock.now()))
        if sessions.is_assigned(session):
            attempts.choose_counted(session, student.id)


def let_count(session: ClassSession, counts: bool) -> None:
    with write_transaction():
        if session.owner_id is not None:  # Practice never counts.
            raise Refusal("not_offered")
        session.counts = counts
