"""The sessions that two students both had a part in, and what would count if they were one.

Nothing here writes. The page that asks about a merge and the merge itself read the same result.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from quizapp.core import excusals
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Correction, Mark, Match, Seat, Student
from quizapp.features.privacy import record_counts
from quizapp.lessons.interface import Verdict
from quizapp.live import seating, sessions

# Silence under one name says nothing, if the child was busy under the other.
_WORST_FIRST = (Verdict.THROWN_OUT, Verdict.UNANSWERED, Verdict.AWAY, Verdict.WRONG, Verdict.RIGHT)


@dataclass(frozen=True)
class Corrected:
    """A mark, and each verdict that it has had."""

    mark: Mark
    verdicts: tuple[Verdict, ...]

    @property
    def earned(self) -> Verdict:
        """The verdict that it has, or would have if its question were put back."""
        counting = (v for v in reversed(self.verdicts) if v is not Verdict.THROWN_OUT)
        return next(counting, Verdict.THROWN_OUT)


@dataclass(frozen=True)
class Part:
    """One student's part in a session."""

    seat: Seat | None
    marks: tuple[Corrected, ...]
    excused: bool

    @property
    def score(self) -> Score:
        return _score(self.marks)

    @property
    def answers(self) -> int:
        return sum(one.earned in (Verdict.RIGHT, Verdict.WRONG) for one in self.marks)


@dataclass(frozen=True)
class Overlap:
    session: ClassSession
    kept: Part
    duplicate: Part

    @property
    def by_weight(self) -> tuple[Part, Part]:
        """First the part whose seat stays, which is the one in which more was done."""
        first, second = sorted((self.kept, self.duplicate), key=_weight, reverse=True)
        return first, second

    @property
    def seats(self) -> tuple[Seat, Seat] | None:
        """The seat that stays and the one that goes. Every attempt at an assignment stays."""
        staying, leaving = (part.seat for part in self.by_weight)
        if staying and leaving and not sessions.is_assigned(self.session):
            return staying, leaving
        return None

    @property
    def set_aside(self) -> list[Corrected]:
        """The lesser of each two marks for one question. Of two papers, one counts whole."""
        first, second = self.by_weight
        places = {(one.mark.match_id, one.mark.item): one for one in first.marks}
        lesser = []
        for one in second.marks:
            if rival := places.get((one.mark.match_id, one.mark.item)):
                on_paper = sessions.on_paper(self.session)
                lesser.append(one if on_paper else min(one, rival, key=_merit))
        return lesser

    @property
    def counting(self) -> tuple[Corrected, ...]:
        aside = {one.mark.id for one in self.set_aside}
        return tuple(
            one for one in self.kept.marks + self.duplicate.marks if one.mark.id not in aside
        )

    @property
    def score(self) -> Score | None:
        """None for an assignment that both began, where its own rule picks the attempt."""
        both_began = self.kept.seat and self.duplicate.seat
        return None if both_began and sessions.is_assigned(self.session) else _score(self.counting)

    @property
    def excused(self) -> bool:
        """An excusal for missing a lesson lapses if the child did it under the other name."""
        pairs = ((self.kept, self.duplicate), (self.duplicate, self.kept))
        return any(
            one.excused and (one.answers or other.excused or not other.answers)
            for one, other in pairs
        )

    @property
    def must_end_first(self) -> bool:
        """Whether both seats are still in use, or hold the marks of two unfinished tables."""
        if self.seats is None or self.session.ended_at is not None:
            return False
        staying, leaving = self.seats
        marks_elsewhere = staying.match_id != leaving.match_id and bool(self.by_weight[1].marks)
        return sessions.is_live(self.session) or marks_elsewhere


def between(kept: Student, duplicate: Student) -> list[Overlap]:
    """Return the sessions that know of both students, the newest first."""
    query = select(ClassSession).where(
        record_counts.took_part(kept), record_counts.took_part(duplicate)
    )
    shared = list(
        db.session.scalars(query.order_by(ClassSession.started_at.desc(), ClassSession.id.desc()))
    )
    return list(map(Overlap, shared, _parts(kept, shared), _parts(duplicate, shared)))


def _parts(student: Student, shared: list[ClassSession]) -> list[Part]:
    theirs = (
        Mark.student_id == student.id,
        Mark.item > 0,  # The others were set aside by an earlier merge.
        Match.session_id.in_([session.id for session in shared]),
        Match.counts.is_(True),
    )
    corrections = defaultdict(list)
    query = select(Correction).join(Mark).join(Match).where(*theirs).order_by(Correction.id)
    for correction in db.session.scalars(query):
        corrections[correction.mark_id].append(correction.verdict)
    found = defaultdict(list)
    marked = select(Mark, Match.session_id).join(Match).where(*theirs).order_by(Mark.id)
    for mark, session_id in db.session.execute(marked):
        verdicts = tuple(map(Verdict, (mark.verdict, *corrections[mark.id])))
        found[session_id].append(Corrected(mark, verdicts))
    excused = excusals.excused_from(student)
    return [Part(seating.seat_of(s, student), tuple(found[s.id]), s.id in excused) for s in shared]


def _weight(part: Part) -> tuple[int, ...]:
    presence = (part.seat.seq, not part.seat.stand_in) if part.seat else ()
    return part.answers, part.score.right, *presence


def _merit(one: Corrected) -> tuple[int, float]:
    """Of two equal marks the earlier is the better, as it may have won a race."""
    return _WORST_FIRST.index(one.earned), -one.mark.at


def _score(found: tuple[Corrected, ...]) -> Score:
    return Score.counted(Counter(str(one.verdicts[-1]) for one in found))
