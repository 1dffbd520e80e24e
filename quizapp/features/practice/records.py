"""Each student's record, worked out from their marks when it is read.

The table is only a cache. It is stamped with the marks, corrections and excusals behind it, and
catches up when the stamp no longer fits. So no answer waits for the record, and nothing that
changes a mark needs to know of it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from sqlalchemy import ColumnElement, delete, false, func, insert, select
from sqlalchemy.orm import InstrumentedAttribute

from quizapp.core import clock, marks, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.marks import Marks
from quizapp.core.models import (
    IS_SOLO_GAME,
    Correction,
    Excusal,
    Mark,
    Match,
    StoredRecord,
    Student,
)
from quizapp.core.session_kinds import PRACTICE
from quizapp.lessons.interface import Verdict
from quizapp.lessons.practice.memory import Evidence, Memory, remember, spelled_out
from quizapp.lessons.practice.record import SKILLS, Record, Topic

_RULES = 8
"""Raise it when `remember` or the stored form changes, and every record is worked out afresh."""
_EVIDENCE = {str(v): v for v in (Verdict.RIGHT, Verdict.WRONG, Verdict.UNANSWERED)}
_EVIDENCE[Verdict.HALF] = Verdict.RIGHT  # It was known, and only misspelled.
_SKILLS = {str(skill): skill for skill in SKILLS}
IN_SOLO_GAME = Match.session.has(IS_SOLO_GAME)

_Id = InstrumentedAttribute[int]
_Verdict = ColumnElement[str]


class _Rows(NamedTuple):
    """A count of rows and their last id. Ids are never reused, so any change of rows shows."""

    total: int = 0
    last_id: int = 0


class _Stamp(NamedTuple):
    marks: _Rows = _Rows()
    corrections: _Rows = _Rows()
    excusals: _Rows = _Rows()


@dataclass(frozen=True)
class _Cached:
    stamp: _Stamp
    memories: tuple[tuple[Topic, Memory], ...]


@dataclass(frozen=True)
class _Offered:
    """The one field of a stored question that a record needs."""

    choices: tuple[str, ...] = ()


def today(student: Student) -> date:
    return day_of(clock.now(), student.school_class.teacher.zone)


def of_students(students: Sequence[Student]) -> dict[int, Record]:
    """Return records by id, for one teacher's students. It may write, and so expire loaded rows."""
    if not students:
        return {}
    ids, zone = [student.id for student in students], students[0].school_class.teacher.zone
    basis = f"{_RULES} {zone or ''}"
    cached, stamps = _cached(ids, basis), _stamps(ids)
    changed = {
        each: _caught_up(each, cached[each], stamps[each], zone)
        for each in ids
        if cached[each].stamp != stamps[each]
    }
    if changed:
        _store(changed, basis, {student.class_id for student in students})
    return {each: Record.of(dict(found.memories)) for each, found in (cached | changed).items()}


def of_student(student: Student) -> Record:
    return of_students([student])[student.id]


def for_student(student: Student, without: ColumnElement[bool] | None = None) -> Record:
    """Return the record as its student may see it, as if the marks in `without` were not made.

    A state that changed color would tell how an assignment went before the teacher allows.
    """
    return as_seen(student, of_student(student), without)


def as_seen(student: Student, whole: Record, without: ColumnElement[bool] | None = None) -> Record:
    """Return what `for_student` does, from the record that `of_student` gave."""
    without = false() if without is None else without
    hidden = _evidence(student.id, marks.withheld_from(student.id) | without)
    topics = _topics(db.session.execute(hidden.query(Mark.postal, Mark.skill)))
    if not topics:
        return whole
    seen = marks.for_student(student.id, ~without, every_attempt=True)
    return replayed(student, whole, topics, seen)


def replayed(
    student: Student,
    record: Record,
    topics: set[Topic],
    found: Marks,
    verdict: _Verdict | None = None,
) -> Record:
    """Return the record with these topics worked out from `found`, by its own `verdict` if any."""
    zone = student.school_class.teacher.zone
    return Record.of(_replayed(record.memories, topics, zone, found, verdict))


def _evidence(student_id: int, *which: ColumnElement[bool]) -> Marks:
    """Return the marks behind a record. Any attempt shows what is known, graded or not."""
    return marks.for_teacher(Mark.student_id == student_id, *which, every_attempt=True)


def forget(which: ColumnElement[bool]) -> None:
    """Empty the cache of the students who have such marks, as is needed before deleting those."""
    students = select(Mark.student_id).where(which)
    with write_transaction():
        db.session.execute(delete(StoredRecord).where(StoredRecord.student_id.in_(students)))


def _stamps(ids: Sequence[int]) -> dict[int, _Stamp]:
    """Return each student's stamp. A year's marks are counted in their index, and not read."""
    # As a subquery, so that the few corrections are read and not the many marks.
    corrected = Mark.id.in_(select(Correction.mark_id).correlate(None))
    tables = (
        _counted(Mark.id, Mark.student_id, ids),
        _counted(Correction.id, Mark.student_id, ids, Correction.mark_id == Mark.id, corrected),
        _counted(Excusal.id, Excusal.student_id, ids),
    )
    return {each: _Stamp(*(table.get(each, _Rows()) for table in tables)) for each in ids}


def _counted(
    row_id: _Id, student_id: _Id, ids: Sequence[int], *which: ColumnElement[bool]
) -> dict[int, _Rows]:
    query = select(student_id, func.count(), func.max(row_id)).where(student_id.in_(ids), *which)
    rows = db.session.execute(query.group_by(student_id))
    return {each: _Rows(total, last_id) for each, total, last_id in rows}


def _caught_up(student_id: int, cached: _Cached, now: _Stamp, zone: ZoneInfo | None) -> _Cached:
    """Update a record to the stamp `now`. A later mark is left, or it would count twice."""
    was, memories = cached.stamp, dict(cached.memories)
    stamped = _evidence(student_id, Mark.id <= now.marks.last_id)
    replay = _corrected(student_id, was, now)
    if replay is None:
        was, memories, replay = _Stamp(), {}, set()
    for topic, answers in _answers(stamped, zone, Mark.id > was.marks.last_id).items():
        earlier = memories.get(topic)
        if earlier and answers[0].at < earlier.last_at:
            replay.add(topic)
        else:
            memories[topic] = remember(topic[0], answers, earlier)
    return _Cached(now, tuple(_replayed(memories, replay, zone, stamped).items()))


def _corrected(student_id: int, was: _Stamp, now: _Stamp) -> set[Topic] | None:
    """Return the topics of newer corrections, or None unless rows have only been added."""
    if not was.marks.total or was.excusals != now.excusals:
        return None
    theirs, joined = Mark.student_id == student_id, Correction.mark_id == Mark.id
    added = _added(Mark.id, was.marks, now.marks, theirs)
    corrected = _added(Correction.id, was.corrections, now.corrections, theirs, joined)
    return None if added is None else corrected


def _added(row_id: _Id, was: _Rows, now: _Rows, *which: ColumnElement[bool]) -> set[Topic] | None:
    if was == now:
        return set()
    newer = select(Mark.postal, Mark.skill).where(row_id > was.last_id, row_id <= now.last_id)
    rows = db.session.execute(newer.where(*which)).all()
    return _topics(rows) if was.total + len(rows) == now.total else None


def _topics(rows: Iterable[Sequence[str]]) -> set[Topic]:
    return {(postal, _SKILLS[skill]) for postal, skill in rows if skill in _SKILLS}


def _replayed(
    memories: Mapping[Topic, Memory],
    topics: set[Topic],
    zone: ZoneInfo | None,
    found: Marks,
    verdict: _Verdict | None = None,
) -> dict[Topic, Memory]:
    """Return the memories, with these topics worked out from their first marks."""
    kept = {topic: memory for topic, memory in memories.items() if topic not in topics}
    if not topics:
        return kept
    wanted = (Mark.postal + Mark.skill).in_([postal + skill for postal, skill in topics])
    answers = _answers(found, zone, wanted, verdict)
    return kept | {topic: remember(topic[0], given) for topic, given in answers.items()}


def _answers(
    found: Marks, zone: ZoneInfo | None, which: ColumnElement[bool], judged: _Verdict | None = None
) -> dict[Topic, list[Evidence]]:
    asked = Mark.postal, Mark.skill, Mark.question, Mark.source, IN_SOLO_GAME
    query = found.query(
        *asked, Mark.at, marks.verdict_now() if judged is None else judged, Mark.given
    )
    query = query.where(which, Mark.postal != "", Mark.skill.in_(_SKILLS))
    rows = db.session.execute(query.order_by(Mark.at, Mark.id))
    answers: dict[Topic, list[Evidence]] = defaultdict(list)
    for postal, skill, question, source, in_game, at, verdict, given in rows:
        if verdict in _EVIDENCE:
            day, meant = day_of(at, zone).toordinal(), spelled_out(_SKILLS[skill], given)
            where = source == PRACTICE.source, in_game
            evidence = Evidence(day, _EVIDENCE[verdict], _choices(question), meant, at, *where)
            answers[postal, _SKILLS[skill]].append(evidence)
    return answers


def day_of(at: float, zone: ZoneInfo | None) -> date:
    return datetime.fromtimestamp(at, zone).date()


@lru_cache(maxsize=4096)
def _choices(question: str) -> int:
    return len(msgspec.json.decode(question, type=_Offered).choices)


def _cached(ids: Sequence[int], basis: str) -> dict[int, _Cached]:
    query = select(StoredRecord.student_id, StoredRecord.topics)
    query = query.where(StoredRecord.student_id.in_(ids), StoredRecord.basis == basis)
    found = dict.fromkeys(ids, _Cached(_Stamp(), ()))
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
