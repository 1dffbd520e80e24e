"""Putting a backup in the place of a database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, inspect

from quizapp.core.database import locks, schema
from quizapp.features.backups import automatic, checksum, engines, rows, taking
from quizapp.features.backups.automatic import Reason
from quizapp.features.backups.errors import BackupError, DamagedError, as_backup_error


def restore(file: Path, url: URL, instance: Path) -> Path | None:
    """Replace a database with a backup. Return the copy of the replaced data, if there was any."""
    with as_backup_error(f"Cannot read {file}"):
        if not checksum.is_sqlite(file):
            raise _not_a_backup(file)
    with (
        as_backup_error("Nothing was restored"),
        taking.workspace(automatic.ensure_folder(instance)) as draft,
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
            raise BackupError(f"{engines.name_of(url)} cannot be reached ({error}).") from error


def _replace(draft: Path, url: URL, instance: Path) -> Path | None:
    replaced = _save_current_data(url, instance)
    if target := engines.file_of(url):
        taking.copy_pages(draft, target)
    else:
        _fill_postgresql(draft, url)
    return replaced


def _not_a_backup(file: Path) -> BackupError:
    return BackupError(f"{file} is damaged, or is not a backup of this app. Nothing was restored.")


def _prepare(file: Path, draft: Path) -> None:
    """Check a copy of the file, and bring it up to date. The file itself is only read."""
    shutil.copyfile(file, draft)
    damaged = DamagedError(f"{file} is damaged. Nothing was restored.")
    if checksum.is_corrupt(draft):
        raise damaged
    if not checksum.is_backup(draft) and (wal := engines.beside(file, "-wal")).exists():
        shutil.copyfile(wal, engines.beside(draft, "-wal"))  # A crashed server's latest answers.
    url = engines.url_of(draft)
    with as_backup_error(f"{file} is damaged, so nothing was restored"):
        with closing(sqlite3.connect(draft)) as copy:
            copy.executescript("PRAGMA application_id=0; PRAGMA user_version=0")
            if not taking.is_intact(copy) or copy.execute("PRAGMA foreign_key_check").fetchone():
                raise damaged
        if "teachers" not in _columns(url):  # Another program's revision is no newer version.
            raise _not_a_backup(file)
        revision = engines.known_revision(url, str(file))
    if revision is None or _columns(url) != _columns_at(revision, draft.with_name("model.db")):
        raise _not_a_backup(file)
    schema.migrate(engines.engine(url))


def _columns(url: URL) -> dict[str, set[str]]:
    found = inspect(engines.engine(url)).get_multi_columns()
    return {name: {column["name"] for column in columns} for (_, name), columns in found.items()}


def _columns_at(revision: str, scratch: Path) -> dict[str, set[str]]:
    url = engines.url_of(scratch)
    schema.migrate(engines.engine(url), revision)
    return _columns(url)


def _save_current_data(url: URL, instance: Path) -> Path | None:
    name, file = engines.name_of(url), engines.file_of(url)
    try:
        with as_backup_error(f"{name} cannot be read"):
            revision = engines.known_revision(url, name)
            if revision is None and file and file.exists() and _columns(url):
                raise BackupError(f"{name} is another program's. Nothing was restored.")
        if revision is None:
            return None
        taking.save(url, copy := automatic.new_name(url, instance, Reason.BEFORE_RESTORE))
    except DamagedError:
        assert file is not None  # Only SQLite reports damage.
        copy = automatic.new_name(url, instance, Reason.DAMAGED)
        for suffix in engines.SUFFIXES:
            if (part := engines.beside(file.resolve(), suffix)).exists():
                shutil.move(part, engines.beside(copy, suffix))
    return copy


def _fill_postgresql(draft: Path, url: URL) -> None:
    database = engines.engine(url)
    schema.migrate(database)
    with engines.reading(engines.url_of(draft)) as source, database.begin() as target:
        rows.replace(rows.tables_of(source), source, target)
