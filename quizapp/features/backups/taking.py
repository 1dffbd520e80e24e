"""Writing a backup, while the app serves or not."""

import os
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from quizapp.core.database import schema
from quizapp.features.backups import checksum, engines, rows
from quizapp.features.backups.errors import BackupError, DamagedError, as_backup_error
from quizapp.paths import scratch_folder

UNFINISHED = ".unfinished-"
_migrating = threading.Lock()  # Alembic keeps its state in a global.


def save(url: URL, file: Path) -> None:
    """Write a backup, whole or not at all. It may replace an earlier backup, and nothing else."""
    name = engines.name_of(url)
    with as_backup_error(f"{name} cannot be read"):
        revision = engines.known_revision(url, name)
    if revision is None:
        raise BackupError(f"{name} holds nothing to back up. Check --instance and --database.")
    with as_backup_error(f"Cannot write the backup {file}"):
        _refuse_to_overwrite(url, file)
        with workspace(file.parent) as draft:
            if source := engines.file_of(url):
                copy_pages(source, draft)
            else:
                _copy_rows(url, revision, draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode=DELETE")  # One file, which opens anywhere.
                if not is_intact(copy):
                    raise DamagedError(f"{name} is damaged, so no backup was made.")
            checksum.apply(draft)
            _rename_durably(draft, file)


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """Yield an empty private file, and delete it afterwards with SQLite's side files."""
    with scratch_folder(folder, UNFINISHED) as made:
        draft = made / "draft.db"
        draft.touch(mode=0o600)
        yield draft


def copy_pages(source: Path, target: Path) -> None:
    """Copy an SQLite database in one transaction at each end. Under WAL no writer waits."""
    with closing(engines.open_unchanged(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def is_intact(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _rename_durably(draft: Path, file: Path) -> None:
    """Rename the draft and sync its folder, so that the new name outlasts a power cut."""
    draft.replace(file)
    if sys.platform != "win32":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _refuse_to_overwrite(url: URL, file: Path) -> None:
    if source := engines.file_of(url):
        own = (engines.beside(source.resolve(), end) for end in engines.SUFFIXES)
        if file.resolve() in own:
            raise BackupError(f"{file} is the database itself. Choose another name.")
    if file.exists() and not (
        file.is_file() and (not file.stat().st_size or checksum.is_backup(file))
    ):
        raise BackupError(f"{file} exists, and is not an earlier backup. Choose another name.")


def _copy_rows(url: URL, revision: str, draft: Path) -> None:
    copy = engines.engine(engines.url_of(draft))
    with _migrating:
        schema.migrate(copy, revision)
    with engines.reading(url) as source, copy.begin() as target:
        rows.replace(rows.tables_of(target), source, target)
