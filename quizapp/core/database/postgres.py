"""What is particular to PostgreSQL, made to behave as SQLite does.

A reader sees one snapshot, and each class has one writer at a time among all processes. Importing
this needs the `postgres` extra.
"""

from enum import IntEnum
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Connection

Driver = psycopg.Connection[tuple[Any, ...]]


class Lock(IntEnum):
    """Advisory locks, which belong to one database. The numbers start with "quiz" in ASCII."""

    WRITING = 0x7175697A01
    SERVING = 0x7175697A02
    SCRUBBING = 0x7175697A03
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
# With the stock costs, each mark's correction is sought by reading them all, and then compiled.
_SETTINGS = """
    SET random_page_cost = 1.1; SET jit = off;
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


def scalar(connection: Driver, query: str, parameters: Any = None) -> Any:
    return connection.execute(query, parameters).fetchall()[0][0]


def try_lock(connection: Driver, lock: Lock) -> bool:
    return bool(scalar(connection, f"SELECT pg_try_advisory_lock({lock})"))
