"""Storing marks and corrections, and reading them: `for_teacher`, `for_student` and `raw`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Select, SQLColumnExpression, exists, func, select

from quizapp.core import due_dates, open_work, snapshots
from quizapp.core.database import db, insert_rows
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import (
    DELETED_SESSIONS,
    DELETED_STUDENTS,
    Correction,
    Excusal,
    Mark,
    Match,
    Seat,
    Total,
)
from quizapp.lessons.interface import Marked, Question, Remarked, Verdict
from quizapp.lessons.solo.state import Reveal

_COUNTED = Verdict.RIGHT, Verdict.WRONG, Verdict.UNANSWERED, Verdict.HALF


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
    """How many marks have each of the verdicts that count."""

    right: int = 0
    wrong: int = 0
    unanswered: int = 0
    half: int = 0

    @classmethod
    def of(cls, found: Iterable[StandingMark]) -> "Score":
        return cls.counted(Counter(str(mark.verdict) for mark in found))

    @classmethod
    def counted(cls, count: Mapping[str, int]) -> "Score":
        return cls(*(count.get(verdict, 0) for verdict in _COUNTED))

    @classmethod
    def pooled(cls, scores: Iterable["Score"]) -> "Score":
        """Add up scores, so that every question weighs the same, whichever session it was in."""
        return cls(
            *map(sum, zip(*((s.right, s.wrong, s.unanswered, s.half) for s in scores), strict=True))
        )

    @property
    def asked(self) -> int:
        return self.right + self.wrong + self.unanswered + self.half

    @property
    def points(self) -> float:
        """What was earned, which is a whole number unless there is half credit."""
        halves = 2 * self.right + self.half
        return halves / 2 if halves % 2 else halves // 2

    @property
    def percent(self) -> int | None:
        """The share that is right, with halves rounded up. Nothing asked is None, not zero."""
        earned = 200 * self.right + 100 * self.half
        return (earned + self.asked) // (2 * self.asked) if self.asked else None


def record(seat: Seat, marked: Marked) -> None:
    """Store a mark, unless a bot made it."""
    record_all([(seat, marked)])


def record_all(found: Iterable[tuple[Seat, Marked]]) -> None:
    """Store the marks that no bot made."""
    insert_rows(Mark, [_columns(seat, marked) for seat, marked in found if not seat.played_by_bot])


def _columns(seat: Seat, marked: Marked) -> dict[str, object]:
    question = marked.question
    return {
        "student_id": seat.student_id,
        "source": seat.match.session.kind.source,
        "match_id": seat.match_id,
        "item": marked.item,
        "postal": question.postal,
        "skill": question.skill,
        "way": question.way,
        "question": snapshots.encode(question),
        "given": marked.given,
        "verdict": marked.verdict,
        "at": marked.at,
    }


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


@dataclass(frozen=True)
class Marks:
    """Some marks, yet to be read. Get them from `for_teacher` or `for_student`."""

    which: tuple[ColumnElement[bool], ...]

    def query(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        """Return a query for these columns of each mark and its match."""
        return select(*columns).select_from(Mark).join(Match).where(*self.which)

    def standing(self) -> list[StandingMark]:
        """Return each with its latest correction applied, by item."""
        late = select(func.max(Correction.late_answer)).where(Correction.mark_id == Mark.id)
        place = Mark.student_id, Match.session_id, Mark.item
        query = self.query(*place, Mark.question, Mark.given, late.scalar_subquery(), verdict_now())
        rows = db.session.execute(query.order_by(Mark.item, Mark.id))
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

    def scores(self, *by: SQLColumnExpression[Any]) -> dict[Any, Score]:
        """Return their totals, keyed by tuples of the values of `by`."""
        return {key: Score.counted(count) for key, count in self.verdicts(*by).items()}

    def verdicts(self, *by: SQLColumnExpression[Any]) -> dict[Any, dict[str, int]]:
        """Return how many have each verdict, counted or not, keyed as `scores` are."""
        verdict = verdict_now()
        query = self.query(*by, verdict, func.count()).group_by(*by, verdict)
        counts: dict[Any, dict[str, int]] = defaultdict(dict)
        for *key, found, count in db.session.execute(query):
            counts[tuple(key)][found] = count
        return counts


def for_teacher(
    *which: ColumnElement[bool], excused: bool = False, every_attempt: bool = False
) -> Marks:
    """Return the marks that a teacher may see. `which` may speak of Mark and Match.

    Unless asked for, an excused student's are left out, and so are those that do not give the
    grade: another attempt or a total does, or theirs is unfinished. A mark that a merge set aside
    is always left out, and so is one that a deletion has yet to remove.
    """
    return Marks((*which, *_rules(excused, every_attempt)))


@cache
def _rules(excused: bool, every_attempt: bool) -> tuple[ColumnElement[bool], ...]:
    rules = [Mark.item > 0]  # A merge keeps the lesser of two marks under a negative item.
    rules += Mark.student_id.not_in(DELETED_STUDENTS), Match.session_id.not_in(DELETED_SESSIONS)
    if not excused:
        theirs = Excusal.session_id == Match.session_id, Excusal.student_id == Mark.student_id
        rules.append(~exists().where(*theirs))
    if not every_attempt:
        replaced = Total.session_id == Match.session_id, Total.student_id == Mark.student_id
        rules += Match.counts.is_(True), ~exists().where(*replaced)
    return tuple(rules)


def for_student(
    student_id: int, *which: ColumnElement[bool], excused: bool = False, every_attempt: bool = False
) -> Marks:
    """Return what `for_teacher` does, but only the student's own, and none that is withheld."""
    theirs = Mark.student_id == student_id, ~withheld_from(student_id)
    return for_teacher(*theirs, *which, excused=excused, every_attempt=every_attempt)


def withheld_from(student_id: int) -> ColumnElement[bool]:
    """Match the marks whose verdicts the student may not know yet."""
    return Mark.match_id.in_(withheld_matches(student_id))


@once_per_request
def withheld_matches(student_id: int) -> tuple[int, ...]:
    """Return the ids of the student's attempts whose verdicts they may not know yet."""

    def withholds(match: Match) -> bool:
        session = match.session
        if session.reveal == Reveal.END:
            return not match.finished and due_dates.is_still_due(session, student_id)
        return session.reveal == Reveal.LATER and due_dates.holds_results(session)

    return tuple(seat.match_id for seat in open_work.seats(student_id) if withholds(seat.match))


def in_sessions(session_ids: Collection[int]) -> ColumnElement[bool]:
    """Match these sessions' marks, so that SQLite does not look through all of a student's."""
    matches = select(Match.id).where(Match.session_id.in_(session_ids))
    return Mark.match_id.in_(matches.correlate(None))


class RawMark(NamedTuple):
    mark: Mark
    session_id: int
    corrections: list[Correction]


def raw(*which: ColumnElement[bool]) -> list[RawMark]:
    """Return the stored rows with none left out, the oldest first, to export or to merge."""
    stored, corrections = Marks(which), defaultdict(list)
    corrected = stored.query(Correction).join(Correction, Correction.mark_id == Mark.id)
    for correction in db.session.scalars(corrected.order_by(Correction.id)):
        corrections[correction.mark_id].append(correction)
    rows = db.session.execute(stored.query(Mark, Match.session_id).order_by(Mark.id))
    return [RawMark(mark, session_id, corrections[mark.id]) for mark, session_id in rows]


@cache
def verdict_now() -> ColumnElement[str]:
    """Return a column of each mark's verdict, after its latest correction."""
    latest = select(Correction.verdict).where(Correction.mark_id == Mark.id)
    return func.coalesce(
        latest.order_by(Correction.id.desc()).limit(1).scalar_subquery(), Mark.verdict
    )


@lru_cache(maxsize=1024)
def _question(stored: str) -> Question:
    return msgspec.json.decode(stored, type=Question)
