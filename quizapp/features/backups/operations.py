"""Saving and restoring a backup: one SQLite file, whichever database it came from.

None of this needs a running app.
"""

import os
import shutil
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, column, select, table

from quizapp.core import clock
from quizapp.core.database import locks, schema
from quizapp.features.backups import checksum, copies, databases
from quizapp.features.backups.copies import Reason
from quizapp.features.backups.errors import BackupError, DamagedError, as_backup_error
from quizapp.paths import scratch_folder

DAILY_COPIES = 14
_UNFINISHED = ".unfinished-"
_ABANDONED_AFTER_SECONDS = 24 * 3600
_migrating = threading.Lock()  # Alembic keeps its state in a global.


def save(url: URL, file: Path) -> None:
    """Write a backup, whole or not at all. It may replace an earlier backup, and nothing else."""
    name = databases.name_of(url)
    with as_backup_error(f"{name} cannot be read"):
        revision = databases.known_revision(url, name)
    if revision is None:
        raise BackupError(f"{name} holds nothing to back up. Check --instance and --database.")
    with as_backup_error(f"Cannot write the backup {file}"):
        _refuse_to_overwrite(url, file)
        with workspace(file.parent) as draft:
            if source := databases.file_of(url):
                databases.copy_pages(source, draft)
            else:
                _dump_postgresql(url, revision, draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")  # One file, which opens anywhere.
                if not databases.is_intact(copy):
                    raise DamagedError(f"{name} is damaged, so no backup was made.")
            checksum.apply(draft)
            _rename_durably(draft, file)


def restore(file: Path, url: URL, instance: Path) -> Path | None:
    """Replace a database with a backup. Return the copy of the replaced data, if there was any."""
    with as_backup_error(f"Cannot read {file}"):
        if not checksum.is_sqlite(file):
            raise _not_a_backup(file)
    with (
        as_backup_error("Nothing was restored"),
        workspace(copies.ensure_folder(instance)) as draft,
    ):
        _prepare(file, draft)
        try:
            with locks.exclusive_lock(url):
                return _replace(draft, url, instance)
        except locks.InUseError as error:
            raise BackupError(
                "The app is running on this database. Stop it, then restore."
            ) from error
        except locks.UnreachableError as error:
            raise BackupError(f"{databases.name_of(url)} cannot be reached ({error}).") from error


def before_opening(url: URL, instance: Path) -> None:
    """Refuse a database from a newer version, and copy one that is about to be migrated."""
    with as_backup_error(f"Cannot use the database {url.database}"):
        revision = databases.known_revision(url, databases.name_of(url))
    if revision not in (None, schema.revisions()[-1]):
        save(url, copies.new_name(url, instance, Reason.BEFORE_UPGRADE))


def keep_daily(url: URL, instance: Path) -> None:
    """Make today's copy if there is none. Old ones go only once it is safely written."""
    today = copies.daily_name(url, instance)
    with as_backup_error("Cannot make the daily copy"):
        if today.exists() or not _has_teachers(url):  # An empty one must not push out a real one.
            return
        copies.ensure_folder(instance)
        save(url, today)
        kept = copies.of_database(url, instance)
        earlier = [c for c in kept if c.reason is Reason.DAILY and c.file != today]
        for copy in sorted(earlier, key=lambda c: c.file, reverse=True)[DAILY_COPIES - 1 :]:
            copies.delete(copy)
        for draft in copies.folder(instance).glob(f"{_UNFINISHED}*"):  # Left by a crash.
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < clock.now() - _ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(draft)


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """Yield an empty private file, and delete it afterwards with SQLite's side files."""
    with scratch_folder(folder, _UNFINISHED) as made:
        draft = made / "draft.db"
        draft.touch(mode=0o600)
        yield draft


def _refuse_to_overwrite(url: URL, file: Path) -> None:
    if source := databases.file_of(url):
        own = (databases.beside(source.resolve(), end) for end in databases.SUFFIXES)
        if file.resolve() in own:
            raise BackupError(f"{file} is the database itself. Choose another name.")
    if file.exists() and not (
        file.is_file() and (not file.stat().st_size or checksum.is_backup(file))
    ):
        raise BackupError(f"{file} exists, and is not an earlier backup. Choose another name.")


def _dump_postgresql(url: URL, revision: str, draft: Path) -> None:
    copy = databases.engine(databases.url_of(draft))
    with _migrating:
        schema.migrate(copy, revision)
    with databases.reading(url) as source, copy.begin() as target:
        databases.copy_rows(source, target)


def _rename_durably(draft: Path, file: Path) -> None:
    """Rename the draft and sync its folder, so that the new name outlasts a power cut."""
    draft.replace(file)
    if sys.platform != "win32":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _prepare(file: Path, draft: Path) -> None:
    """Check a copy of the file, and bring it up to date. The file itself is only read."""
    shutil.copyfile(file, draft)
    damaged = DamagedError(f"{file} is damaged. Nothing was restored.")
    if checksum.is_corrupt(draft):
        raise damaged
    if not checksum.is_backup(draft) and (wal := databases.beside(file, "-wal")).exists():
        shutil.copyfile(wal, databases.beside(draft, "-wal"))  # A crashed server's latest answers.
    url = databases.url_of(draft)
    with as_backup_error(f"{file} is damaged, so nothing was restored"):
        with closing(sqlite3.connect(draft)) as copy:
            copy.executescript("PRAGMA application_id=0; PRAGMA user_version=0")
            if not databases.is_intact(copy) or copy.execute("PRAGMA foreign_key_check").fetchone():
                raise damaged
        if "teachers" not in databases.columns(url):  # Or its revision would pass for a newer one.
            raise _not_a_backup(file)
        revision = databases.known_revision(url, str(file))
    scratch = draft.with_name("model.db")
    if revision is None or databases.columns(url) != _columns_at(revision, scratch):
        raise _not_a_backup(file)
    schema.migrate(databases.engine(url))


def _columns_at(revision: str, scratch: Path) -> dict[str, set[str]]:
    url = databases.url_of(scratch)
    schema.migrate(databases.engine(url), revision)
    return databases.columns(url)


def _not_a_backup(file: Path) -> BackupError:
    return BackupError(f"{file} is damaged, or is not a backup of this app. Nothing was restored.")


def _replace(draft: Path, url: URL, instance: Path) -> Path | None:
    replaced = _save_current_data(url, instance)
    if target := databases.file_of(url):
        databases.copy_pages(draft, target)
    else:
        schema.migrate(database := databases.engine(url))
        with databases.reading(databases.url_of(draft)) as source, database.begin() as connection:
            databases.copy_rows(source, connection)
    return replaced


def _save_current_data(url: URL, instance: Path) -> Path | None:
    """Keep what a restore will replace: as a backup or, if it is damaged, by moving its files."""
    name, file = databases.name_of(url), databases.file_of(url)
    try:
        with as_backup_error(f"{name} cannot be read"):
            revision = databases.known_revision(url, name)
            if revision is None and file and file.exists() and databases.columns(url):
                raise BackupError(f"{name} is another program's. Nothing was restored.")
        if revision is None:
            return None
        save(url, copy := copies.new_name(url, instance, Reason.BEFORE_RESTORE))
    except DamagedError:
        assert file is not None  # Only SQLite reports damage.
        copy = copies.new_name(url, instance, Reason.DAMAGED)
        for suffix in databases.SUFFIXES:
            if (part := databases.beside(file.resolve(), suffix)).exists():
                shutil.move(part, databases.beside(copy, suffix))
    return copy


def _has_teachers(url: URL) -> bool:
    with databases.reading(url) as connection:
        return connection.scalar(select(table("teachers", column("id"))).limit(1)) is not None
