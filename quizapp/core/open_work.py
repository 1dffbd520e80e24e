"""Finding what is going on outside lessons, at a cost that does not grow with a class's history.

Each query is built once, since building it takes longer than running it.
"""

from collections.abc import Sequence

from sqlalchemy import bindparam, select, union_all
from sqlalchemy.orm import contains_eager, joinedload

from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import ClassSession, Extension, Match, Seat, Student, of_kind

LATELY_SECONDS = 7 * 24 * 3600

_IN_CLASS = ClassSession.class_id == bindparam("class_id")
_DUE_LATELY = (
    select(ClassSession.id).where(
        _IN_CLASS, of_kind(lambda kind: kind.assigned), ClassSession.due_at > bindparam("since")
    ),
    select(Extension.session_id)
    .join(Student)
    .where(Student.class_id == bindparam("class_id"), Extension.due_at > bindparam("since")),
)
_UNENDED = select(ClassSession.id).where(
    _IN_CLASS, of_kind(lambda kind: kind.owned), ClassSession.ended_at.is_(None)
)
_ASSIGNED = (
    select(ClassSession)
    .where(ClassSession.id.in_(union_all(*_DUE_LATELY)))
    .options(joinedload(ClassSession.extensions))
    .order_by(ClassSession.id)
)
_MATCHES = select(Match.id).where(Match.session_id.in_(union_all(*_DUE_LATELY, _UNENDED)))
_SEATS = (
    select(Seat)
    .join(Seat.match)
    .where(Seat.match_id.in_(_MATCHES.correlate(None)), Seat.student_id == bindparam("student_id"))
    .options(contains_eager(Seat.match))
)


@once_per_request
def assigned(class_id: int) -> Sequence[ClassSession]:
    """Return the assigned sessions that somebody has yet to hand in, or had until lately."""
    return db.session.scalars(_ASSIGNED, _values(class_id)).unique().all()


@once_per_request
def seats(student_id: int) -> Sequence[Seat]:
    """Return a student's seats in `assigned` sessions, and in unended rounds and own games."""
    if (student := db.session.get(Student, student_id)) is None:
        return []
    found = db.session.scalars(_SEATS, _values(student.class_id) | {"student_id": student_id})
    return sorted(found, key=lambda seat: seat.id)


def _values(class_id: int) -> dict[str, float]:
    return {"class_id": class_id, "since": clock.now() - LATELY_SECONDS}
