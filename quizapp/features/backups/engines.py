"""Reaching a database without the app, and without changing it by looking."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine

from quizapp.core.database import schema
from quizapp.features.backups.errors import BackupError

SIDE_FILES = ("-wal", "-shm", "-journal")
_PATIENCE_SECONDS = 15


def file_of(url: URL) -> Path | None:
    """None for PostgreSQL."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def uri_of(file: PurePath) -> str:
    """Not `as_uri`, which gives a Windows network drive a host name that SQLite refuses."""
    return f"file:{quote(os.fsencode(file), safe='')}"


def beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def engine(url: URL) -> Engine:
    """It keeps no connection, so there is nothing to dispose of."""
    options: dict[str, object] = {}
    if file_of(url) is None:
        from quizapp.core.database import postgres

        options["connect_args"] = postgres.ENGINE_OPTIONS["connect_args"]
    return create_engine(url, poolclass=NullPool, hide_parameters=True, **options)


def open_unchanged(file: Path) -> sqlite3.Connection:
    """Closing an ordinary connection folds a crashed server's WAL into the file.

    A read-only one does not, but where there was no WAL it leaves an empty one behind.
    """
    file = file.resolve()
    mode = "ro" if beside(file, "-wal").exists() else "rw"
    return sqlite3.connect(f"{uri_of(file)}?mode={mode}", uri=True, timeout=_PATIENCE_SECONDS)


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """On PostgreSQL, every query sees the same moment."""
    if file := file_of(url):
        source = create_engine(url, poolclass=NullPool, creator=lambda: open_unchanged(file))
    else:
        source = engine(url).execution_options(isolation_level="REPEATABLE READ")
    with source.connect() as connection:
        yield connection


def revision(url: URL) -> str | None:
    """None if the app has never made its tables there."""
    if (file := file_of(url)) and not file.exists():
        return None
    with reading(url) as connection:
        return " ".join(MigrationContext.configure(connection).get_current_heads()) or None


def known_revision(url: URL, called: str) -> str | None:
    found = revision(url)
    if found is not None and found not in schema.revisions():
        raise BackupError(f"{called} is from a newer version. Update the app.")
    return found


def name_of(url: URL) -> str:
    """For messages. It holds no password."""
    return f"The database {url.database}"
