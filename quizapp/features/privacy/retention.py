"""How long results are kept. Old ones go only when the teacher has seen them listed and agreed."""

import hashlib
from calendar import monthrange
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, time
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, distinct, exists, func, select, union_all

from quizapp.core import clock, school_time
from quizapp.core.database import db, write_transaction
from quizapp.core.models import (
    ClassSession,
    Extension,
    LogEntry,
    Mark,
    Match,
    SchoolClass,
    StoredRecord,
    Student,
    Teacher,
    Total,
)
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.album import cards
from quizapp.features.privacy import cleaning, hiding, purging
from quizapp.lessons.interface import Refusal

MONTH_CHOICES = (3, 6, 12, 24, 36, 60)
LATER_DAYS = 30
_PLAY = Mark, LogEntry


class _Seen(NamedTuple):
    """The last ids when the sessions were listed. Only later rows can have made one new."""

    mark_id: int
    log_entry_id: int


@dataclass(frozen=True)
class OldSession:
    session: ClassSession
    students: int
    marks: int
    """A paper that is a total alone is one."""

    @property
    def is_practice(self) -> bool:
        return self.session.kind is PRACTICE


@dataclass(frozen=True)
class Overdue:
    before: date
    sessions: tuple[OldSession, ...]
    """Class by class, the oldest first."""

    @property
    def fingerprint(self) -> str:
        """Return a digest of the list, to tie the teacher's consent to what they saw."""
        listed = [(old.session.id, old.marks) for old in self.sessions]
        return hashlib.sha256(repr(listed).encode()).hexdigest()


def keep_for(teacher: Teacher, months: int) -> None:
    if months not in MONTH_CHOICES:
        raise Refusal("not_offered")
    with write_transaction():
        if months != teacher.keep_months:
            teacher.keep_months, teacher.remind_at = months, 0


def ask_later(teacher: Teacher) -> None:
    with write_transaction():
        teacher.remind_at = clock.now() + LATER_DAYS * 24 * 3600


def is_put_off(teacher: Teacher) -> bool:
    return teacher.remind_at > clock.now()


def any_overdue(teacher: Teacher) -> bool:
    return db.session.scalar(select(ClassSession.id).where(_is_old(teacher)).limit(1)) is not None


def should_ask(teacher: Teacher) -> bool:
    return not is_put_off(teacher) and any_overdue(teacher)


def overdue(teacher: Teacher) -> Overdue:
    """List the sessions that are older than the teacher keeps results for."""
    theirs = select(ClassSession.id).where(_of_teacher(teacher)).correlate(None)
    marked = select(Match.session_id, Mark.student_id).join(Mark, Mark.match_id == Match.id)
    grades = union_all(
        marked.where(Match.session_id.in_(theirs)),
        select(Total.session_id, Total.student_id).where(Total.session_id.in_(theirs)),
    ).subquery()
    graded = grades.c.student_id
    query = (
        select(ClassSession, func.count(distinct(graded)), func.count(graded))
        .outerjoin(grades, grades.c.session_id == ClassSession.id)
        .where(_is_old(teacher))
        .group_by(ClassSession.id)
        .order_by(ClassSession.class_id, ClassSession.started_at)
    )
    found = tuple(OldSession(*row) for row in db.session.execute(query))
    return Overdue(_first_day_kept(teacher), found)


def delete_overdue(teacher: Teacher, fingerprint: str) -> bool:
    """Delete the listed sessions class by class, and return whether they are scrubbed already.

    A year's marks take seconds to read, so that is done before the writer lock is taken.
    """
    seen = _Seen(*(db.session.scalar(select(func.max(kind.id))) or 0 for kind in _PLAY))
    deleted_ids = [_hide(teacher, *each, seen) for each in _agreed(teacher, fingerprint).items()]
    if teacher.remind_at:
        with write_transaction():
            teacher.remind_at = 0
    return cleaning.follow_up(deleted_ids)


def _agreed(teacher: Teacher, fingerprint: str) -> dict[int, list[int]]:
    """Return the listed sessions' ids by class. Every later transaction would expire their rows."""
    found = overdue(teacher)
    if found.fingerprint != fingerprint:
        raise Refusal("old_results_changed")
    by_class: dict[int, list[int]] = defaultdict(list)
    for old in found.sessions:
        by_class[old.session.class_id].append(old.session.id)
    return by_class


def _hide(teacher: Teacher, class_id: int, session_ids: list[int], seen: _Seen) -> int:
    """Keep what a class's old sessions won, and move them to a deleted class. Return its id."""
    won = cards.won_in(session_ids)
    is_old = (ClassSession.class_id == class_id) & _is_old(teacher, seen)
    with write_transaction(class_id):
        old_now = {*db.session.scalars(select(ClassSession.id).where(is_old))}
        if not old_now.issuperset(session_ids):
            raise Refusal("old_results_in_use")
        unlisted = old_now.difference(session_ids)  # Far shorter than the list, to put in a query.
        students = select(Student.id).filter_by(class_id=class_id)
        remaining = {*db.session.scalars(students)}
        cards.store({each: theirs for each, theirs in won.items() if each in remaining})
        purging.drop(StoredRecord, StoredRecord.student_id.in_(students))
        deleted_id = hiding.new_deleted_class(db.session.get_one(SchoolClass, class_id))
        hiding.hide_sessions(is_old & ClassSession.id.not_in(unlisted), deleted_id)
    return deleted_id


def months_before(day: date, months: int) -> date:
    """Return the same day of an earlier month, or the last day of a shorter one."""
    year, month = divmod(day.year * 12 + day.month - 1 - months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _first_day_kept(teacher: Teacher) -> date:
    today = school_time.local(clock.now(), teacher.zone).date()
    return months_before(today, teacher.keep_months)


def _of_teacher(teacher: Teacher) -> ColumnElement[bool]:
    theirs = select(SchoolClass.id).filter_by(teacher_id=teacher.id, deleted=False)
    return ClassSession.class_id.in_(theirs)


def _is_old(teacher: Teacher, seen: _Seen | None = None) -> ColumnElement[bool]:
    """Match the sessions in which nothing has happened since the cutoff, finished or not.

    A test and its retakes make one grade, so they are old only together.
    """
    theirs, quiet = _of_teacher(teacher), _is_quiet(teacher, seen)
    column = func.coalesce(ClassSession.retake_of_id, ClassSession.id)
    is_retake = ClassSession.retake_of_id.is_not(None)
    retaken = select(ClassSession.retake_of_id).where(is_retake).correlate(None)
    in_use = select(column).where(theirs, column.in_(retaken), ~quiet).correlate(None)
    return and_(theirs, quiet, column.not_in(in_use))


def _is_quiet(teacher: Teacher, seen: _Seen | None) -> ColumnElement[bool]:
    cutoff = school_time.moment_of(_first_day_kept(teacher), time.min, teacher.zone)

    def since(kind: type[Mark] | type[LogEntry]) -> ColumnElement[bool]:
        if seen:
            later = select(kind.match_id).where(kind.id > seen[_PLAY.index(kind)])
            played = select(Match.session_id).where(Match.id.in_(later))
            return ClassSession.id.in_(played.correlate(None))
        found = exists().where(
            Match.session_id == ClassSession.id, kind.match_id == Match.id, kind.at >= cutoff
        )
        return found.correlate(ClassSession)

    return and_(
        func.coalesce(ClassSession.ended_at, ClassSession.due_at, ClassSession.started_at) < cutoff,
        ~ClassSession.extensions.any(Extension.due_at >= cutoff),
        ~since(Mark),
        ~since(LogEntry),
        ~exists().where(Total.session_id == ClassSession.id, Total.at >= cutoff),
    )
