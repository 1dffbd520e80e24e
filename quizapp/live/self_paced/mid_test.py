"""Whether a student is in the middle of a map test, which comes before anything else."""

from sqlalchemy import exists, select

from quizapp.core import due_dates, open_work, snapshots
from quizapp.core.database import db
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import Excusal, Match, Seat
from quizapp.core.session_kinds import MAP_TEST

_Copies = list[tuple[int | None, Match]]
"""Each with the id of its student."""


def is_writing(class_id: int, student_id: int | None) -> bool:
    """Return whether the student has begun a test that is still open, and has not handed it in.

    Live screens ask this, so a whole class takes one cached query.
    """
    return _has_open_copy(_copies(class_id), student_id)


def all_writing(class_id: int) -> set[int]:
    """Return the ids of the students for whom `is_writing` is true."""
    copies = _copies(class_id)
    return {owner for owner, _ in copies if owner and _has_open_copy(copies, owner)}


def _copies(class_id: int) -> _Copies:
    return get_or_set((_copies, class_id), lambda: _unfinished_copies(class_id))


def _has_open_copy(copies: _Copies, student_id: int | None) -> bool:
    return any(
        snapshots.hides_facts(match) and not due_dates.is_closed_for(match.session, student_id)
        for owner, match in copies
        if owner == student_id
    )


def _unfinished_copies(class_id: int) -> _Copies:
    if not (tests := [each.id for each in open_work.assigned(class_id) if each.kind is MAP_TEST]):
        return []
    excused = Excusal.session_id == Match.session_id, Excusal.student_id == Seat.student_id
    query = select(Seat.student_id, Match).join(Seat.match).where(Match.session_id.in_(tests))
    query = query.where(~Match.finished, Seat.student_id.is_not(None), ~exists().where(*excused))
    return [(student_id, match) for student_id, match in db.session.execute(query)]
