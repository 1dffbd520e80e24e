"""What is particular to SQLite: its settings, its write lock, and cleaning its file."""

import sqlite3
import threading
import time
from contextlib import closing

from sqlalchemy import URL, Connection

ENGINE_OPTIONS: dict[str, object] = {
    "pool_size": 24,  # More than the threads that serve requests and streams.
    "pool_use_lifo": True,
    # Each length of an IN list is a statement of its own, and batches come in every length.
    "connect_args": {"timeout": 15, "cached_statements": 32},
}
_PRAGMAS = (
    *("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"),
    *("foreign_keys=ON", "secure_delete=ON"),
    "cache_size=-512",  # In KB, for each connection. Another's write empties it anyway.
)
_SCRUB_TRIES = 20
_SCRUB_WAIT_SECONDS = 0.25


def prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `begin` starts transactions, not the driver.
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def begin(connection: Connection) -> None:
    immediate = connection.get_execution_options().get("write_transaction")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if immediate else "BEGIN")


def scrub(url: URL, write_lock: threading.Lock) -> bool:
    """Vacuum the file and empty the WAL. `secure_delete` misses the WAL and older free pages."""
    path = str(url.database)
    try:
        with closing(sqlite3.connect(path, timeout=_SCRUB_WAIT_SECONDS)) as connection:
            with write_lock:
                prepare(connection, None)
                connection.execute("VACUUM")
            return any(_truncate_wal(connection, write_lock) for _ in range(_SCRUB_TRIES))
    except sqlite3.OperationalError:
        return False


def _truncate_wal(connection: sqlite3.Connection, write_lock: threading.Lock) -> bool:
    with write_lock:
        busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        time.sleep(_SCRUB_WAIT_SECONDS)  # Answers that have queued are saved meanwhile.
    return not busy
