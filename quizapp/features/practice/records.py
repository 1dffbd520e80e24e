"""Each student's record, worked out from their marks when it is read.

The table is only a cache. It is stamped with the marks, corrections and excusals behind it, and
catches up when the stamp no longer fits. So no answer waits for the record, and nothing that
changes a mark needs to know of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from zoneinfo import ZoneInfo

import msgspec
from sqlalchemy import ColumnElement, delete, insert, select

from quizapp.core import clock, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Marks
from quizapp.core.models import Mark, StoredRecord, Student
from quizapp.features.practice import evidence, stamps
from quizapp.features.practice.stamps import NO_ROWS, Stamp
from quizapp.lessons.practice.memory import Memory, remember
from quizapp.lessons.practice.record import Record, Topic

_RULES = 8
"""Raise it when `remember` or the stored form changes, and every record is worked out afresh."""
_FEW_MARKS = 30


@dataclass(frozen=True)
class _Memories:
    stamp: Stamp = NO_ROWS
    memories: tuple[tuple[Topic, Memory], ...] = ()


@dataclass(frozen=True)
class _Seen(_Memories):
    """The topics that withheld attempts touch, worked out without those attempts."""

    withheld: tuple[int, ...] = ()
    """The attempts' match ids."""
    topics: frozenset[Topic] = frozenset()


@dataclass(frozen=True)
class _Cached(_Memories):
    seen: _Seen = _Seen()
    """It catches up only when the record is read for its student."""


def today(student: Student) -> date:
    return evidence.day_of(clock.now(), student.school_class.teacher.zone)


def of_students(students: Sequence[Student], as_seen: bool = False) -> dict[int, Record]:
    """Return records by id, for one teacher's students. It may write, and so expire loaded rows.

    They are as their students may see them, if `as_seen`.
    """
    if not students:
        return {}
    ids, zone = [student.id for student in students], students[0].school_class.teacher.zone
    basis = f"{_RULES} {zone or ''}"
    cached, now = _cached(ids, basis), stamps.of_students(ids)
    fresh = {each: _refreshed(each, cached[each], now[each], zone, as_seen) for each in ids}
    changed = {each: found for each, found in fresh.items() if found is not cached[each]}
    if changed and (len(ids) > 1 or _is_worth_storing(cached[ids[0]], fresh[ids[0]])):
        _store(changed, basis, {student.class_id for student in students})
    return {each: _record(found, as_seen) for each, found in fresh.items()}


def of_student(student: Student) -> Record:
    (record,) = of_students([student]).values()
    return record


def for_student(student: Student, without: ColumnElement[bool] | None = None) -> Record:
    """Return the record as its student may see it, as if the marks in `without` were not made.

    A state that changed color would tell how an assignment went before the teacher allows.
    """
    (seen,) = of_students([student], as_seen=True).values()
    return seen if without is None else leaving_out(student, seen, without)


def leaving_out(student: Student, seen: Record, without: ColumnElement[bool]) -> Record:
    """Return what `for_student` does for `without`, from what it gave with nothing left out."""
    topics = evidence.topics_in(evidence.of_student(student.id, without))
    others = marks.for_student(student.id, ~without, every_attempt=True)
    return replayed(student, seen, topics, others)


def replayed(
    student: Student,
    record: Record,
    topics: set[Topic],
    found: Marks,
    verdict: ColumnElement[str] | None = None,
) -> Record:
    """Return the record with these topics worked out from `found`, by its own `verdict` if any."""
    zone = student.school_class.teacher.zone
    return Record.of(evidence.replayed(record.memories, topics, zone, found, verdict))


def forget(which: ColumnElement[bool]) -> None:
    """Empty the cache of the students who have such marks, as is needed before deleting those."""
    students = select(Mark.student_id).where(which)
    with write_transaction():
        db.session.execute(delete(StoredRecord).where(StoredRecord.student_id.in_(students)))


def _is_worth_storing(was: _Cached, now: _Cached) -> bool:
    """Return whether one student's record took more to catch up than a write would take.

    So a class that goes home after a quiz does not queue for the writer, child by child.
    """
    if not was.stamp.marks.total or was.seen.withheld != now.seen.withheld:
        return True
    only_marks = was.stamp._replace(marks=now.stamp.marks) == now.stamp
    added = now.stamp.marks.total - was.stamp.marks.total
    return not (only_marks and was.seen.topics == now.seen.topics and 0 < added <= _FEW_MARKS)


def _record(cached: _Cached, as_seen: bool) -> Record:
    seen = cached.seen if as_seen else _Seen()
    others = {topic: memory for topic, memory in cached.memories if topic not in seen.topics}
    return Record.of(others | dict(seen.memories))


def _refreshed(
    student_id: int, cached: _Cached, now: Stamp, zone: ZoneInfo | None, as_seen: bool
) -> _Cached:
    """Return a cached record as of the stamp `now`: the very same one, if it needs no change."""
    if cached.stamp != now:
        cached = _Cached(now, _caught_up(student_id, cached, now, zone), cached.seen)
    if not as_seen:
        return cached
    seen, withheld = cached.seen, marks.withheld_matches(student_id)
    if seen.withheld == withheld and (seen.stamp == now or not withheld):
        return cached
    hidden = Mark.match_id.in_(withheld)
    topics = frozenset(evidence.topics_in(evidence.of_student(student_id, hidden)))
    earlier = seen if (seen.withheld, seen.topics) == (withheld, topics) else _Memories()
    which = ~hidden, evidence.about(topics)
    memories = _caught_up(student_id, earlier, now, zone, *which) if topics else ()
    return replace(cached, seen=_Seen(now, memories, withheld, topics))


def _caught_up(
    student_id: int,
    cached: _Memories,
    now: Stamp,
    zone: ZoneInfo | None,
    *which: ColumnElement[bool],
) -> tuple[tuple[Topic, Memory], ...]:
    """Update memories to the stamp `now`. A later mark is left, or it would count twice."""
    was, memories = cached.stamp, dict(cached.memories)
    stamped = evidence.of_student(student_id, Mark.id <= now.marks.last_id, *which)
    replay = stamps.corrected_since(student_id, was, now)
    if replay is None:
        was, memories, replay = NO_ROWS, {}, set()
    newer = evidence.answers_by_topic(stamped, zone, Mark.id > was.marks.last_id)
    for topic, answers in newer.items():
        earlier = memories.get(topic)
        if earlier and answers[0].at < earlier.last_at:
            replay.add(topic)
        else:
            memories[topic] = remember(topic[0], answers, earlier)
    return tuple(evidence.replayed(memories, replay, zone, stamped).items())


def _cached(ids: Sequence[int], basis: str) -> dict[int, _Cached]:
    query = select(StoredRecord.student_id, StoredRecord.topics)
    query = query.where(StoredRecord.student_id.in_(ids), StoredRecord.basis == basis)
    found = dict.fromkeys(ids, _Cached())
    for student_id, stored in db.session.execute(query):
        found[student_id] = msgspec.json.decode(stored, type=_Cached)
    return found


def _store(changed: dict[int, _Cached], basis: str, class_ids: set[int]) -> None:
    """Store records in the cache. They are encoded before the writer lock is taken."""
    encoded = {each: snapshots.encode(cached) for each, cached in changed.items()}
    with write_transaction(*class_ids):
        remaining = db.session.scalars(select(Student.id).where(Student.id.in_(changed))).all()
        db.session.execute(delete(StoredRecord).where(StoredRecord.student_id.in_(remaining)))
        if rows := [{"student_id": s, "basis": basis, "topics": encoded[s]} for s in remaining]:
            db.session.execute(insert(StoredRecord), rows)
