"""Why a backup or a restore did not happen."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import StatementError

from quizapp.core.database import reason


class BackupError(Exception):
    """A backup or a restore failed. The message is one line for whoever runs the server."""


class DamagedError(BackupError):
    """The fault is in the data, and not in the disk or the connection."""


@contextmanager
def as_backup_error(failure: str) -> Iterator[None]:
    """Put a disk's or a database's complaint into one line that starts with `failure`."""
    try:
        yield
    except OSError as error:
        raise BackupError(f"{failure} ({error.strerror}).") from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damaged bytes.
        raise DamagedError(f"{failure} (malformed database schema).") from error
    except (sqlite3.Error, StatementError) as error:
        cause = error.orig if isinstance(error, StatementError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # Without the extended part.
        damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        raise (DamagedError if damaged else BackupError)(f"{failure} ({reason(error)}).") from error
