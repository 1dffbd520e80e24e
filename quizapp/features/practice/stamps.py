"""Stamps, which say what a cached record was worked out from, and what has changed since."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, bindparam, func, literal_column, select, union_all
from sqlalchemy.orm import InstrumentedAttribute

from quizapp.core.database import db
from quizapp.core.models import Correction, Excusal, Mark
from quizapp.features.practice.evidence import topics_of
from quizapp.lessons.practice.record import Topic

_Id = InstrumentedAttribute[int]


class _Rows(NamedTuple):
    """A count of rows and their last id. Ids are never reused, so any change of rows shows."""

    total: int = 0
    last_id: int = 0


class Stamp(NamedTuple):
    marks: _Rows = _Rows()
    corrections: _Rows = _Rows()
    excusals: _Rows = _Rows()


NO_ROWS = Stamp()
_CORRECTED = Correction.mark_id == Mark.id
_COUNTS: Executable = union_all(
    *(
        select(literal_column(f"'{name}'"), student_id, func.count(), func.max(row_id))
        .where(student_id.in_(bindparam("ids", expanding=True)), *which)
        .group_by(student_id)
        for name, row_id, student_id, which in (
            ("marks", Mark.id, Mark.student_id, ()),
            ("corrections", Correction.id, Mark.student_id, (_CORRECTED,)),
            ("excusals", Excusal.id, Excusal.student_id, ()),
        )
    )
)


def of_students(ids: Sequence[int]) -> dict[int, Stamp]:
    """Return each student's stamp. A year's marks are counted in their index, and not read."""
    found: dict[int, dict[str, _Rows]] = {each: {} for each in ids}
    for name, student_id, total, last_id in db.session.execute(_COUNTS, {"ids": ids}):
        found[student_id][name] = _Rows(total, last_id)
    return {each: Stamp(**tables) for each, tables in found.items()}


def corrected_since(student_id: int, was: Stamp, now: Stamp) -> set[Topic] | None:
    """Return the topics of newer corrections, or None unless rows have only been added."""
    if not was.marks.total or was.excusals != now.excusals:
        return None
    theirs = Mark.student_id == student_id
    added = _added(Mark.id, was.marks, now.marks, theirs)
    corrected = _added(Correction.id, was.corrections, now.corrections, theirs, _CORRECTED)
    return None if added is None else corrected


def _added(row_id: _Id, was: _Rows, now: _Rows, *which: ColumnElement[bool]) -> set[Topic] | None:
    if was == now:
        return set()
    newer = select(Mark.postal, Mark.skill).where(row_id > was.last_id, row_id <= now.last_id)
    rows = db.session.execute(newer.where(*which)).all()
    return topics_of(rows) if was.total + len(rows) == now.total else None
