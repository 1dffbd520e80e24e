"""Correcting a student's marks, and choosing whether a session counts."""

from collections.abc import Mapping
from dataclasses import replace

from quizapp.core import clock, excusals, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Marks, StandingMark
from quizapp.core.models import ClassSession, Correction, Mark, Match, Student
from quizapp.lessons.interface import (
    CORRECTABLE,
    AnswerMode,
    Move,
    Question,
    Refusal,
    Role,
    Verdict,
)
from quizapp.lessons.quiz import prompts, reviewing
from quizapp.lessons.quiz.state import Player
from quizapp.live import play, seating
from quizapp.live.self_paced import attempts


def correctable(
    session: ClassSession, student: Student, attempt: Match | None = None
) -> list[StandingMark]:
    """Return the student's marks, and a placeholder for each live quiz question that they lack.

    A placeholder is marked as not counted or as thrown out, and is not stored.
    """
    own = {mark.item: mark for mark in _theirs(session, student, attempt).standing()}
    if not (session.kind.led and snapshots.is_readable(session.matches[0])):
        return list(own.values())
    quiz, found = snapshots.load_shared(session.matches[0]), []
    thrown_out = {item for item, ruling in quiz.rulings.items() if ruling.thrown_out}
    of_class = marks.for_teacher(Match.session_id == session.id, excused=True)
    for (item,) in sorted(of_class.scores(Mark.item)):
        lacking = StandingMark(student.id, session.id, item, quiz.question(item), "", Verdict.AWAY)
        mark = own.get(item, lacking)
        found.append(replace(mark, verdict=Verdict.THROWN_OUT) if item in thrown_out else mark)
    return found


def _verdicts_offered(session: ClassSession) -> tuple[Verdict, ...]:
    """Return what a mark can be changed to. Where answers win cards or moves, none is halved."""
    halves = session.kind.assigned or session.kind.on_paper
    return (*CORRECTABLE, Verdict.HALF) if halves else CORRECTABLE


def offers_half(session: ClassSession, question: Question) -> bool:
    """Return whether the answer was written out, so that it can have been misspelled."""
    return Verdict.HALF in _verdicts_offered(session) and question.way == AnswerMode.TYPED


def _theirs(session: ClassSession, student: Student, attempt: Match | None) -> Marks:
    """Return their marks. In an assignment, those of the attempt that counts or that is named."""
    part = Match.id == attempt.id if attempt else Match.session_id == session.id
    return marks.for_teacher(
        part, Mark.student_id == student.id, excused=True, every_attempt=attempt is not None
    )


def correct(
    session: ClassSession,
    student: Student,
    verdicts: Mapping[int, Verdict],
    attempt: Match | None = None,
    excused: bool | None = None,
) -> None:
    """Store verdicts by question number, and any change of excusal, all or none.

    A mark itself stays as it was answered. In a live quiz, a student who has no mark for a
    question that the class was marked on gets one.
    """
    query = _theirs(session, student, attempt).query(Mark.item, Mark.id)
    allowed = _verdicts_offered(session)
    with write_transaction(session.class_id):
        ids = {row.item: row.id for row in db.session.execute(query)}
        standing = {mark.item: mark.verdict for mark in correctable(session, student, attempt)}
        for item, verdict in verdicts.items():
            if verdict not in allowed or standing.get(item) not in allowed:
                raise Refusal("not_correctable")
            if verdict is standing[item]:
                continue
            if session.kind.led and snapshots.is_readable(session.matches[0]):
                _correct_live(session, student, item, verdict)
            else:
                db.session.add(Correction(mark_id=ids[item], verdict=verdict, at=clock.now()))
        if session.kind.assigned:
            attempts.choose_counted(session, student.id)
        if excused is not None:
            excusals.excuse(session, student, excused)


def _correct_live(session: ClassSession, student: Student, item: int, verdict: Verdict) -> None:
    """Correct a mark by a move of the quiz, so that its screens, cards and podium follow."""
    (match,) = session.matches
    seat = seating.seat_of(session, student) or seating.add_seat(match, student, Player())
    db.session.flush()
    value = reviewing.correction(seat.number, verdict)
    try:
        play.command(match, Move(Role.TEACHER, prompts.review_prompt(item), "correct", value))
    except Refusal as refusal:
        raise Refusal("not_correctable") from refusal


def let_count(session: ClassSession, counts: bool) -> None:
    with write_transaction(session.class_id):
        if session.kind.owned:
            raise Refusal("not_offered")
        if not session.kind.graded:
            raise Refusal("never_graded")
        session.counts = counts
