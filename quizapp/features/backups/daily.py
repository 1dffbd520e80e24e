"""The daily copy, and the tidying of the `backups` folder that goes with it."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, column, select, table

from quizapp.core import clock
from quizapp.core.database import locks
from quizapp.features.backups import compression, copies, databases, disk, operations, thinning
from quizapp.features.backups.copies import Reason
from quizapp.features.backups.errors import BackupError, as_backup_error
from quizapp.features.backups.sqlite_files import beside
from quizapp.features.backups.worker import Run, in_this_process, in_workers

_POLL_SECONDS = 60
_RETRY_SECONDS = 15 * 60
_ABANDONED_AFTER_SECONDS = 3600


@contextmanager
def running(app: Flask) -> Iterator[None]:
    """Make a copy now and after each midnight. A failure is logged and shown, and stops no lesson.

    Leaving the block stops any backup that the app is making.
    """
    url, instance = app.config["SQLALCHEMY_DATABASE_URI"], Path(app.instance_path)
    stopping = stop_event(app)

    def attempt() -> str | None:
        try:
            keep(url, instance, in_workers(stopping))
        except BackupError as error:
            if not stopping.is_set():
                app.logger.error("%s", error)
            return str(error)
        except Exception:  # Or there would be no copy for as long as the server runs.
            app.logger.exception("Cannot make the daily copy.")
            return "The server's log says why."
        return None

    def keep_copying() -> None:
        while not stopping.is_set():
            app.config["DAILY_COPY_FAILURE"] = failure = attempt()
            stopping.wait(_RETRY_SECONDS if failure else _POLL_SECONDS)

    thread = threading.Thread(target=keep_copying, name="daily copy", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def stop_event(app: Flask) -> threading.Event:
    """Return the event that stops the app's backups."""
    event: threading.Event = app.extensions.setdefault("stop_backups", threading.Event())
    return event


def keep(url: URL, instance: Path, run: Run = in_this_process) -> None:
    """Make today's copy if there is none. It displaces no other until it is safely written."""
    today = copies.daily_name(url, instance)
    with as_backup_error("Cannot make the daily copy"):
        _delete_abandoned_drafts(instance)
        if _exists(today) or not _has_teachers(url):  # An empty one must not push out a real one.
            return
        # Several processes may share the folder, and midnight comes to all of them at once.
        turn = databases.url_of(copies.ensure_folder(instance) / ".daily")
        with suppress(locks.InUseError), locks.exclusive_lock(turn):
            if not _exists(today):
                _thin(url, instance)  # Copies that were never thinned may be what fills the disk.
                operations.save(url, today, run, compressed=True)
                _thin(url, instance)
                _compress_earlier_upgrades(url, instance, run)


def _exists(copy: Path) -> bool:
    return copy.exists() or copy.with_suffix("").exists()


def _has_teachers(url: URL) -> bool:
    with databases.reading(url) as connection:
        return connection.scalar(select(table("teachers", column("id"))).limit(1)) is not None


def _thin(url: URL, instance: Path) -> None:
    found = [copy for copy in copies.of_database(url, instance) if copy.reason is Reason.DAILY]
    kept = thinning.days_to_keep((copy.day for copy in found), copies.local_time().date())
    for copy in found:
        if copy.day not in kept:
            copies.delete(copy)


def _compress_earlier_upgrades(url: URL, instance: Path, run: Run) -> None:
    """Compress all but the newest, which an older version of the app must be able to read."""
    found = [c for c in copies.of_database(url, instance) if c.reason is Reason.BEFORE_UPGRADE]
    for copy in found[1:]:
        if copy.file.suffix != compression.SUFFIX:
            with operations.workspace(copy.file.parent) as draft:
                run(compression.compress, copy.file, draft, copy.file.name)
                os.utime(draft, (copy.made_at, copy.made_at))
                if copy.file.exists():  # Or the administrator has just deleted it.
                    disk.rename_durably(draft, beside(copy.file, compression.SUFFIX))
            copies.delete(copy)


def _delete_abandoned_drafts(instance: Path) -> None:
    """Delete what a crash has left, which is large and may hold students who have been deleted."""
    for folder in copies.folder(instance).glob(f"{operations.UNFINISHED}*"):
        with suppress(OSError):  # It has just been finished, or on Windows is still open.
            touched = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
            if touched < clock.now() - _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(folder)
