"""A query is run once in a request, but never stands in for rows that may have changed."""

from sqlalchemy import select

from quizapp.core.database import db, write_transaction
from quizapp.core.database.reads import once_per_request
from quizapp.core.models import Student
from tests.support.classroom import statements
from tests.support.fixtures.operations import *  # noqa: F403


@once_per_request
def first_name(student_id):
    return db.session.scalar(select(Student.first_name).filter_by(id=student_id))


def test_it_is_run_once_for_each_argument_in_each_request(app, ava, jose):
    ids = ava.id, jose.id
    for _ in range(2):
        with app.test_request_context(), statements() as seen:
            assert [first_name(each) for each in ids * 2] == ["Ava", "José"] * 2
        assert sum("first_name" in sql for sql, _ in seen) == 2


def test_it_is_read_afresh_during_a_write_and_after_it(app, ava):
    with app.test_request_context():
        assert first_name(ava.id) == "Ava"
        with write_transaction():
            for name in ("Eva", "Ida"):
                ava.first_name = name
                assert first_name(ava.id) == name
        assert first_name(ava.id) == "Ida"
