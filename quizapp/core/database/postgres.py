"""What is particular to PostgreSQL, made to behave as SQLite does.

A reader sees one snapshot, and each class has one writer at a time among all processes. Importing
this needs the `postgres` extra.
"""

import time
from enum import IntEnum
from typing import Any

import psycopg
from psycopg import sql
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection

Driver = psycopg.Connection[tuple[Any, ...]]


class Lock(IntEnum):
    """Advisory locks, which belong to one database. The numbers start with "quiz" in ASCII."""

    WRITING = 0x7175697A01
    SERVING = 0x7175697A02
    CLASS = 0x7175697A
    """The first of two numbers. The second is the class's id."""


_CONNECT_ARGS = {
    "application_name": "quizapp",
    "client_encoding": "utf8",
    "connect_timeout": 5,
    # A machine that vanishes sends no goodbye.
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 5,
    "tcp_user_timeout": 20_000,
}
ENGINE_OPTIONS: dict[str, object] = {
    "pool_size": 16,  # The threads that serve requests, streams and the clock.
    "max_overflow": 4,
    "pool_pre_ping": True,
    "isolation_level": "REPEATABLE READ",
    "connect_args": _CONNECT_ARGS,
}
_SETTINGS = """
    SET lock_timeout = '15s';
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
# A snapshot would date from before the wait for the lock. A frozen process must not keep the lock.
_BEGIN_WRITING = """
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '60s';
"""
_NO_OLDER_SNAPSHOT = """
    SELECT pg_snapshot_xmin(pg_current_snapshot()) >= %(fence)s::xid8 AND NOT EXISTS (
        SELECT FROM (
            SELECT backend_xmin FROM pg_stat_activity
            WHERE datname IS NULL OR datname = current_database()
            UNION ALL SELECT xmin FROM pg_replication_slots
        ) AS readers WHERE age(backend_xmin) > age(%(fence)s::xid8::xid)
    )
"""
_SCRUB_TRIES = 20
_SCRUB_WAIT_SECONDS = 0.25


class _TextWithoutNul(StrDumperUnknown):
    """A dumper that replaces NUL, which anybody can send and PostgreSQL cannot hold."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def prepare(connection: Driver, _record: object) -> None:
    connection.adapters.register_dumper(str, _TextWithoutNul)
    connection.execute(_SETTINGS)
    connection.commit()


def begin(connection: Connection) -> None:
    """Lock a writer's classes, in order, or else the whole school."""
    options = connection.get_execution_options()
    if options.get("write_transaction"):
        classes = [f"lock({Lock.CLASS}, {each:d})" for each in options.get("classes", ())]
        school = f"lock_shared({Lock.WRITING})" if classes else f"lock({Lock.WRITING})"
        locks = ";".join(f"SELECT pg_advisory_xact_{lock}" for lock in (school, *classes))
        connection.exec_driver_sql(_BEGIN_WRITING + locks)


def connect(url: URL) -> Driver:
    """Open a connection outside the pool and any transaction. Its locks end with it."""
    _, given = url.get_dialect()().create_connect_args(url)
    options: dict[str, Any] = {**given, **_CONNECT_ARGS, "autocommit": True}
    connection = psycopg.connect(**options)
    try:
        connection.execute(_SETTINGS)
    except BaseException:
        connection.close()
        raise
    return connection


def _scalar(connection: Driver, query: str, parameters: Any = None) -> Any:
    return connection.execute(query, parameters).fetchall()[0][0]


def try_lock(connection: Driver, lock: Lock) -> bool:
    return bool(_scalar(connection, f"SELECT pg_try_advisory_lock({lock})"))


def scrub(url: URL, tables: list[str]) -> bool:
    """Write each table afresh. The server's WAL, statistics and replicas are beyond reach."""
    try:
        with connect(url) as connection:
            connection.execute("SET lock_timeout = '2s'")  # Everybody queues behind this wait.
            return _wait_for_older_readers(connection) and all(
                _vacuum(connection, table) for table in tables
            )
    except psycopg.Error:
        return False


def _wait_for_older_readers(connection: Driver) -> bool:
    """Wait for older snapshots to end. Even VACUUM FULL keeps a deleted row that one can see."""
    fence = _scalar(connection, "SELECT pg_snapshot_xmax(pg_current_snapshot())::text")
    for _ in range(_SCRUB_TRIES):
        if _scalar(connection, _NO_OLDER_SNAPSHOT, {"fence": fence}):
            return True
        time.sleep(_SCRUB_WAIT_SECONDS)
    return False


def _vacuum(connection: Driver, table: str) -> bool:
    """Vacuum a table, and return whether it was rewritten: another role's gets only a warning."""
    file = "SELECT pg_relation_filenode(%s)"
    before = _scalar(connection, file, [table])
    connection.execute(sql.SQL("VACUUM (FULL, ANALYZE) {}").format(sql.Identifier(table)))
    return bool(_scalar(connection, file, [table]) != before)
