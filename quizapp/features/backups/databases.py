"""Reading and copying a database without the app, and without changing it by looking."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from alembic.migration import MigrationContext
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    NullPool,
    create_engine,
    func,
    inspect,
    select,
    text,
)

from quizapp.core.database import schema
from quizapp.features.backups.errors import BackupError

SUFFIXES = ("", "-wal", "-shm", "-journal")  # Of a database and its side files.
_TIMEOUT_SECONDS = 15
_BATCH_ROWS = 2000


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


def _open_unchanged(file: Path) -> sqlite3.Connection:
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
        source = create_engine(url, poolclass=NullPool, creator=lambda: _open_unchanged(file))
    else:
        source = engine(url).execution_options(isolation_level="REPEATABLE READ")
    with source.connect() as connection:
        yield connection


def known_revision(url: URL, name: str) -> str | None:
    """Return the database's migration, or None if it has none. Refuse a newer version's."""
    if (file := file_of(url)) and not file.exists():
        return None
    with reading(url) as connection:
        found = " ".join(MigrationContext.configure(connection).get_current_heads())
    if found and found not in schema.revisions():
        raise BackupError(f"{name} is from a newer version. Update the app.")
    return found or None


def name_of(url: URL) -> str:
    """Name the database for a message, without its password."""
    return f"The database {url.database}"


def columns(url: URL) -> dict[str, set[str]]:
    """Return the names of each table's columns."""
    found = inspect(engine(url)).get_multi_columns()
    return {name: {column["name"] for column in listed} for (_, name), listed in found.items()}


def is_intact(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def copy_pages(source: Path, target: Path) -> None:
    """Copy an SQLite database in one transaction at each end. Under WAL no writer waits."""
    with closing(_open_unchanged(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def copy_rows(source: Connection, target: Connection) -> None:
    """Replace the target's rows and last ids with the source's, inside the target's transaction.

    One is PostgreSQL. The other is the backup, of any revision, which says what the tables are.
    """
    backup = MetaData()
    backup.reflect(source if source.dialect.name == "sqlite" else target)
    tables = [table for table in backup.sorted_tables if table.name != "alembic_version"]
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        # In id order a row follows the one that it refers to, as a guest's sign-in does its host's.
        query = table.select().order_by(*table.primary_key)
        with source.execute(query.execution_options(yield_per=_BATCH_ROWS)) as found:
            for batch in found.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in batch])
    for table in tables:
        if (column := table.autoincrement_column) is not None:
            largest = target.scalar(select(func.max(column))) or 0
            last = max(largest, _last_id(source, table.name, column.name))
            _set_last_id(target, table.name, column.name, last)


def _last_id(connection: Connection, table: str, column: str) -> int:
    if connection.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :table"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:table, :column)::regclass)"
    return connection.scalar(text(query), {"table": table, "column": column}) or 0


def _set_last_id(connection: Connection, table: str, column: str, last: int) -> None:
    values = {"table": table, "column": column, "last": last}
    if connection.dialect.name == "sqlite":
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :table"), values)
        if last:
            connection.execute(text("INSERT INTO sqlite_sequence VALUES (:table, :last)"), values)
    elif last > _last_id(connection, table, column):  # Never back: a rollback would not undo it.
        query = "SELECT setval(pg_get_serial_sequence(:table, :column), :last)"
        connection.execute(text(query), values)
