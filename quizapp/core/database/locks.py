"""An exclusive lock on a database. It ends with its process, so none is ever left stale."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from quizapp.core.database import reason


class InUseError(Exception):
    """A server is running on the database, or a restore or an upgrade is."""


class UnreachableError(Exception):
    """The lock could not even be asked for. The message is the driver's reason."""


def exclusive_lock(url: URL) -> AbstractContextManager[None]:
    """Return a lock that keeps servers off the database, but no other reader or writer."""
    return _advisory_lock(url) if url.get_backend_name() == "postgresql" else _file_lock(url)


@contextmanager
def _file_lock(url: URL) -> Iterator[None]:
    """Lock an empty file beside the database through SQLite, which can on every system."""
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
def _advisory_lock(url: URL) -> Iterator[None]:
    """Take the PostgreSQL advisory lock that running servers share."""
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
