"""What a teacher can change in the gradebook."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import ColumnElement, delete, select

from quizapp.classroom import clock
from quizapp.classroom.grades import marks
from quizapp.classroom.grades.marks import StandingMark
from quizapp.classroom.models import Correction, Excusal, Mark, Match, Session, Student
from quizapp.classroom.running import regrading, sessions, snapshots
from quizapp.classroom.storage.database import db, writing
from quizapp.classroom.study import attempts
from quizapp.lessons.interface import CORRECTABLE, Refusal, Verdict


def marks_of(
    session: Session, student: Student, attempt: Match | None = None
) -> list[StandingMark]:
    """In an assignment, those of the attempt that counts, unless another is named."""
    return marks.standing(*_theirs(session, student, attempt))


def correctable(
    session: Session, student: Student, attempt: Match | None = None
) -> list[StandingMark]:
    """Return the student's marks, and a stand-in for each question of a live quiz that they lack.

    A stand-in is not counted, or thrown out, and is not stored.
    """
    own = {mark.item: mark for mark in marks_of(session, student, attempt)}
    if not regrading.applies(session):
        return list(own.values())
    quiz, found = snapshots.load_shared(session.matches[0]), []
    thrown_out = {item for item, ruling in quiz.rulings.items() if ruling.thrown_out}
    for (item,) in sorted(marks.scores([Mark.item], Match.session_id == session.id)):
        lacking = StandingMark(student.id, session.id, item, quiz.question(item), "", Verdict.AWAY)
        mark = own.get(item, lacking)
        found.append(replace(mark, verdict=Verdict.THROWN_OUT) if item in thrown_out else mark)
    return found


def _theirs(session: Session, student: Student, attempt: Match | None) -> list[ColumnElement[bool]]:
    which = Match.id == attempt.id if attempt else marks.graded()
    return [Match.session_id == session.id, Mark.student_id == student.id, which]


def correct(
    session: Session,
    student: Student,
    verdicts: Mapping[int, Verdict],
    attempt: Match | None = None,
) -> None:
    """Set verdicts by question number, all or none. A mark itself stays as it was answered.

    In a live quiz, a student who has no mark for a question that the class was marked on gets one.
    """
    query = select(Mark.item, Mark.id).join(Match).where(*_theirs(session, student, attempt))
    with writing():
        rows = db.session.execute(query)
        ids = {row.item: row.id for row in rows}
        standing = {mark.item: mark.verdict for mark in correctable(session, student, attempt)}
        for item, verdict in verdicts.items():
            if verdict not in CORRECTABLE or standing.get(item) not in CORRECTABLE:
                raise Refusal("not_correctable")
            if verdict is standing[item]:
                continue
            if regrading.applies(session):
                regrading.set_verdict(session, student, item, verdict)
            else:
                db.session.add(Correction(mark_id=ids[item], verdict=verdict, at=clock.now()))
        if sessions.is_assigned(session):
            attempts.choose_counted(session, student.id)


def let_count(session: Session, counts: bool) -> None:
    with writing():
        if session.owner_id is not None:  # Practice never counts.
            raise Refusal("not_offered")
        session.counts = counts


def excused_in(session: Session) -> set[int]:
    """Students' ids."""
    return set(db.session.scalars(select(Excusal.student_id).filter_by(session_id=session.id)))


def excused_from(student: Student) -> set[int]:
    """Sessions' ids."""
    return set(db.session.scalars(select(Excusal.session_id).filter_by(student_id=student.id)))


def excuse(session: Session, student: Student, excused: bool) -> None:
    with writing():
        if student.class_id != session.class_id:
            raise Refusal("not_found")
        db.session.execute(delete(Excusal).filter_by(session_id=session.id, student_id=student.id))
        if excused:
            db.session.add(Excusal(session_id=session.id, student_id=student.id))
