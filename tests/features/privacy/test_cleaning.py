"""When the background scrubs, and how a scrub gives way."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from quizapp.core import database
from quizapp.core.database import db, sqlite, sqlite_scrub, write_transaction
from quizapp.core.database.scrubbing import Scrub
from quizapp.core.models import OwedScrub
from quizapp.features.merging import operations as merging
from quizapp.features.privacy import cleaning
from quizapp.features.privacy import operations as erasing
from quizapp.live.presence import activity
from tests.support.classroom import everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.history import traces_in_files
from tests.support.interruptions import killed_after_hiding
from tests.support.waiting import eventually


@pytest.fixture
def cleaner(app, ava, monkeypatch):
    """That of a server which has just started, after one was killed while it deleted Ava."""
    with killed_after_hiding():
        erasing.delete_student(ava)
    db.session.rollback()
    monkeypatch.setattr(cleaning, "PAUSE_SECONDS", 0)
    return cleaning.Cleaner(app, merging.unfinished)


@pytest.fixture
def after(cleaner, monkeypatch):
    """Takes the cleaner's step some seconds on, and returns how many scrubs it has begun."""
    now, scrubs = [cleaning.time.monotonic()], []
    monkeypatch.setattr(cleaning, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=bool))
    monkeypatch.setattr(database, "scrub", lambda *_: scrubs.append(now[0]) or Scrub.PUT_OFF)
    monkeypatch.setattr(database, "size", lambda: 2**20)

    def step(seconds):
        now[0] += seconds
        cleaner.step()
        return len(scrubs)

    return step


def test_it_waits_for_a_lull_in_writes_and_for_a_longer_one_after_giving_way(after, teacher):
    assert after(0) == 0
    assert len(everything()["students"]) == 2
    with write_transaction():
        teacher.name = "Ms. Busy"
    assert [after(seconds) for seconds in (60, 1.5, 1, 3, 1.5)] == [0, 0, 1, 1, 2]


def test_a_large_database_waits_longer_unless_the_teacher_asks(after, cleaner, monkeypatch):
    monkeypatch.setattr(database, "size", lambda: 2 * 2**30)
    assert [after(0), after(60)] == [0, 0]
    cleaner.hurry()
    assert after(0) == 1


@pytest.mark.parametrize("in_lobby", [False, True])
def test_it_waits_while_anybody_is_present(after, in_lobby):
    rooms = activity().lobbies if in_lobby else activity()
    rooms.heartbeat(1, 1)
    assert [after(0), after(600)] == [0, 0]
    rooms.left(1, 1)
    assert after(3) == 1


@pytest.mark.sqlite_only
def test_a_small_database_is_scrubbed_as_the_server_stops(cleaner, database_path):
    sqlite_scrub.draft_of(database_path).write_text("Brooks, from a scrub that was killed")
    with cleaner.running():
        pass
    assert (traces_in_files(["Brooks"]), cleaning.is_owed()) == (set(), False)


def test_a_deletion_during_a_scrub_is_still_owed_one(app, monkeypatch):
    def deleted_meanwhile(*_):
        with write_transaction():
            db.session.add(OwedScrub())
        return Scrub.DONE

    monkeypatch.setattr(database, "scrub", deleted_meanwhile)
    assert cleaning.scrub_owed()
    assert cleaning.is_owed()


@pytest.mark.sqlite_only
@pytest.mark.parametrize("half", ["drafting", "copying back"])
def test_a_scrub_gives_way_to_a_writer_in_either_half(app, ava, database_path, monkeypatch, half):
    monkeypatch.setattr(sqlite_scrub, "_OPS_BETWEEN_CHECKS", 100)
    monkeypatch.setattr(sqlite_scrub, "_PAGES_IN_A_STEP", 4)
    lock, writes, checks_after = database._write_lock, [], []

    def write():
        with app.app_context(), write_transaction():
            db.session.add(OwedScrub())

    def a_writer_comes():
        if writes:
            checks_after.append(1)
        elif lock._lock.locked() == (half == "copying back"):
            writes.append(pool.submit(write))
            eventually(lambda: writes[0].done() or (lock._lock.locked() and lock.is_wanted))
        return False

    before = everything()
    with ThreadPoolExecutor(1) as pool:
        assert database.scrub(a_writer_comes) is Scrub.PUT_OFF
    now = everything()
    assert (len(now.pop("owed_scrubs")), before.pop("owed_scrubs"), checks_after) == (1, [], [])
    assert now == before
    assert not sqlite_scrub.draft_of(database_path).exists()


@pytest.mark.sqlite_only
def test_what_another_program_writes_just_before_the_copying_back_is_kept(
    ava, database_path, monkeypatch
):
    def written_meanwhile(*_):
        with closing(sqlite3.connect(database_path, isolation_level=None)) as other:
            other.execute("UPDATE students SET surname = 'Late'")

    monkeypatch.setattr(sqlite_scrub, "sqlite", SimpleNamespace(**vars(sqlite)))
    sqlite_scrub.sqlite.prepare = written_meanwhile
    assert database.scrub() is Scrub.PUT_OFF
    assert ava.surname == "Late"


@pytest.mark.sqlite_only
def test_a_long_wal_is_cut_down_in_steps(ava, database_path, monkeypatch):
    monkeypatch.setattr(sqlite_scrub, "_WAL_BYTES_IN_A_STEP", step := 100_000)
    monkeypatch.setattr(sqlite_scrub, "PAUSE_SECONDS", 0)
    wal, sizes = database_path.with_name(f"{database_path.name}-wal"), []
    assert database.scrub(stopping=lambda: sizes.append(wal.stat().st_size))
    assert (sizes[0] - sizes[1], wal.stat().st_size) == (step, 0)


@pytest.mark.sqlite_only
def test_no_answer_has_to_checkpoint_what_a_scrub_has_written(app):
    def limit():
        with write_transaction():
            return db.session.connection().exec_driver_sql("PRAGMA wal_autocheckpoint").scalar()

    with sqlite.without_checkpoints():
        assert limit() == 0
    assert limit() == 1000


@pytest.mark.sqlite_only
def test_a_scrub_does_not_fill_the_disk(app, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
    assert database.scrub() is Scrub.FAILED
