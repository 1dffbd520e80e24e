"""The fixtures are on the database that was asked for, and notice and undo what a test stores."""

from argparse import Namespace

import pytest

from quizapp.core import database
from quizapp.core.models import Student
from tests.support import each_database
from tests.support.classroom import count


def is_on_postgres(app):
    with app.app_context():
        return database.on_postgres()


@pytest.mark.sqlite_only
def test_a_test_that_is_about_sqlite_is_always_on_it(app):
    assert not is_on_postgres(app)


def test_the_next_one_is_on_the_chosen_database(app, pytestconfig):
    assert is_on_postgres(app) == each_database.on_postgres(pytestconfig.option)


def test_a_change_is_noticed_and_undone_with_the_ids_that_it_used(storage, teacher):
    before, ids = storage.snapshot(), []
    for _ in range(2):
        with storage.undone_afterwards():
            ids.append(teacher.make_class("Zed O'Quill").id)
            assert [row for row in storage.changes_since(before) if row.startswith("students ")]
        assert storage.changes_since(before) == []
    assert ids == [1, 1]


def test_a_reader_holds_up_no_undoing(app, storage, teacher, monkeypatch):
    monkeypatch.setattr(storage, "_truncate_every", 1, raising=False)
    with app.app_context():
        with storage.undone_afterwards():
            teacher.make_class("Zed O'Quill")
            assert count(Student) == 1
        assert count(Student) == 0


def test_no_test_can_crash_the_server_that_the_others_share(postgres):
    with pytest.raises(AssertionError, match="of your own"):
        postgres.crash()
    assert postgres.run("SELECT 1") == [(1,)]


@pytest.mark.parametrize(
    ("flags", "installed", "ci", "ending"),
    [
        ("", True, "true", "The web and operations tests run on SQLite."),
        ("all sqlite", True, "true", "The web and operations tests run on SQLite."),
        ("all", True, "", "on PostgreSQL."),
        ("all", False, "", "not installed. The web and operations tests run on SQLite."),
        ("all", False, "true", "on PostgreSQL."),
        ("postgres", False, "", "on PostgreSQL."),
    ],
)
def test_the_flags_choose_the_database(monkeypatch, flags, installed, ci, ending):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(each_database, "programs", lambda: installed)
    options = Namespace(**{name: name in flags for name in ("all", "postgres", "sqlite")})
    assert each_database.describe_choice(options).endswith(ending)
