"""All that is stored about one student, gathered field by field so that no classmate is in it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import select

from quizapp.core import snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    Mark,
    Match,
    Seat,
    SignIn,
    Student,
)
from quizapp.features.privacy import record_counts
from quizapp.features.results import operations as results
from quizapp.lessons.interface import Question
from quizapp.lessons.quiz import judging
from quizapp.lessons.quiz.state import Player, Quiz
from quizapp.live import sessions


@dataclass(frozen=True)
class MarkedAnswer:
    mark: Mark
    question: Question
    corrections: Sequence[Correction]

    @property
    def verdict(self) -> str:
        """The verdict as it stands."""
        return self.corrections[-1].verdict if self.corrections else self.mark.verdict


@dataclass(frozen=True)
class UnmarkedAnswer:
    """A draft, or an answer to a question that is open or was skipped. Only a seat holds it."""

    item: int
    question: Question
    text: str
    at: float
    is_draft: bool


@dataclass(frozen=True)
class Part:
    """The student's part in one session."""

    session: ClassSession
    excused: bool
    seat: Seat | None
    cards: int | None
    """Won in a quiz."""
    at_table: bool
    """Whether the seat has a ledger."""
    marked: Sequence[MarkedAnswer]
    unmarked: Sequence[UnmarkedAnswer]


@dataclass(frozen=True)
class Record:
    student: Student
    sign_ins: Sequence[SignIn]
    parts: Sequence[Part]
    """The oldest first."""


def of_student(student: Student) -> Record:
    marked = _marked(student)
    seated = db.session.scalars(select(Seat).filter_by(student_id=student.id))
    seats = {seat.match.session_id: seat for seat in seated}
    excused = set(db.session.scalars(select(Excusal.session_id).filter_by(student_id=student.id)))
    query = (
        select(ClassSession)
        .where(record_counts.took_part(student))
        .order_by(ClassSession.started_at)
    )
    parts = [
        _part(session, session.id in excused, seats.get(session.id), marked[session.id])
        for session in db.session.scalars(query).all()
    ]
    signed_in = db.session.scalars(select(SignIn).filter_by(student_id=student.id)).all()
    return Record(student, signed_in, parts)


def _marked(student: Student) -> dict[int, list[MarkedAnswer]]:
    """By session id."""
    mine = Mark.student_id == student.id
    corrections = defaultdict(list)
    for row in db.session.scalars(
        select(Correction).join(Mark).where(mine).order_by(Correction.id)
    ):
        corrections[row.mark_id].append(row)
    found: dict[int, list[MarkedAnswer]] = defaultdict(list)
    query = select(Mark, Match.session_id).join(Match).where(mine).order_by(Match.id, Mark.item)
    for mark, session_id in db.session.execute(query):
        question = msgspec.json.decode(mark.question, type=Question)
        found[session_id].append(MarkedAnswer(mark, question, corrections[mark.id]))
    return found


def _part(
    session: ClassSession, excused: bool, seat: Seat | None, marked: list[MarkedAnswer]
) -> Part:
    if seat is None or sessions.self_paced(session):  # There, every answer is a mark at once.
        return Part(session, excused, seat, None, False, marked, ())
    if sessions.at_tables(session):
        return Part(session, excused, seat, None, True, marked, ())
    state = snapshots.load(seat.match, seat)
    quiz, player = state.shared, state.seats[seat.number]
    won = judging.won(quiz, seat.number, judging.verdicts_of(quiz, seat.number, player))
    score = Score.counted(Counter(answer.verdict for answer in marked))
    cards = None if sessions.on_paper(session) else results.cards(session, len(won), score)
    unmarked = _unmarked(quiz, player, {answer.mark.item for answer in marked})
    return Part(session, excused, seat, cards, False, marked, list(unmarked))


def _unmarked(quiz: Quiz, player: Player, marked: set[int]) -> Iterator[UnmarkedAnswer]:
    for item, sent in player.answers.items():
        if item not in marked:
            yield UnmarkedAnswer(item, quiz.question(item), sent.text, sent.at, is_draft=False)
    for item, draft in player.drafts.items():
        yield UnmarkedAnswer(item, quiz.question(item), draft.text, draft.at, is_draft=True)
