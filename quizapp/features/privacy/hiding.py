"""The first step of a deletion, which puts what is deleted out of everybody's reach.

It goes into a deleted class, which no page opens and whose marks count for nobody. That changes
few rows, however many marks there are. What writes here needs a `write_transaction`.
"""

import secrets
from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, delete, func, insert, select, update

from quizapp.core import clock, retakes, snapshots
from quizapp.core.database import after_commit, db, in_batches
from quizapp.core.models import (
    ClassSession,
    Extension,
    Match,
    SchoolClass,
    Seat,
    SignIn,
    Student,
    Total,
    of_kind,
)
from quizapp.lessons.interface import Refusal
from quizapp.live.presence import activity

_ASSIGNED = of_kind(lambda kind: kind.assigned)


def new_deleted_class(beside: SchoolClass) -> int:
    """Make an empty deleted class, to hold what is leaving another, and return its id.

    It needs no lock of its own, since nobody else can see it before the commit.
    """
    made = insert(SchoolClass).values(teacher_id=beside.teacher_id, **_as_deleted())
    return db.session.execute(made.returning(SchoolClass.id)).scalar_one()


def hide_class(class_id: int) -> None:
    _stop_sessions(class_id)
    db.session.execute(update(SchoolClass).filter_by(id=class_id).values(_as_deleted()))


def _as_deleted() -> dict[str, object]:
    code = f"-{secrets.token_hex()}"  # A code that is typed loses its hyphens.
    return {"deleted": True, "archived": True, "takes_requests": False, "name": "", "code": code}


def hide_student(student: Student, deleted_class_id: int) -> None:
    """Move a student to a deleted class, and leave nothing in their row that says who they are."""
    student.class_id, student.removed, student.card_token = deleted_class_id, True, None
    student.first_name = student.surname = student.number = student.secret = ""
    db.session.flush()


def hide_sessions(which: ColumnElement[bool], deleted_class_id: int) -> None:
    moved = update(ClassSession).where(which).values(class_id=deleted_class_id)
    db.session.execute(moved.execution_options(synchronize_session=False))
    theirs = select(ClassSession.id).filter_by(class_id=deleted_class_id).correlate(None)
    tries = select(ClassSession.retake_of_id, ClassSession.id).where(
        ClassSession.retake_of_id.in_(theirs)
    )
    among = [each for pair in db.session.execute(tries) for each in pair]
    if among:
        retakes.release(db.session.scalars(theirs.where(ClassSession.id.in_(among))).all())
    db.session.execute(delete(Total).where(Total.session_id.in_(theirs)))
    db.session.execute(delete(SignIn).where(SignIn.only_session_id.in_(theirs)))
    _stop_sessions(deleted_class_id)


def _stop_sessions(deleted_class_id: int) -> None:
    """End whatever is going on in a deleted class: its timers, bots and screens."""
    going = select(ClassSession.id).filter_by(class_id=deleted_class_id).where(is_current())
    session_ids = db.session.scalars(going).all()
    for ids in in_batches(session_ids):
        forget_presence(ids)
        stopped = update(Match).where(Match.session_id.in_(ids))
        db.session.execute(stopped.values(deadline=None, bot_due=None, version=Match.version + 1))
        ended = update(ClassSession).where(ClassSession.id.in_(ids), ~_ASSIGNED)
        db.session.execute(ended.values(ended_at=clock.now(), shelved=False))


def is_current() -> ColumnElement[bool]:
    """Match the sessions in which somebody may still move."""
    now = clock.now()
    still_open = (ClassSession.due_at > now) | ClassSession.extensions.any(Extension.due_at > now)
    return ClassSession.ended_at.is_(None) & (~_ASSIGNED | still_open)


def forget_presence(session_ids: Sequence[int]) -> None:
    """Close these sessions' rooms and screens, once the transaction has committed."""
    matches = select(Match.id).where(Match.session_id.in_(session_ids))
    after_commit(partial(_close_rooms, session_ids, db.session.scalars(matches).all()))


def _close_rooms(session_ids: Sequence[int], match_ids: Sequence[int]) -> None:
    for session_id in session_ids:
        activity().lobbies.forget(session_id)
    for match_id in match_ids:
        activity().forget(match_id)
        activity().announce(match_id, True)


def refuse_newer_formats(student: Student) -> None:
    """Refuse now what could not be finished later: a seat that a newer version has saved."""
    one_of_each = (
        select(func.min(Match.id))
        .join(Seat)
        .join(ClassSession)
        .where(Seat.student_id == student.id)
        .group_by(ClassSession.lesson, ClassSession.kind, Match.format)
    )
    for match in db.session.scalars(select(Match).where(Match.id.in_(one_of_each.correlate(None)))):
        if match.format > snapshots.lesson_of(match).format:
            raise Refusal("newer_format")
