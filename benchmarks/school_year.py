"""Stores a school's year: python -m benchmarks.school_year FOLDER [--classes N] [--database URL]

One class plays one week by the real rules. The database then copies that week for every week and
class, in the order of time, so that each class's rows lie among the others' as they would.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

import sqlalchemy as sa

from benchmarks import school
from quizapp.core import units
from quizapp.core.database import db, on_postgres, write_transaction
from quizapp.core.models import Correction, Mark, SchoolClass, SignIn, StoredRecord
from quizapp.features.album import class_map, summary
from quizapp.features.assignments import operations as assignments
from quizapp.features.demo import autoplay
from quizapp.features.demo.children import Child
from quizapp.features.demo.term import Term
from quizapp.features.practice import records
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds.registry import POSITION
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.lessons.solo.state import Reveal
from tests.support.client import PASSWORD

CLASSES, STUDENTS, WEEKS = 30, 28, 36
_WEEK = timedelta(weeks=1)
_HISTORY = ("sessions", "matches", "seats", "log_entries", "marks", "corrections")
_CORRECT_EVERY = 500
_COPIES = sa.table("copies", sa.column("number"), sa.column("week"), sa.column("class_index"))


def fill(class_ids: Sequence[int], weeks: int = WEEKS) -> int:
    """Give a year to a new database's first classes, all of one size. Return the count of marks."""
    first = db.session.get_one(SchoolClass, class_ids[0])
    size, today = len(first.students), units.today(first)
    _play_week(first, today - timedelta(today.weekday()) - weeks * _WEEK)
    strides = {name: _last_id(name) for name in _HISTORY} | {"classes": 1, "students": size}
    _copy(_HISTORY, strides, len(class_ids), weeks)
    _warm(class_ids, strides)
    return db.session.scalar(sa.select(sa.func.count(Mark.id))) or 0


def _play_week(room: SchoolClass, monday: date) -> None:
    """Play three live quizzes, five days' practice, and an assignment that withholds answers."""
    rng, everywhere = Random(50), tuple(states())
    children = {student.id: Child(rng.uniform(0.4, 0.95), 1, rng) for student in room.students}
    term = Term(room, children, rng)
    quizzes = {
        0: ("state-quiz", QuizSettings(everywhere, (POSITION,), 12, AnswerMode.MAP)),
        2: ("name-the-capital", QuizSettings(everywhere, count=15, way=AnswerMode.CHOICE)),
        4: ("state-quiz", QuizSettings(everywhere, count=10)),
    }
    for weekday in range(5):
        if weekday in quizzes:
            term.quiz(monday + timedelta(weekday), *quizzes[weekday])
        term.practice(monday + timedelta(weekday))
    friday = datetime.combine(monday, datetime.min.time()) + timedelta(days=4, hours=15)
    with autoplay.clock_at(friday.timestamp()), write_transaction():
        rules = assignments.Rules((friday + 2 * _WEEK).timestamp(), reveal=Reveal.LATER)
        typed = QuizSettings(everywhere, count=10, way=AnswerMode.TYPED)
        homework = assignments.assign(room, "name-the-capital", typed, rules)
        for student in room.students:
            seat = assignments.start(homework, SignIn(student=student), 1)
            autoplay.play_out(seat.match, children, rng)
        wrong = sa.select(Mark).filter_by(verdict="wrong").order_by(Mark.id)
        for mark in db.session.scalars(wrong).all()[::_CORRECT_EVERY]:
            db.session.add(Correction(mark_id=mark.id, verdict="right", at=friday.timestamp()))


def _last_id(name: str) -> int:
    return db.session.scalar(sa.select(sa.func.max(db.metadata.tables[name].c.id))) or 0


def _copy(names: Sequence[str], strides: dict[str, int], classes: int, weeks: int) -> None:
    """Copy the first class's first week. Each copy's ids lie one stride beyond the last one's."""
    copies = [(n, *divmod(n, classes)) for n in range(1, classes * weeks)]
    if not copies:
        return
    with _loading(names) as connection:
        run = connection.exec_driver_sql
        run("CREATE TEMP TABLE copies (number integer PRIMARY KEY, week int, class_index int)")
        connection.execute(sa.insert(_COPIES).values(copies))
        for name in names:
            table = db.metadata.tables[name]
            run(f"CREATE TEMP TABLE original AS SELECT * FROM {name} ORDER BY id")
            shifted = ", ".join(_shifted(column, strides) for column in table.c)
            # SQLite joins in the order written. PostgreSQL has to be told, by a lateral join.
            each = "LATERAL (SELECT *, number AS n FROM original OFFSET 0)"
            source = f"copies CROSS JOIN {each if on_postgres() else 'original'} AS o"
            run(f"INSERT INTO {name} ({', '.join(table.c.keys())}) SELECT {shifted} FROM {source}")
            run("DROP TABLE original")
            if on_postgres():
                run(f"SELECT setval('{name}_id_seq', max(id)) FROM {name}")
        run("DROP TABLE copies")


def _shifted(column: sa.Column[Any], strides: dict[str, int]) -> str:
    """Return the SQL for a column's value in a copy."""
    refers_to = next((key.column.table.name for key in column.foreign_keys), None)
    target = column.table.name if column.primary_key else refers_to
    if target in strides:
        step = "class_index" if target in ("classes", "students") else "copies.number"
        return f"o.{column.name} + {step} * {strides[target]}"
    if isinstance(column.type, sa.Double):  # Every one is a time.
        return f"o.{column.name} + week * {_WEEK.total_seconds()}"
    return f"o.{column.name}"


@contextmanager
def _loading(names: Sequence[str]) -> Iterator[sa.Connection]:
    """Open a transaction for many rows. Indexes and foreign keys are made once, at its end."""
    db.session.rollback()
    db.engine.dispose()
    engine = sa.create_engine(db.engine.url, poolclass=sa.NullPool)
    with engine.connect() as connection:
        run, listed = connection.exec_driver_sql, ", ".join(f"'{name}'" for name in names)
        if on_postgres():
            run("SET maintenance_work_mem = '256MB'")
            put_off = run(
                "SELECT 'DROP INDEX ' || indexname, indexdef FROM pg_indexes"
                f" WHERE tablename IN ({listed})"
                " AND indexname NOT IN (SELECT conname FROM pg_constraint) UNION ALL"
                " SELECT concat('ALTER TABLE ', conrelid::regclass, ' DROP CONSTRAINT ', conname),"
                " concat('ALTER TABLE ', conrelid::regclass, ' ADD CONSTRAINT ', conname, ' ',"
                " pg_get_constraintdef(oid)) FROM pg_constraint"
                f" WHERE contype = 'f' AND conrelid::regclass::text IN ({listed})"
            ).all()
        else:
            for pragma in ("journal_mode=OFF", "synchronous=OFF", "cache_size=-262144"):
                run(f"PRAGMA {pragma}")
            put_off = run(
                "SELECT 'DROP INDEX ' || name, sql FROM sqlite_master"
                f" WHERE type = 'index' AND sql IS NOT NULL AND tbl_name IN ({listed})"
            ).all()
        for drop, _make in put_off:
            run(drop)
        yield connection
        for _drop, make in put_off:
            connection.execute(sa.text(make))
        connection.commit()
        if on_postgres():  # As autovacuum would have, in the course of the year.
            connection.execution_options(isolation_level="AUTOCOMMIT")
            run(f"VACUUM ANALYZE {', '.join(names)}")


def _warm(class_ids: Sequence[int], strides: dict[str, int]) -> None:
    """Store what children's daily visits would have: records, badges and the class's map."""
    first = db.session.get_one(SchoolClass, class_ids[0])
    records.of_students(first.students)
    for student in first.students:
        summary.of_student(student, records.for_student(student))
    class_map.of_class(first)
    shared_map = first.shared_map
    _copy(["badges"], strides | {"badges": _last_id("badges")}, len(class_ids), weeks=1)
    with write_transaction():
        db.session.execute(sa.update(SchoolClass).values(shared_map=shared_map))
        for stored in db.session.scalars(sa.select(StoredRecord)).all():
            db.session.add_all(_record_in(n, stored, strides) for n in range(1, len(class_ids)))


def _record_in(class_index: int, stored: StoredRecord, strides: dict[str, int]) -> StoredRecord:
    """Return a record for the same child in another class, stamped with that class's ids."""
    topics = json.loads(stored.topics)
    for part in filter(None, (topics, topics.get("seen"))):
        for rows, name in zip(part["stamp"], ("marks", "corrections"), strict=False):
            rows[1] += class_index * strides[name] if rows[0] else 0
        if withheld := part.get("withheld"):
            part["withheld"] = [each + class_index * strides["matches"] for each in withheld]
    student_id = stored.student_id + class_index * strides["students"]
    return StoredRecord(student_id=student_id, basis=stored.basis, topics=json.dumps(topics))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new instance folder")
    parser.add_argument("--classes", type=int, default=CLASSES)
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--database", metavar="URL", help="an empty one")
    options = parser.parse_args()
    started = time.perf_counter()
    try:
        with school.new_school(options.folder, options.database):
            classes = school.enrol([STUDENTS] * options.classes)
            marks = fill([each.id for each in classes], options.weeks)
    except school.NotEmptyError as error:
        parser.error(str(error))
    print(f"{marks} marks in {time.perf_counter() - started:.0f} s.")
    print(f'Sign in as "{classes[0].teacher_name}", with the password "{PASSWORD}".')


if __name__ == "__main__":
    main()
