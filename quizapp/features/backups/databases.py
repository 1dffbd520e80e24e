"""Reading and copying a database without the app, and without changing it by looking."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic.migration import MigrationContext
from sqlalchemy import (
    URL,
    Connection,
    Date,
    Engine,
    MetaData,
    NullPool,
    StaticPool,
    Table,
    create_engine,
    func,
    inspect,
    select,
    text,
)

from quizapp.core.database import schema
from quizapp.features.backups import disk
from quizapp.features.backups.errors import BackupError
from quizapp.features.backups.sqlite_files import open_unchanged

_BATCH_ROWS = 500
_DRAFT_PRAGMAS = "PRAGMA journal_mode=OFF; PRAGMA cache_size=-8192"  # A failed draft is deleted.


def file_of(url: URL) -> Path | None:
    """Return an SQLite database's file, or None for PostgreSQL."""
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def url_of(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def engine(url: URL) -> Engine:
    """Create an engine with no pool, so that there is nothing to dispose of."""
    options: dict[str, object] = {}
    if file_of(url) is None:
        from quizapp.core.database import postgres

        options["connect_args"] = postgres.ENGINE_OPTIONS["connect_args"]
    return create_engine(url, poolclass=NullPool, hide_parameters=True, **options)


@contextmanager
def reading(url: URL) -> Iterator[Connection]:
    """Yield a connection for reading. On PostgreSQL, every query sees the same snapshot."""
    if file := file_of(url):
        source = create_engine(url, poolclass=NullPool, creator=lambda: open_unchanged(file))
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


def dump(url: URL, revision: str, draft: Path) -> None:
    """Copy one moment of a PostgreSQL database into an empty SQLite file. No writer waits."""
    schema.migrate(engine(url_of(draft)), revision)
    with closing(sqlite3.connect(draft)) as file, disk.paced(file, draft):
        file.executescript(_DRAFT_PRAGMAS)
        copy = create_engine(
            url_of(draft), poolclass=StaticPool, hide_parameters=True, creator=lambda: file
        )
        with reading(url) as source, copy.begin() as target:
            copy_rows(source, target)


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
        (_write_to_sqlite if target.dialect.name == "sqlite" else _write)(table, source, target)
    for table in tables:
        if (column := table.autoincrement_column) is not None:
            largest = target.scalar(select(func.max(column))) or 0
            last = max(largest, _last_id(source, table.name, column.name))
            _set_last_id(target, table.name, column.name, last)


def _write(table: Table, source: Connection, target: Connection) -> None:
    # In id order a row follows the one that it refers to, as a guest's sign-in does its host's.
    query = table.select().order_by(*table.primary_key)
    with source.execute(query.execution_options(yield_per=_BATCH_ROWS)) as found:
        for batch in found.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in batch])


def _write_to_sqlite(table: Table, source: Connection, target: Connection) -> None:
    """Hand the rows straight to the driver, which is much faster. Only dates need converting."""
    stored = (func.to_char(c, "YYYY-MM-DD") if isinstance(c.type, Date) else c for c in table.c)
    query, insert = select(*stored).order_by(*table.primary_key), table.insert().compile(target)
    with source.execute(query.execution_options(yield_per=_BATCH_ROWS)) as found:
        for batch in found.partitions():
            target.exec_driver_sql(str(insert), list(map(tuple, batch)))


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
