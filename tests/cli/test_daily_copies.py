"""The copy that the app makes each day, and which copies it keeps."""

import gzip
import os
import shutil
import threading
from datetime import datetime

import pytest

from quizapp.app import close, create_app
from quizapp.core import clock
from quizapp.core.database import locks
from quizapp.features.backups import copies, daily, databases, disk, worker
from quizapp.features.backups import operations as backups
from quizapp.features.backups.errors import BackupError, DamagedError
from tests.support.backups import Place, contents

DAY = 24 * 3600


def on_march(day):
    """In 2027, when the first is a Monday."""
    return clock.shifted(datetime(2027, 3, day, 12).astimezone().timestamp() - clock.now())


def daily_names(place):
    return sorted(file.name.removeprefix("quizapp-daily-2027-") for file in place.copies("daily"))


@pytest.mark.slow
def test_one_compressed_copy_a_day_is_made_and_only_daily_copies_are_thinned(here, backup):
    here.does("restore", backup)
    (own := copies.folder(here.folder) / "quizapp-daily-mine.db").touch()
    for day in (5, 9, 10, 15, 16, 17, 18, 19):
        for visit in ("first", "second"):
            here.sql(f"UPDATE classes SET name = '{visit} on {day}'")
            with on_march(day):
                daily.keep(here.url, here.folder)
    kept = sorted(here.copies("daily"))
    names = [contents(file)["classes"][0].name for file in kept]
    assert names == [f"first on {day}" for day in (9, 15, 17, 18, 19)]
    assert (own.exists(), len(here.copies("before-restore"))) == (True, 1)
    assert kept[0].stat().st_size < backup.stat().st_size / 4
    assert kept[0].stat().st_mode & 0o077 == 0
    here.does("restore", kept[0])
    assert here.contents() == contents(kept[0])


@pytest.mark.slow
def test_uncompressed_copies_count_and_are_thinned_even_if_todays_fails(here, backup, monkeypatch):
    for day in range(4, 18):
        shutil.copy(backup, copies.folder(here.folder) / f"quizapp-daily-2027-03-{day:02}.db")
    with on_march(17):
        daily.keep(here.url, here.folder)
    assert len(daily_names(here)) == 14
    with on_march(18), monkeypatch.context() as patch:
        patch.setattr(disk, "STEP_BYTES", 1)
        patch.setattr(disk, "RESERVED_BYTES", 1 << 60)
        with pytest.raises(BackupError, match="No space left"):
            daily.keep(here.url, here.folder)
    assert daily_names(here) == ["03-08.db", "03-15.db", "03-16.db", "03-17.db"]
    with on_march(22):
        daily.keep(here.url, here.folder)
    assert daily_names(here) == ["03-15.db", "03-16.db", "03-17.db", "03-22.db.gz"]


@pytest.mark.slow
def test_only_the_newest_copy_from_before_an_upgrade_stays_uncompressed(here, backup):
    for day in (1, 2):
        file = copies.folder(here.folder) / f"quizapp-before-upgrade-2027-03-0{day}-120000.db"
        os.utime(shutil.copy(backup, file), (day * DAY, day * DAY))
    daily.keep(here.url, here.folder)
    newest, earlier = here.copies("before-upgrade")
    assert (newest, earlier.stat().st_mtime) == (file, DAY)
    assert gzip.decompress(earlier.read_bytes()) == newest.read_bytes() == backup.read_bytes()


@pytest.mark.slow
def test_what_a_crash_leaves_is_never_listed_and_goes_after_an_hour(here, backup):
    with on_march(1):
        (left := copies.folder(here.folder) / f"{backups.UNFINISHED}1").mkdir()
        for path in (shutil.copy(backup, left / "draft.db"), left):
            os.utime(path, (clock.now() - 3500,) * 2)
        daily.keep(here.url, here.folder)
        assert (left.exists(), len(copies.of_database(here.url, here.folder))) == (True, 1)
    with on_march(2), locks.exclusive_lock(databases.url_of(left.with_name(".daily"))):
        daily.keep(here.url, here.folder)
    assert not left.exists()
    assert daily_names(here) == ["03-01.db.gz"]  # Today's is the lock's owner's to make.


@pytest.mark.slow
def test_a_server_that_keeps_running_copies_each_day_whatever_went_wrong_before(here, monkeypatch):
    days, done, failures = iter([None, 1, 1, 2]), threading.Event(), []

    def keep_on_the_next_day(url, instance, _run):
        failures.append(app.config.get("DAILY_COPY_FAILURE"))
        if (day := next(days, 0)) == 0:
            return done.set()
        with on_march(day):  # The first is a TypeError.
            return keep(url, instance)

    keep, app = daily.keep, create_app(here.folder)
    monkeypatch.setattr(daily, "keep", keep_on_the_next_day)
    for wait in ("_POLL_SECONDS", "_RETRY_SECONDS"):
        monkeypatch.setattr(daily, wait, 0.001)
    with daily.running(app):
        assert done.wait(60)
    close(app)
    assert daily_names(here) == ["03-01.db.gz", "03-02.db.gz"]
    assert failures[:3] == [None, "The server's log says why.", None]


@pytest.mark.slow
def test_a_stopped_worker_leaves_no_copy_and_its_errors_keep_their_meaning(here):
    (stop := threading.Event()).set()
    with pytest.raises(BackupError, match="was stopped"):
        daily.keep(here.url, here.folder, worker.in_workers(stop))
    assert [file.name for file in copies.folder(here.folder).iterdir()] == [".daily-lock"]
    with here.file.open("r+b") as file:
        file.seek(-40_960, os.SEEK_END)
        file.write(b"wreck" * 8192)
    with pytest.raises(DamagedError):
        backups.save(here.url, here.folder / "out.db", worker.in_workers(threading.Event()))


def test_an_empty_database_gets_no_daily_copy(tmp_path):
    close(create_app(tmp_path))
    daily.keep(Place(tmp_path).url, tmp_path)
    assert not copies.folder(tmp_path).exists()
