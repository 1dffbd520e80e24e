"""The second step of a deletion, which removes the rows of deleted classes a few at a time."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, Select, delete, insert, select, update

from quizapp.core import retakes
from quizapp.core.database import Base, db, in_batches, write_transaction
from quizapp.core.models import (
    DELETED_CLASSES,
    ClassSession,
    Correction,
    Excusal,
    JoinRequest,
    LogEntry,
    Mark,
    Match,
    Merge,
    OwedScrub,
    Row,
    SchoolClass,
    Seat,
    SignIn,
    Student,
)
from quizapp.features.practice import records
from quizapp.features.privacy import hiding
from quizapp.features.privacy.turns import Turns, in_turns
from quizapp.live import seating

_ROWS_AT_ONCE = 50
_SESSIONS_AT_ONCE = 10


def unfinished() -> list[Turns]:
    """Return the work for each deleted class, but one whose student is still being merged."""
    merging = select(Student.class_id).join(Merge, Merge.duplicate_id == Student.id)
    ready = DELETED_CLASSES.where(SchoolClass.id.not_in(merging)).order_by(SchoolClass.id)
    return [purge(class_id) for class_id in db.session.scalars(ready)]


def purge(class_id: int) -> Turns:
    """Remove a deleted class and all that is in it, and then owe a scrub."""
    students = _ids(select(Student.id).filter_by(class_id=class_id))
    sessions = select(ClassSession.id).filter_by(class_id=class_id)
    matches = select(Match.id).where(Match.session_id.in_(sessions))
    elsewhere = Seat.student_id.in_(students) & (ClassSession.class_id != class_id)
    seats = select(Seat.id).join(Match).join(ClassSession).where(elsewhere)
    hosts = _ids(seats.with_only_columns(ClassSession.class_id).distinct())
    classes = class_id, *hosts

    yield from in_turns(classes, _ids(seats), 1, lambda ids: vacate(elsewhere, Seat.id.in_(ids)))
    for marks in (Mark.match_id.in_(matches), Mark.student_id.in_(students)):
        mark_ids = _ids(select(Mark.id).where(marks))
        yield from in_turns([class_id], mark_ids, _ROWS_AT_ONCE, _drop_marks)
    for model, which in (
        (LogEntry, LogEntry.match_id.in_(matches)),
        (Seat, Seat.match_id.in_(matches)),
        (Match, Match.session_id.in_(sessions)),
    ):
        row_ids = _ids(select(model.id).where(which))
        remove = _drop_matches if model is Match else partial(_drop_ids, model)
        yield from in_turns([class_id], row_ids, _ROWS_AT_ONCE, remove)
    yield from in_turns([class_id], _ids(sessions), _SESSIONS_AT_ONCE, drop_sessions)
    yield from in_turns(classes, students, 1, _drop_students)
    with write_transaction(class_id):
        drop(JoinRequest, JoinRequest.class_id == class_id)
        drop(SchoolClass, SchoolClass.id == class_id)
        db.session.execute(insert(OwedScrub))  # No class's row, and in no cache.
    yield


def _ids(query: Select[int]) -> list[int]:
    """Return ids in order, which keeps each turn to a few pages of the file."""
    return sorted(db.session.scalars(query))


def vacate(*which: ColumnElement[bool]) -> None:
    """Empty seats, inside the caller's transaction. `which` may also speak of their sessions."""
    for seat in db.session.scalars(select(Seat).join(Match).join(ClassSession).where(*which)).all():
        seating.vacate(seat)
    db.session.flush()


def drop_sessions(session_ids: Sequence[int]) -> None:
    """Delete sessions that have few marks, or none, inside the caller's transaction."""
    for ids in in_batches(session_ids):
        hiding.forget_presence(ids)
        _drop_matches(_ids(select(Match.id).where(Match.session_id.in_(ids))))
        drop(Excusal, Excusal.session_id.in_(ids))
        drop(SignIn, SignIn.only_session_id.in_(ids))
        retakes.release(ids)
        _drop_ids(ClassSession, ids)


def _drop_matches(match_ids: Sequence[int]) -> None:
    for ids in in_batches(match_ids):
        records.forget(Mark.match_id.in_(ids))
        _drop_marks(_ids(select(Mark.id).where(Mark.match_id.in_(ids))))
        drop(LogEntry, LogEntry.match_id.in_(ids))
        drop(Seat, Seat.match_id.in_(ids))
        _drop_ids(Match, ids)


def _drop_students(ids: Sequence[int]) -> None:
    """Delete students, with whatever a request that was under way has stored for them since."""
    release_own_games(ids)
    drop_sessions(_ids(select(ClassSession.id).where(ClassSession.owner_id.in_(ids))))
    vacate(Seat.student_id.in_(ids))
    dismissed = update(ClassSession).where(ClassSession.quizmaster_id.in_(ids))
    db.session.execute(dismissed.values(quizmaster_id=None))
    _drop_marks(_ids(select(Mark.id).where(Mark.student_id.in_(ids))))
    drop(Excusal, Excusal.student_id.in_(ids))
    drop(SignIn, SignIn.student_id.in_(ids))
    _drop_ids(Student, ids)


def release_own_games(student_ids: Sequence[int]) -> None:
    """Give a classmate any of these students' games that they played in."""
    theirs = ClassSession.owner_id.in_(student_ids)
    seated = select(ClassSession, Seat.student_id).join(ClassSession.matches).join(Match.seats)
    classmates = Seat.student_id.is_not(None) & Seat.student_id.not_in(student_ids)
    shared = seated.where(theirs, classmates).order_by(Match.id.desc(), Seat.number.desc())
    for session, classmate_id in db.session.execute(shared).all():
        session.owner_id = classmate_id
    db.session.flush()


def _drop_marks(mark_ids: Sequence[int]) -> None:
    for ids in in_batches(mark_ids):
        drop(Correction, Correction.mark_id.in_(ids))
        _drop_ids(Mark, ids)


def _drop_ids(model: type[Row], ids: Sequence[int]) -> None:
    drop(model, model.id.in_(ids))


def drop(model: type[Base], which: ColumnElement[bool]) -> None:
    db.session.execute(delete(model).where(which).execution_options(synchronize_session=False))
