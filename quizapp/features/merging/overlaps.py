"""The sessions that two students both had a part in, and what would count if they were one.

Nothing here writes. The page that asks about a merge and the merge itself read the same result.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from quizapp.core import excusals, marks, totals
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, Seat, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.privacy import record_counts
from quizapp.lessons.interface import Verdict
from quizapp.live import seating

# Silence under one name says nothing, if the child was busy under the other.
_ANSWERED = (Verdict.WRONG, Verdict.HALF, Verdict.RIGHT)
_WORST_FIRST = (Verdict.THROWN_OUT, Verdict.UNANSWERED, Verdict.AWAY, *_ANSWERED)


@dataclass(frozen=True)
class MarkHistory:
    """A mark, and each verdict that it has had."""

    mark: Mark
    verdicts: tuple[Verdict, ...]

    @property
    def earned(self) -> Verdict:
        """Return the verdict that it has, or would have if its question were put back."""
        counting = (v for v in reversed(self.verdicts) if v is not Verdict.THROWN_OUT)
        return next(counting, Verdict.THROWN_OUT)


@dataclass(frozen=True)
class Part:
    """One student's part in a session."""

    seat: Seat | None
    marks: tuple[MarkHistory, ...]
    excused: bool
    total: Score | None = None
    """A grade that was entered as a total alone."""

    @property
    def score(self) -> Score:
        return self.total or _score(self.marks)

    @property
    def answers(self) -> int:
        if self.total:
            return self.total.asked
        return sum(one.earned in _ANSWERED for one in self.marks)


@dataclass(frozen=True)
class Overlap:
    session: ClassSession
    kept: Part
    duplicate: Part

    @property
    def by_weight(self) -> tuple[Part, Part]:
        """Return both parts. The first is the one that stays: the fuller, or the better test."""
        key = _grade if self.session.kind is MAP_TEST else _weight
        first, second = sorted((self.kept, self.duplicate), key=key, reverse=True)
        return first, second

    @property
    def seats(self) -> tuple[Seat, Seat] | None:
        """Return the seat that stays and the one that goes. An assignment's attempts all stay."""
        staying, leaving = (part.seat for part in self.by_weight)
        if staying and leaving and not self.session.kind.assigned:
            return staying, leaving
        return None

    @property
    def set_aside(self) -> list[MarkHistory]:
        """Return the lesser of each two marks for one question. Of two papers, one counts."""
        if self.session.kind.own_pace:  # The same number is another question.
            return []
        first, second = self.by_weight
        by_item = {(one.mark.match_id, one.mark.item): one for one in first.marks}
        lesser = []
        for one in second.marks:
            if rival := by_item.get((one.mark.match_id, one.mark.item)):
                lesser.append(one if self.session.kind.on_paper else min(one, rival, key=_merit))
        return lesser

    @property
    def counting(self) -> tuple[MarkHistory, ...]:
        aside = {one.mark.id for one in self.set_aside}
        return tuple(
            one for one in self.kept.marks + self.duplicate.marks if one.mark.id not in aside
        )

    @property
    def total(self) -> Score | None:
        """Return the total that stays, if it is what the weightier part has."""
        return self.by_weight[0].total

    @property
    def score(self) -> Score | None:
        """Return the merged score, or None if an assignment's own rule will pick the attempt."""
        if self.total or self.session.kind is MAP_TEST:
            return self.by_weight[0].score
        both_began = self.kept.seat and self.duplicate.seat
        return None if both_began and self.session.kind.assigned else _score(self.counting)

    @property
    def excused(self) -> bool:
        """Return whether an excusal stays. It lapses if the other student did the lesson."""
        pairs = ((self.kept, self.duplicate), (self.duplicate, self.kept))
        return any(
            one.excused and (one.answers or other.excused or not other.answers)
            for one, other in pairs
        )

    @property
    def must_end_first(self) -> bool:
        """Return whether both seats are in use, or have marks that later ones could clash with."""
        if self.seats is None or self.session.ended_at is not None:
            return False
        staying, leaving = self.seats
        apart = staying.match_id != leaving.match_id or self.session.kind.own_pace
        return self.session.is_live or (apart and bool(self.by_weight[1].marks))


def between(kept: Student, duplicate: Student, among: Sequence[int] | None = None) -> list[Overlap]:
    """Return the sessions that know of both students, the newest first."""
    both = [record_counts.took_part(student, among) for student in (kept, duplicate)]
    if among is not None:
        both.append(ClassSession.id.in_(among))
    newest_first = ClassSession.started_at.desc(), ClassSession.id.desc()
    shared = list(db.session.scalars(select(ClassSession).where(*both).order_by(*newest_first)))
    if not shared:
        return []
    return list(map(Overlap, shared, _parts(kept, shared), _parts(duplicate, shared)))


def _parts(student: Student, shared: list[ClassSession]) -> list[Part]:
    matches = select(Match.id).where(Match.session_id.in_([session.id for session in shared]))
    theirs = (
        Mark.student_id == student.id,
        Mark.item > 0,  # The others were set aside by an earlier merge.
        Mark.match_id.in_(matches.correlate(None)),
        Match.counts.is_(True),
    )
    found = defaultdict(list)
    for mark, session_id, corrections in marks.raw(*theirs):
        verdicts = (mark.verdict, *(correction.verdict for correction in corrections))
        found[session_id].append(MarkHistory(mark, tuple(map(Verdict, verdicts))))
    excused = excusals.excused_from(student)
    entered = totals.of_student(student.id, for_teacher=True)
    return [
        Part(seating.seat_of(s, student), tuple(found[s.id]), s.id in excused, entered.get(s.id))
        for s in shared
    ]


def _weight(part: Part) -> tuple[float, ...]:
    presence = (part.seat.seq, not part.seat.stand_in) if part.seat else ()
    return part.answers, part.score.points, *presence


def _grade(part: Part) -> tuple[float, ...]:
    score = part.score
    return score.points / score.asked if score.asked else -1, part.seat is not None, *_weight(part)


def _merit(one: MarkHistory) -> tuple[int, float]:
    """Rank a mark by its verdict. Of two equals the earlier is better: it may have won a race."""
    return _WORST_FIRST.index(one.earned), -one.mark.at


def _score(found: tuple[MarkHistory, ...]) -> Score:
    return Score.counted(Counter(str(one.verdicts[-1]) for one in found))
