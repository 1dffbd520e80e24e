"""Counting what is stored about a student or a class, to say what a deletion will take."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Select, exists, func, select

from quizapp.core.database import db
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    Mark,
    Match,
    SchoolClass,
    Seat,
    Student,
    Total,
    of_kind,
)
from quizapp.core.session_kinds import OWN_GAME, PRACTICE


@dataclass(frozen=True)
class RecordCounts:
    students: int
    lessons: int
    own_games: int
    practice_rounds: int
    marks: int
    corrections: int
    excusals: int
    totals: int


def of_student(student: Student) -> RecordCounts:
    return _counted(Student.id == student.id, took_part(student))


def of_class(school_class: SchoolClass) -> RecordCounts:
    return _counted(Student.class_id == school_class.id, ClassSession.class_id == school_class.id)


def took_part(student: Student, among: Sequence[int] | None = None) -> ColumnElement[bool]:
    """Match the sessions that know of the student in any way. `among` spares reading the rest."""
    matches = select(Match.session_id)
    seated = matches.join(Seat).where(Seat.student_id == student.id)
    marked = matches.join(Mark).where(Mark.student_id == student.id)
    if among is not None:
        theirs = exists().where(Mark.match_id == Match.id, Mark.student_id == student.id)
        seated = seated.where(Match.session_id.in_(among))
        marked = matches.where(Match.session_id.in_(among), theirs)
    return (
        ClassSession.id.in_(seated)
        | ClassSession.id.in_(marked)
        | ClassSession.id.in_(select(Excusal.session_id).filter_by(student_id=student.id))
        | ClassSession.id.in_(select(Total.session_id).filter_by(student_id=student.id))
        | ClassSession.members.any(student_id=student.id)
        | ClassSession.extensions.any(student_id=student.id)
        | (ClassSession.owner_id == student.id)
        | (ClassSession.quizmaster_id == student.id)
    )


def _counted(students: ColumnElement[bool], sessions: ColumnElement[bool]) -> RecordCounts:
    ids = select(Student.id).where(students)
    theirs = select(ClassSession.id).where(sessions)
    return RecordCounts(
        students=_count(ids),
        lessons=_count(theirs.where(of_kind(lambda kind: not kind.owned))),
        own_games=_count(theirs.filter_by(kind=OWN_GAME)),
        practice_rounds=_count(theirs.filter_by(kind=PRACTICE)),
        marks=_count(select(Mark.id).where(Mark.student_id.in_(ids))),
        corrections=_count(select(Correction.id).join(Mark).where(Mark.student_id.in_(ids))),
        excusals=_count(select(Excusal.id).where(Excusal.student_id.in_(ids))),
        totals=_count(select(Total.id).where(Total.student_id.in_(ids))),
    )


def _count(query: Select[int]) -> int:
    return db.session.scalar(select(func.count()).select_from(query.subquery())) or 0
