"""Where PostgreSQL differs from SQLite, and must not. `--postgres` runs the other storage tests."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, select, text

from quizapp.app import StartError, close, create_app, database_url
from quizapp.core import database
from quizapp.core.access import Who, allow
from quizapp.core.database import db, locks, postgres_scrub, schema, write_transaction
from quizapp.core.database import postgres as dialect
from quizapp.core.database.scrubbing import Scrub
from quizapp.core.models import Teacher
from quizapp.core.names import Name
from quizapp.features.accounts import operations as teachers
from quizapp.features.privacy import operations as erasing
from quizapp.features.roster_import import operations as roster_import
from tests.support.classroom import PASSWORD, TEACHER, running
from tests.support.postgres import stored_bytes
from tests.support.server import free_port
from tests.support.waiting import eventually


@pytest.fixture
def teacher(postgres_url):
    with running(postgres_url):
        yield teachers.create_first(TEACHER, PASSWORD)


def someone_waits_for_a_lock(postgres, count=1):
    eventually(lambda: len(postgres.run("SELECT 1 FROM pg_locks WHERE NOT granted")) >= count)


def test_the_migrations_give_the_models_schema_and_the_shared_key(teacher):
    differences = compare_metadata(MigrationContext.configure(db.session.connection()), db.metadata)
    extra = {table.name for kind, table in differences if kind == "remove_table"}
    assert (extra, len(differences)) == ({"class_versions", "shared_key"}, 2)


def test_a_writer_waits_for_another_process_and_then_reads_what_it_wrote(
    postgres, postgres_url, teacher
):
    def commit_once_waited_for():
        someone_waits_for_a_lock(postgres)
        other.commit()

    with psycopg.connect(postgres_url) as other, ThreadPoolExecutor() as threads:
        other.execute(f"SELECT pg_advisory_xact_lock({dialect.Lock.WRITING})")
        other.execute("UPDATE teachers SET wrong_tries = 3")
        committed = threads.submit(commit_once_waited_for)
        with write_transaction():
            teacher.wrong_tries += 1
        committed.result()
    assert teacher.wrong_tries == 4


def test_a_reader_sees_one_snapshot(postgres, postgres_url, teacher):
    assert db.session.scalar(select(Teacher.name)) == TEACHER
    postgres.run("UPDATE teachers SET name = 'Mr. Later'", on=postgres_url)
    assert db.session.scalar(select(Teacher.name)) == TEACHER


def test_commits_are_durable_even_where_the_server_would_not_wait(postgres, postgres_url):
    name = postgres_url.rpartition("/")[2]
    postgres.run(f"ALTER DATABASE {name} SET synchronous_commit = off")
    with running(postgres_url), write_transaction():
        assert db.session.scalar(text("SHOW synchronous_commit")) == "on"


def test_a_nul_is_stored_and_found_as_a_replacement_character(teacher):
    with write_transaction():
        teacher.address = "a\0b"
    found = select(Teacher.address).where(Teacher.address == "a\0b")
    assert db.session.scalar(found) == "a\N{REPLACEMENT CHARACTER}b"


@pytest.mark.parametrize("number", [2**31, 10**30])
def test_a_number_too_large_for_a_column_is_a_bad_request(tmp_path, postgres_url, number):
    app = create_app(tmp_path, postgres_url)
    look_up = allow(Who.ANYONE)(lambda: str(db.session.get(Teacher, number)))
    app.add_url_rule("/look-up", "look_up", look_up)
    assert app.test_client().get("/look-up").status_code == 400
    close(app)


def test_a_deleted_name_leaves_the_tables_files_once_no_reader_can_see_it(
    postgres_url, teacher, monkeypatch
):
    monkeypatch.setattr(postgres_scrub, "_READER_TRIES", 1)
    (ava,) = roster_import.create_class(teacher, "Room 12", [Name("Ava", "Quillfeather")]).students
    with psycopg.connect(postgres_url) as reader:
        reader.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        reader.execute("SELECT 1")  # It has a snapshot, and no lock on any table.
        assert not erasing.delete_student(ava)
        assert b"Quillfeather" in stored_bytes(postgres_url)
    eventually(database.scrub)
    assert b"Quillfeather" not in stored_bytes(postgres_url)


@pytest.mark.parametrize("statement", ["SELECT * FROM teachers", "UPDATE teachers SET name = 'A'"])
def test_a_scrub_that_another_process_waits_for_is_canceled(
    postgres_url, teacher, monkeypatch, statement
):
    def endless(connection, _table):
        with connection.transaction():
            connection.execute("LOCK teachers")
            waiting.append(pool.submit(other.execute, statement))
            connection.execute("SELECT pg_sleep(600)")

    monkeypatch.setattr(postgres_scrub, "_vacuum", endless)
    waiting = []
    with psycopg.connect(postgres_url, autocommit=True) as other, ThreadPoolExecutor(1) as pool:
        eventually(lambda: database.scrub() is Scrub.PUT_OFF and waiting)
        assert waiting[0].result().rowcount == 1


def test_a_scrub_is_seen_by_other_processes_and_runs_in_only_one(postgres_url, teacher):
    with psycopg.connect(postgres_url, autocommit=True) as other:
        assert not database.is_scrubbing()
        assert dialect.try_lock(other, dialect.Lock.SCRUBBING)
        assert database.is_scrubbing()
        assert database.scrub() is Scrub.PUT_OFF


def test_a_table_that_this_role_may_not_rewrite_is_reported(postgres, postgres_url, teacher):
    name = postgres_url.rpartition("/")[2]
    postgres.run(f"ALTER DATABASE {name} OWNER TO admin")
    postgres.run("GRANT USAGE ON SCHEMA public TO quizapp", on=postgres_url)
    assert database.scrub()
    postgres.run("ALTER TABLE marks OWNER TO admin", on=postgres_url)
    assert database.scrub() is Scrub.FAILED


def test_processes_that_start_together_migrate_once_and_share_one_key(
    tmp_path, postgres, postgres_url
):
    script = (
        "import sys, pathlib; from quizapp.app import create_app;"
        "print(create_app(pathlib.Path(sys.argv[1]), sys.argv[2]).secret_key)"
    )

    def start(folder):
        command = [sys.executable, "-c", script, tmp_path / folder, postgres_url]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout

    with ThreadPoolExecutor() as threads, psycopg.connect(postgres_url) as gate:
        gate.execute(f"SELECT pg_advisory_xact_lock({dialect.Lock.WRITING})")
        keys = threads.map(start, ("one", "two"))
        someone_waits_for_a_lock(postgres, count=2)
    ((stored,),) = postgres.run("SELECT secret FROM shared_key", on=postgres_url)
    assert [key.strip() for key in keys] == [stored, stored]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_database_is_not_upgraded_under_a_running_server(tmp_path, request, monkeypatch, kind):
    monkeypatch.setattr(schema, "_TRIES", 0)
    given = request.getfixturevalue("postgres_url") if kind == "postgresql" else None
    url = database_url(tmp_path, given)
    engine = create_engine(url)
    schema.migrate(engine, schema.revisions()[0])
    engine.dispose()
    with locks.exclusive_lock(url), pytest.raises(StartError, match="Stop it first"):
        create_app(tmp_path, given)
    close(create_app(tmp_path, given))


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://quizapp:hunter2@127.0.0.1:{closed}/school", "Connection refused"),
        ("postgres://quizapp:hunter2@127.0.0.1:{port}/school", "password authentication failed"),
        ("postgresql://quizapp@127.0.0.1:{port}/school?password=hunter2", "authentication"),
        ("postgresql://quizapp:{password}@127.0.0.1:{port}/absent", "does not exist"),
        ("postgresql://quizapp:hunter2@127.0.0.1:{port}/school?colour=red", "colour"),
        ("postgresql://quizapp:my@hunter2@127.0.0.1:{port}/school", "%40"),
        ("postgresql://quizapp:hunter2@127.0.0.1:soon/school", "--database"),
        ("postgresql://quizapp:hunter2@127.0.0.1:{port}", "--database"),
    ],
)
def test_a_server_that_cannot_be_used_gets_one_line_with_no_password(
    tmp_path, postgres, url, words
):
    with pytest.raises(StartError, match=words) as caught:
        create_app(tmp_path, url.format(closed=free_port(), **vars(postgres)))
    for hidden in ("\n", "hunter2", postgres.password):
        assert hidden not in str(caught.value)


def test_a_missing_driver_gets_one_line(tmp_path, postgres_url, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StartError, match="pip install"):
        create_app(tmp_path, postgres_url)
