"""Writes that wait for their batch are seen by every read, and share its commit or its fate."""

from contextlib import closing, contextmanager

import pytest
from sqlalchemy import select

from quizapp.core import database
from quizapp.core.database import db, insert_rows, update_row, write_transaction
from quizapp.core.database.class_cache import ClassCache
from quizapp.core.models import LogEntry, Match, Student
from tests.support import quizzes
from tests.support.classroom import statements

NAMES = select(Student.first_name).order_by(Student.id)
EVENTS = select(LogEntry.event).filter_by(at=0).order_by(LogEntry.id)


@pytest.fixture
def batch(app, room):
    quizzes.start(room)

    @contextmanager
    def one():
        with database.using(cache), database.in_class(room.id), write_transaction(room.id):
            students = db.session.scalars(select(Student).order_by(Student.id)).all()
            yield students, db.session.scalar(select(Match.id))

    with app.app_context(), closing(ClassCache(db.engine)) as cache:
        yield one


def log(match_id, *events):
    insert_rows(LogEntry, [{"match_id": match_id, "at": 0, "event": each} for each in events])


def stored(query):
    with db.engine.connect() as connection:
        return connection.scalars(query).all()


def test_like_writes_share_a_statement_however_they_were_mixed(batch):
    with statements() as seen, batch() as (students, match_id):
        seen.clear()
        for student, name in zip(students, "XYZ", strict=True):
            update_row(student, first_name="Draft")
            log(match_id, name)
            update_row(student, first_name=name)
        assert seen == []
    assert [sql.split()[0] for sql, _ in seen] == ["UPDATE", "INSERT"]
    assert stored(NAMES) == stored(EVENTS) == ["X", "Y", "Z"]


def test_a_query_finds_them_and_a_later_change_outlasts_them(batch):
    with batch() as ((ava, ben, _), match_id):
        update_row(ava, first_name="X")
        log(match_id, "one", "two")
        assert db.session.scalar(NAMES) == "X"
        assert db.session.scalars(EVENTS).all() == ["one", "two"]
        update_row(ben, first_name="Draft")
        ben.first_name = "Y"
    assert (stored(NAMES)[:2], stored(EVENTS)) == (["X", "Y"], ["one", "two"])


def test_a_failed_batch_leaves_none_for_the_next(batch):
    before = stored(NAMES)

    def fail():
        with batch() as (students, match_id):
            update_row(students[0], first_name="X")
            log(match_id, "lost")
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    with batch() as (students, _):
        assert [student.first_name for student in students] == before
    assert (stored(NAMES), stored(EVENTS)) == (before, [])
