"""The schema, and the one way to write."""

import re
import shutil

import pytest
from sqlalchemy import create_engine, text
from sqlalchemy.exc import IntegrityError

from quizapp.core.database import after_commit, db, schema, write_transaction
from quizapp.core.models import Mark, StateSet
from tests.support.classroom import count, everything, running
from tests.support.fixtures.operations import *  # noqa: F403

_LINES = re.compile(r",? *\n|, (?=\w+ [A-Z])")  # SQLite adds a column on the last one's line.


def definitions(engine):
    """The lines of each table's and index's SQL. Constraints come in no fixed order."""
    skipped = "('alembic_version', 'class_versions')"
    query = f"SELECT name, sql FROM sqlite_master WHERE sql NOT NULL AND tbl_name NOT IN {skipped}"
    with engine.connect() as connection:
        rows = connection.execute(text(query)).all()
    rows = [(name, sql.replace(f'"{name}"', name)) for name, sql in rows]  # Quoted once altered.
    return {name: sorted(line.strip(", \t") for line in _LINES.split(sql)) for name, sql in rows}


@pytest.mark.sqlite_only
def test_the_migrations_give_exactly_the_models_schema(app):
    from_models = create_engine("sqlite://")
    db.metadata.create_all(from_models)
    expected = definitions(from_models)
    from_models.dispose()
    assert set(db.metadata.tables) <= set(expected)
    assert definitions(db.engine) == expected


def test_migrating_again_keeps_the_data(app, quiz):
    before = everything()
    schema.upgrade(app)
    assert everything() == before


def test_the_migrations_run_from_a_folder_with_an_awkward_name(tmp_path, monkeypatch):
    folder = tmp_path / "100% José's files"
    shutil.copytree(schema.MIGRATIONS, folder / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", folder / "migrations")
    with running(folder / "school.db"):
        assert count(Mark) == 0


@pytest.mark.sqlite_only
def test_the_connection_that_migrated_is_durable_and_checks_foreign_keys(empty_app):
    expected = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1}
    assert {name: db.session.scalar(text(f"PRAGMA {name}")) for name in expected} == expected


def test_a_write_outside_a_write_transaction_is_an_error(teacher):
    teacher.name = "Mr. Stray"
    with pytest.raises(RuntimeError, match="with write_transaction"):
        db.session.commit()


def test_a_failed_write_undoes_nested_ones_and_announces_nothing(teacher):
    def write():
        with write_transaction():
            with write_transaction():
                teacher.name = "Mr. Half"
                after_commit(lambda: announced.append(True))
            db.session.add(StateSet(teacher_id=teacher.id + 1, name="Orphan", postals="OH"))

    announced, before = [], everything()
    with pytest.raises(IntegrityError) as caught:
        write()
    assert (everything(), announced) == (before, [])
    assert "Orphan" not in str(caught.value)


def test_the_database_itself_refuses_a_second_mark_for_one_question(quiz, ava):
    quiz.answer(ava, "Reno")
    quiz.teacher("reveal")
    (mark,) = everything()["marks"]
    with pytest.raises(IntegrityError, match=r"(?i)unique"), write_transaction():
        db.session.add(Mark(**{**mark._asdict(), "id": None}))
