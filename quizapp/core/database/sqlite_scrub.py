"""Scrubbing an SQLite database, in steps that each give way to a writer at once.

`secure_delete` misses the WAL, and copies that moving rows left behind. VACUUM reaches those, but
its second half cannot be interrupted. So the halves are done apart: VACUUM INTO a draft, which
only reads, and then the draft is copied back a few pages at a time, in one transaction.
"""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from quizapp.core.database import sqlite
from quizapp.core.database.scrubbing import PAUSE_SECONDS, Check, Scrub, WriterLock

_OPS_BETWEEN_CHECKS = 10_000
_PAGES_IN_A_STEP = 512
_WAL_BYTES_IN_A_STEP = 32 * 2**20
_SPARE_BYTES = 50 * 2**20
_READER_TRIES = 2400  # A backup reads for minutes.
_READER_WAIT_SECONDS = 0.25


class _GiveWayError(Exception):
    """Raised to roll the copying back."""


def draft_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-scrub")


def scrub(file: Path, lock: WriterLock, give_way: Check, stopping: Check) -> Scrub:
    """Write the file afresh and empty its WAL. Once it is written, only `stopping` is heeded."""
    try:
        with _connect(file) as connection, _draft(file) as draft:
            if not _has_room(file):
                return Scrub.FAILED  # A full disk would stop the saving of answers.
            with sqlite.without_checkpoints():
                _rewrite(connection, file, draft, lock, give_way)
                return _empty_wal(connection, file, lock, stopping)
    except _GiveWayError:
        return Scrub.PUT_OFF
    except sqlite3.Error as error:
        in_use = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY)
        return Scrub.PUT_OFF if in_use else Scrub.FAILED
    except OSError:
        return Scrub.FAILED


def _has_room(file: Path) -> bool:
    """Return whether the draft and the WAL will fit. An earlier try may have left a long WAL."""
    size, wal = file.stat().st_size, _wal_of(file)
    growth = max(size - wal.stat().st_size, 0) if wal.exists() else size
    return shutil.disk_usage(file.parent).free >= size + growth + _SPARE_BYTES


def _connect(file: Path) -> closing[sqlite3.Connection]:
    """Open a connection that never waits for another."""
    return closing(sqlite3.connect(file, timeout=0, isolation_level=None))


@contextmanager
def _draft(file: Path) -> Iterator[Path]:
    draft = draft_of(file)
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    try:
        yield draft
    finally:
        draft.unlink()


def _rewrite(
    connection: sqlite3.Connection, file: Path, draft: Path, lock: WriterLock, give_way: Check
) -> None:
    """Replace every page with the draft's, unless anybody has written or wants to."""
    with _connect(file) as watcher:
        version = _pragma(watcher, "data_version")

        def disturbed() -> bool:
            return lock.is_wanted or give_way() or _pragma(watcher, "data_version") != version

        with _connect(file) as reader:
            reader.execute("PRAGMA synchronous=OFF")  # For the draft, which a crash may spoil.
            reader.set_progress_handler(disturbed, _OPS_BETWEEN_CHECKS)
            reader.execute("VACUUM INTO ?", (str(draft),))

        def after_step(status: int, remaining: int, _total: int) -> None:
            if status == sqlite3.SQLITE_DONE:
                return
            if status != sqlite3.SQLITE_OK or disturbed():
                raise _GiveWayError
            if remaining >= _PAGES_IN_A_STEP:
                _sync(_wal_of(file))  # Or the commit would have gigabytes to wait for.

        sqlite.prepare(connection, None)
        connection.execute("PRAGMA wal_autocheckpoint=0")
        with _connect(draft) as source, lock:
            # At least two steps: the check between them shows that no other process has written.
            pages = min(_PAGES_IN_A_STEP, _pragma(source, "page_count") // 2)
            source.backup(connection, pages=pages, progress=after_step)


def _empty_wal(
    connection: sqlite3.Connection, file: Path, lock: WriterLock, stopping: Check
) -> Scrub:
    """Copy the WAL into the file while others write, and then cut it down to nothing."""
    for _ in range(_READER_TRIES):
        while _checkpoint(connection, "PASSIVE"):
            with lock:
                if not _checkpoint(connection, "RESTART"):
                    break
                size = _wal_of(file).stat().st_size
                if size <= _WAL_BYTES_IN_A_STEP:
                    if _checkpoint(connection, "TRUNCATE"):
                        return Scrub.DONE
                    break
                # Freeing gigabytes takes long. The next commit cuts the WAL to this limit.
                _pragma(connection, f"journal_size_limit={size - _WAL_BYTES_IN_A_STEP}")
                connection.execute(f"PRAGMA user_version={_pragma(connection, 'user_version')}")
            if stopping():
                break
            time.sleep(PAUSE_SECONDS)
        if stopping():
            break
        time.sleep(_READER_WAIT_SECONDS)
    return Scrub.PUT_OFF


def _checkpoint(connection: sqlite3.Connection, mode: str) -> bool:
    """Return whether a checkpoint reached the WAL's end. It cannot pass an older reader."""
    busy, frames, copied = connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not busy and frames == copied


def _pragma(connection: sqlite3.Connection, pragma: str) -> int:
    return int(connection.execute(f"PRAGMA {pragma}").fetchall()[0][0])


def _wal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def _sync(wal: Path) -> None:
    """Flush the WAL. Closing it drops no lock, since SQLite keeps those on its other files."""
    with wal.open("r+b") as opened:
        os.fsync(opened.fileno())
