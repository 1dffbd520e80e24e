"""Archiving a class, and deleting a student, a class or sessions for good.

A `delete_` function returns whether the bytes have left the files too: see `database.scrub`.
"""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, delete, select, update

from quizapp.core import names, retakes, sign_ins, substitute_links
from quizapp.core.database import after_commit, db, in_batches, scrub, write_transaction
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    JoinRequest,
    LogEntry,
    Mark,
    Match,
    Row,
    SchoolClass,
    Seat,
    SignIn,
    Student,
)
from quizapp.features.practice import records
from quizapp.lessons.interface import Refusal
from quizapp.live import seating, sessions
from quizapp.live.presence import activity


def archive(school_class: SchoolClass) -> None:
    """Archive a class and sign its students out. `sign_ins.add` keeps them out."""
    with write_transaction():
        if sessions.live(school_class.id):
            raise Refusal("archive_while_running")
        school_class.archived = True
        students = select(Student.id).filter_by(class_id=school_class.id)
        sign_ins.revoke(SignIn.student_id.in_(students))
        db.session.execute(delete(JoinRequest).filter_by(class_id=school_class.id))


def unarchive(school_class: SchoolClass) -> None:
    with write_transaction():
        school_class.archived = False


def delete_student(student: Student) -> bool:
    with write_transaction():
        _transfer_or_drop_own_games(student)
        for seat in db.session.scalars(select(Seat).filter_by(student_id=student.id)).all():
            seating.vacate(seat)
        db.session.execute(
            update(ClassSession).filter_by(quizmaster_id=student.id).values(quizmaster_id=None)
        )
        key = names.sort_key(student.name)  # A removed student may have asked to join again.
        theirs = [r.id for r in student.school_class.requests if names.sort_key(r.name) == key]
        _drop(JoinRequest, JoinRequest.id.in_(theirs))
        _drop_students(Student.id == student.id)
    return scrub()


def delete_class(school_class: SchoolClass, typed_name: str) -> bool:
    with write_transaction():
        if names.sort_key(names.tidy(typed_name)) != names.sort_key(school_class.name):
            raise Refusal("class_name_differs")
        class_id = school_class.id
        theirs = select(ClassSession.id).filter_by(class_id=class_id)
        drop_sessions(db.session.scalars(theirs).all())
        _drop_students(Student.class_id == class_id)
        _drop(JoinRequest, JoinRequest.class_id == class_id)
        _drop(SchoolClass, SchoolClass.id == class_id)
    return scrub()


def drop_sessions(session_ids: Sequence[int]) -> None:
    """Delete sessions inside the caller's transaction. The caller scrubs afterwards."""
    for ids in in_batches(session_ids):
        matches = select(Match.id).where(Match.session_id.in_(ids))
        after_commit(partial(_forget_presence, ids, db.session.scalars(matches).all()))
        _drop_marks(Mark.match_id.in_(matches))
        _drop(LogEntry, LogEntry.match_id.in_(matches))
        _drop(Seat, Seat.match_id.in_(matches))
        _drop(Match, Match.session_id.in_(ids))
        _drop(Excusal, Excusal.session_id.in_(ids))
        _drop(SignIn, SignIn.only_session_id.in_(ids))
        retakes.release(ids)
        _drop(ClassSession, ClassSession.id.in_(ids))


def _forget_presence(session_ids: Sequence[int], match_ids: Sequence[int]) -> None:
    for session_id in session_ids:
        activity().lobbies.forget(session_id)
    for match_id in match_ids:
        activity().forget(match_id)
        activity().announce(match_id, True)


def _transfer_or_drop_own_games(student: Student) -> None:
    """Delete the student's own sessions, but give a classmate any game that holds their results."""
    alone = []
    for session in db.session.scalars(select(ClassSession).filter_by(owner_id=student.id)).all():
        seated = (seat.student_id for match in session.matches for seat in match.seats)
        if new_owner := next((other for other in seated if other not in (None, student.id)), None):
            session.owner_id = new_owner
        else:
            alone.append(session.id)
    drop_sessions(alone)


def _drop_students(which: ColumnElement[bool]) -> None:
    substitute_links.erase_notes_naming(db.session.scalars(select(Student).where(which)).all())
    students = select(Student.id).where(which)
    _drop_marks(Mark.student_id.in_(students))
    _drop(Excusal, Excusal.student_id.in_(students))
    _drop(SignIn, SignIn.student_id.in_(students))
    _drop(Student, which)


def _drop_marks(which: ColumnElement[bool]) -> None:
    records.forget(which)
    _drop(Correction, Correction.mark_id.in_(select(Mark.id).where(which)))
    _drop(Mark, which)


def _drop(model: type[Row], which: ColumnElement[bool]) -> None:
    db.session.execute(delete(model).where(which).execution_options(synchronize_session=False))
