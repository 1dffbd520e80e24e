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

SUFFIXES = ("", "-wal", "-shm", "-journal")  # Of a database and its side files.
_TIMEOUT_SECONDS = 15


def file_of(url: URL) -> Path | None:
    """Return an SQLite database's file, or None for PostgreSQL."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def uri_of(file: PurePath) -> str:
    """Return a file's URI. `as_uri` gives a Windows network drive a host that SQLite refuses."""
    return f"file:{quote(os.fsencode(file), safe='')}"


def beside(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)


def engine(url: URL) -> Engine:
    """Create an engine with no pool, so that there is nothing to dispose of."""
    options: dict[str, object] = {}
    if file_of(url) is None:
        from quizapp.core.database import postgres

        options["connect_args"] = postgres.ENGINE_OPTIONS["connect_args"]
    return create_engine(url, poolclass=NullPool, hide_parameters=True, **options)


def open_unchanged(file: Path) -> sqlite3.Connection:
    """Connect without changing the file, as folding in a crashed server's WAL on closing would.

    A read-only connection avoids that, but where there was no WAL it leaves an empty one behind.
    """
    file = file.resolve()
    mode = "ro" if beside(file, "-wal").exists() else "rw"
    return sqlite3.connect(f"{uri_of(file)}?mode={mode}", uri=True, timeout=_TIMEOUT_SECONDS)


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """Yield a connection for reading. On PostgreSQL, every query sees the same snapshot."""
    if file := file_of(url):
        source = create_engine(url, poolclass=NullPool, creator=lambda: open_unchanged(file))
    else:
        source = engine(url).execution_options(isolation_level="REPEATABLE READ")
    with source.connect() as connection:
        yield connection


def revision(url: URL) -> str | None:
    """Return the database's migration, or None if the app has never made its tables there."""
    if (file := file_of(url)) and not file.exists():
        return None
    with reading(url) as connection:
        return " ".join(MigrationContext.configure(connection).get_current_heads()) or None


def known_revision(url: URL, name: str) -> str | None:
    """Return the database's migration, and refuse one from a newer version of the app."""
    found = revision(url)
    if found is not None and found not in schema.revisions():
        raise BackupError(f"{name} is from a newer version. Update the app.")
    return found


def name_of(url: URL) -> str:
    """Name the database for a message, without its password."""
    return f"The database {url.database}"
