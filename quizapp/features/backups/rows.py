"""Carrying every table between SQLite and PostgreSQL, with the last id that each has used."""

from sqlalchemy import Connection, MetaData, Table, func, select, text

_BATCH_ROWS = 2000


def tables_of(backup: Connection) -> list[Table]:
    """Reflect a backup's tables, of any revision. Each follows those that it refers to."""
    found = MetaData()
    found.reflect(backup)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def replace(tables: list[Table], source: Connection, target: Connection) -> None:
    """Replace the target's rows with the source's, inside the target's transaction."""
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
