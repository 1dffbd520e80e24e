"""Storing marks and corrections, and reading marks as they stand."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, SQLColumnExpression, exists, func, select

from quizapp.core import clock, snapshots
from quizapp.core.database import db
from quizapp.core.models import ClassSession, Correction, Excusal, Mark, Match, Mode, Seat
from quizapp.lessons.interface import Marked, Question, Remarked, Verdict
from quizapp.lessons.solo.state import Reveal

_LISTED = Mark.item > 0
"""When merged students both answered a question, the lesser mark is kept under a negative item."""


@dataclass(frozen=True)
class StandingMark:
    """A mark, with the teacher's latest correction applied."""

    student_id: int
    session_id: int
    item: int
    question: Question
    given: str
    verdict: Verdict
    late: bool = False
    """`given` came after the reveal, in place of what was marked."""


@dataclass(frozen=True)
class Score:
    right: int = 0
    wrong: int = 0
    unanswered: int = 0

    @classmethod
    def of(cls, found: Iterable[StandingMark]) -> "Score":
        return cls.counted(Counter(str(mark.verdict) for mark in found))

    @classmethod
    def counted(cls, count: Mapping[str, int]) -> "Score":
        return cls(*(count.get(v, 0) for v in (Verdict.RIGHT, Verdict.WRONG, Verdict.UNANSWERED)))

    @classmethod
    def pooled(cls, scores: Iterable["Score"]) -> "Score":
        """Every question weighs the same, whichever session it was in."""
        return cls(*map(sum, zip(*((s.right, s.wrong, s.unanswered) for s in scores), strict=True)))

    @property
    def asked(self) -> int:
        return self.right + self.wrong + self.unanswered

    @property
    def percent(self) -> int | None:
        """Halves round up, as a teacher's would. Nothing asked is no score, not a zero."""
        return (200 * self.right + self.asked) // (2 * self.asked) if self.asked else None


def record(seat: Seat, marked: Marked) -> None:
    if seat.played_by_bot:  # Bots make no marks.
        return
    question = marked.question
    mark = Mark(
        student_id=seat.student_id,
        source=_source(seat.match),
        match_id=seat.match_id,
        item=marked.item,
        postal=question.postal,
        skill=question.skill,
        way=question.way,
        question=snapshots.encode(question),
        given=marked.given,
        verdict=marked.verdict,
        at=marked.at,
    )
    db.session.add(mark)


def _source(match: Match) -> str:
    if match.session.owner_id is not None:
        return "practice"
    return "paper" if match.session.mode == Mode.PAPER else snapshots.lesson_of(match).source


def correct(seat: Seat, remarked: Remarked, now: float) -> None:
    """Store a new verdict on a mark, or the mark itself if the remark brings its question."""
    item, verdict = remarked.item, remarked.verdict
    query = select(Mark).filter_by(match_id=seat.match_id, student_id=seat.student_id, item=item)
    if (mark := db.session.scalar(query)) is None:
        if remarked.question and verdict is not Verdict.AWAY:
            asked_at = select(func.min(Mark.at)).filter_by(match_id=seat.match_id, item=item)
            at = db.session.scalar(asked_at) or now  # Mastery counts it on the quiz's own day.
            record(seat, Marked(seat.number, item, remarked.question, "", verdict, at))
        return
    corrections = select(Correction.verdict).filter_by(mark_id=mark.id).order_by(Correction.id)
    history = [Verdict(found) for found in (mark.verdict, *db.session.scalars(corrections))]
    if history[-1] is Verdict.THROWN_OUT and verdict not in (Verdict.AWAY, Verdict.THROWN_OUT):
        # A question that is put back gets the verdict that it had, which may be the teacher's.
        verdict = next((v for v in reversed(history) if v is not Verdict.THROWN_OUT), verdict)
    late = remarked.late_answer
    if verdict is not history[-1] or late is not None:
        db.session.add(Correction(mark_id=mark.id, verdict=verdict, at=now, late_answer=late))


def not_excused() -> ColumnElement[bool]:
    return ~exists().where(
        Excusal.session_id == Match.session_id, Excusal.student_id == Mark.student_id
    )


def graded() -> ColumnElement[bool]:
    """Leaves out the attempts at an assignment that are unfinished, or that another has beaten."""
    return Match.counts.is_(True)


def withheld() -> ColumnElement[bool]:
    """True of a mark whose verdict its student may not know yet."""
    secret = (ClassSession.reveal == Reveal.LATER) | (
        (ClassSession.reveal == Reveal.END) & ~Match.finished
    )
    attempts = (
        select(Match.id).join(ClassSession).where(ClassSession.ended_at > clock.now(), secret)
    )
    return Mark.match_id.is_not(None) & Mark.match_id.in_(attempts.correlate(None))


def verdict_now() -> ColumnElement[str]:
    latest = select(Correction.verdict).where(Correction.mark_id == Mark.id)
    return func.coalesce(
        latest.order_by(Correction.id.desc()).limit(1).scalar_subquery(), Mark.verdict
    )


def standing(*which: ColumnElement[bool]) -> list[StandingMark]:
    late = select(func.max(Correction.late_answer)).where(Correction.mark_id == Mark.id)
    place = Mark.student_id, Match.session_id, Mark.item
    query = select(*place, Mark.question, Mark.given, late.scalar_subquery(), verdict_now())
    rows = db.session.execute(query.join(Match).where(_LISTED, *which).order_by(Mark.item, Mark.id))
    return [
        StandingMark(
            student_id,
            session_id,
            item,
            _question(question),
            given if came_late is None else came_late,
            Verdict(found),
            late=came_late is not None,
        )
        for student_id, session_id, item, question, given, came_late, found in rows
    ]


def scores(by: Sequence[SQLColumnExpression[Any]], *which: ColumnElement[bool]) -> dict[Any, Score]:
    """The one query behind every total. Its keys are tuples of the values of `by`."""
    verdict = verdict_now()
    query = select(*by, verdict, func.count()).select_from(Mark).join(Match).where(_LISTED, *which)
    counts: dict[Any, dict[str, int]] = defaultdict(dict)
    for *key, found, count in db.session.execute(query.group_by(*by, verdict)):
        counts[tuple(key)][found] = count
    return {key: Score.counted(count) for key, count in counts.items()}


@lru_cache(maxsize=1024)
def _question(stored: str) -> Question:
    return msgspec.json.decode(stored, type=Question)
