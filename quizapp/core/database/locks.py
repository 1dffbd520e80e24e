"""Having a database to oneself. A lock here ends with its process, so none is ever left stale."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from quizapp.core.database import reason


class InUseError(Exception):
    """A server is running on the database, or a restore or an upgrade is."""


class UnreachableError(Exception):
    """The lock could not even be asked for. The message is the driver's reason."""


@contextmanager
def exclusive_lock(url: URL) -> Iterator[None]:
    """Keeps servers out, but no other reader or writer."""
    with _server_locked(url) if url.get_backend_name() == "postgresql" else _file_locked(url):
        yield


@contextmanager
def _file_locked(url: URL) -> Iterator[None]:
    """SQLite locks the empty file beside the database, as it knows how to on every system."""
    path = f"{Path(str(url.database)).resolve()}-lock"
    with ExitStack() as stack:
        try:
            lock = sqlite3.connect(path, timeout=0, isolation_level=None)
            stack.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUseError from error
            raise UnreachableError(reason(error)) from error
        yield


@contextmanager
def _server_locked(url: URL) -> Iterator[None]:
    """Each running server shares this lock."""
    import psycopg

    from quizapp.core.database import postgres

    try:
        connection = postgres.connect(url)
    except psycopg.Error as error:
        raise UnreachableError(reason(error)) from error
    with connection:
        if not postgres.try_lock(connection, postgres.Lock.SERVING):
            raise InUseError
        yield
