"""Students' attempts at an assignment, and which of them counts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from sqlalchemy import ColumnElement, select

from quizapp.core import marks, snapshots
from quizapp.core.database import db
from quizapp.core.marks import Score
from quizapp.core.models import ClassSession, Mark, Match, Seat
from quizapp.core.session_kinds import MAP_TEST
from quizapp.lessons.map_test.state import Phase
from quizapp.live.self_paced.terms import Keep, terms_of


class Progress(StrEnum):
    NOT_STARTED = "not_started"
    UNFINISHED = "unfinished"
    DONE = "done"


@dataclass(frozen=True)
class Attempt:
    number: int
    """Counted from 1."""
    seat: Seat
    match: Match
    score: Score
    """So far, with the teacher's corrections."""
    answered: int
    """How many questions have had an answer, whether or not they count."""


def by_student(
    assignment: ClassSession, *which: ColumnElement[bool], shown_to: int | None = None
) -> dict[int, list[Attempt]]:
    """Return the attempts by student id, the oldest first, and none for one who has not started.

    If they are `shown_to` a student, a score holds only what that student may know.
    """
    seats = select(Seat, Match).join(Match).where(Match.session_id == assignment.id, *which)
    rows = db.session.execute(seats.order_by(Match.id)).all()
    in_them = Mark.match_id.in_([match.id for _, match in rows])
    made = marks.for_teacher(in_them, excused=True, every_attempt=True)
    verdicts = made.verdicts(Mark.match_id) if rows else {}
    withheld = marks.withheld_matches(shown_to) if shown_to else ()
    found: dict[int, list[Attempt]] = defaultdict(list)
    for seat, match in rows:
        if seat.student_id is not None:  # Else the student was deleted.
            theirs = found[seat.student_id]
            count = verdicts.get((match.id,), {})
            may_know = shown_to in (None, seat.student_id) and match.id not in withheld
            score = Score.counted(count if may_know else {})
            theirs.append(Attempt(len(theirs) + 1, seat, match, score, sum(count.values())))
    return found


def of_student(assignment: ClassSession, student_id: int) -> list[Attempt]:
    return by_student(assignment, Seat.student_id == student_id)[student_id]


def progress(theirs: Sequence[Attempt]) -> Progress:
    if any(attempt.match.finished for attempt in theirs):
        return Progress.DONE
    return Progress.UNFINISHED if theirs else Progress.NOT_STARTED


def in_sessions(ids: Sequence[int]) -> dict[tuple[int, int], Progress]:
    """Return the progress of those who have started, by session id and student id."""
    query = select(Match.session_id, Seat.student_id, Match.finished).join(Seat)
    rows = db.session.execute(query.where(Match.session_id.in_(ids)))
    found: dict[tuple[int, int], Progress] = {}
    for session_id, student_id, finished in rows:
        if student_id and (finished or (session_id, student_id) not in found):
            found[session_id, student_id] = Progress.DONE if finished else Progress.UNFINISHED
    return found


def finish(match: Match) -> None:
    match.finished = True
    for seat in match.seats:
        if seat.student_id:
            choose_counted(match.session, seat.student_id)


def choose_counted(assignment: ClassSession, student_id: int) -> None:
    """Pick the attempt that gives the grade. Call it after each finish or correction."""
    finished = [a for a in of_student(assignment, student_id) if a.match.finished]
    keep = terms_of(assignment).keep

    def merit(attempt: Attempt) -> Fraction | int:
        if keep is Keep.BEST:
            return _share(attempt.score)
        return attempt.number if keep is Keep.LATEST else -attempt.number

    if assignment.kind is MAP_TEST:
        counted = _counted_copy([attempt for attempt in finished if not attempt.match.fault])
    else:
        counted = max(finished, key=merit, default=None)
    for attempt in finished:
        attempt.match.counts = attempt is counted


def _counted_copy(finished: Sequence[Attempt]) -> Attempt | None:
    """Return the copy of a map test that counts: a paper, or else the device's.

    A child gets a paper when their device has failed. Only a merge leaves two of one sort, and
    then the better counts.
    """
    copies = {attempt.number: snapshots.load_shared(attempt.match) for attempt in finished}
    continued = {copy.continues for copy in copies.values()}

    def merit(attempt: Attempt) -> tuple[bool, Fraction]:
        return copies[attempt.number].phase is Phase.ON_PAPER, _share(attempt.score)

    return max((a for a in finished if a.match.id not in continued), key=merit, default=None)


def _share(score: Score) -> Fraction:
    return Fraction(score.points) / score.asked if score.asked else Fraction(-1)
