"""What is particular to SQLite: its settings, and how a transaction begins."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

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
_CHECKPOINT_PAGES = 1000  # SQLite's own default.
_no_checkpoints = threading.Event()


def prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # `begin` starts transactions, not the driver.
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def begin(connection: Connection) -> None:
    immediate = connection.get_execution_options().get("write_transaction")
    pages = 0 if _no_checkpoints.is_set() else _CHECKPOINT_PAGES
    if immediate and connection.info.get("checkpoint_pages", _CHECKPOINT_PAGES) != pages:
        connection.exec_driver_sql(f"PRAGMA wal_autocheckpoint={pages}").close()
        connection.info["checkpoint_pages"] = pages
    connection.exec_driver_sql("BEGIN IMMEDIATE" if immediate else "BEGIN")


@contextmanager
def without_checkpoints() -> Iterator[None]:
    """Keep commits from checkpointing, while the WAL holds a whole database to copy."""
    _no_checkpoints.set()
    try:
        yield
    finally:
        _no_checkpoints.clear()
