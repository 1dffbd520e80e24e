"""Exporting one student's data, gathered field by field so that no classmate is in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import msgspec
from flask import render_template
from sqlalchemy import select

from quizapp.core import clock, excusals, marks, snapshots, totals
from quizapp.core.database import db
from quizapp.core.marks import RawMark, Score
from quizapp.core.models import ClassSession, Handout, KeptCard, Mark, Match, Seat, SignIn, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.album import badges
from quizapp.features.privacy import record_counts
from quizapp.features.results import operations as results
from quizapp.lessons.interface import Question
from quizapp.lessons.quiz import judging
from quizapp.lessons.quiz.state import Player, Quiz
from quizapp.live.self_paced import map_attempts
from quizapp.live.self_paced.terms import terms_of


@dataclass(frozen=True)
class UnmarkedAnswer:
    """A draft, or an answer to a question that is open or was skipped. Only a seat holds it."""

    item: int
    question: Question
    text: str
    at: float | None
    is_draft: bool


@dataclass(frozen=True)
class Part:
    """The student's part in one session."""

    session: ClassSession
    excused: bool
    seat: Seat | None
    marked: Sequence[RawMark]
    unmarked: Sequence[UnmarkedAnswer] = ()
    cards: int = 0
    """Won in a quiz."""
    total: Score | None = None
    """A paper's grade, if it was entered as a total alone."""


def as_text(student: Student) -> str:
    """Return all that is stored about the student, with the oldest session first."""
    marked, excused = defaultdict(list), excusals.excused_from(student)
    for stored in marks.raw(Mark.student_id == student.id):
        marked[stored.session_id].append(stored)
    seated = db.session.scalars(select(Seat).filter_by(student_id=student.id))
    seats = {seat.match.session_id: seat for seat in seated}
    theirs = select(ClassSession).where(record_counts.took_part(student))
    parts = [
        _part(session, session.id in excused, seats.get(session.id), marked[session.id])
        for session in db.session.scalars(theirs.order_by(ClassSession.started_at)).all()
    ]
    entered = totals.of_student(student.id, for_teacher=True)
    parts = [replace(part, total=entered.get(part.session.id)) for part in parts]
    sign_ins = db.session.scalars(select(SignIn).filter_by(student_id=student.id)).all()
    papers = (
        select(Handout, ClassSession).join(ClassSession).where(Handout.student_id == student.id)
    )
    handouts = db.session.execute(papers.order_by(Handout.id)).all()
    context = {"student": student, "sign_ins": sign_ins, "parts": parts, "now": clock.now()}
    kept = db.session.scalars(select(KeptCard).filter_by(student_id=student.id)).all()
    context |= {"kept_cards": kept, "badges": badges.of_student(student.id)}
    return render_template(
        "privacy/export.txt", question_of=_question_of, handouts=handouts, **context
    )


def _question_of(mark: Mark) -> Question:
    return msgspec.json.decode(mark.question, type=Question)


def _part(session: ClassSession, excused: bool, seat: Seat | None, marked: list[RawMark]) -> Part:
    if seat and session.kind is MAP_TEST:
        return Part(session, excused, seat, marked, list(_not_graded(session, seat.student_id)))
    if seat is None or session.kind.self_paced or session.kind.at_tables or session.kind.own_pace:
        return Part(session, excused, seat, marked)  # There, every answer is a mark at once.
    if not snapshots.is_readable(seat.match):
        return Part(session, excused, seat, marked)
    state = snapshots.load(seat.match, seat)
    quiz, player = state.shared, state.seats[seat.number]
    won = judging.won(quiz, seat.number, judging.verdicts_of(quiz, seat.number, player))
    theirs = Mark.match_id == seat.match_id, Mark.student_id == seat.student_id
    score = Score.of(marks.for_teacher(*theirs, excused=True).standing())
    cards = 0 if session.kind.on_paper else results.cards(session, len(won), score)
    unmarked = _unmarked(quiz, player, {answer.mark.item for answer in marked})
    return Part(session, excused, seat, marked, list(unmarked), cards)


def _not_graded(test: ClassSession, student_id: int | None) -> Iterator[UnmarkedAnswer]:
    """Yield what is in a map test that has not been handed in, or came after it closed."""
    questions = terms_of(test).quiz.questions
    theirs = select(Seat).filter_by(student_id=student_id).join(Match).filter_by(session_id=test.id)
    for seat in db.session.scalars(theirs.order_by(Seat.id)).all():
        answers = map_attempts.answers_of(seat)
        held = answers.late if seat.match.finished else answers.with_late.typed
        for item, answer in sorted(held.items()):
            yield UnmarkedAnswer(item, questions[item - 1], answer.text, None, is_draft=False)


def _unmarked(quiz: Quiz, player: Player, marked: set[int]) -> Iterator[UnmarkedAnswer]:
    for item, sent in player.answers.items():
        if item not in marked:
            yield UnmarkedAnswer(item, quiz.question(item), sent.text, sent.at, is_draft=False)
    for item, draft in player.drafts.items():
        yield UnmarkedAnswer(item, quiz.question(item), draft.text, draft.at, is_draft=True)
