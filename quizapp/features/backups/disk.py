"""Writing large files on the disk that answers are being saved to."""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STEP_BYTES = 4 << 20
RESERVED_BYTES = 64 << 20
_OPCODES_BETWEEN_CHECKS = 2000


class Pacer:
    """Flushes a growing file in small steps, and stops it before it fills the disk.

    An answer's own flush can have to wait for all that any other file has left unflushed.
    """

    def __init__(self, file: Path) -> None:
        self._file, self._flushed = file, 0

    def check(self) -> None:
        """Call this often while the file grows."""
        if (size := self._file.stat().st_size) - self._flushed >= STEP_BYTES:
            flush(self._file)
            self._flushed = size
            require_room(self._file.parent)


@contextmanager
def paced(connection: sqlite3.Connection, file: Path) -> Iterator[None]:
    """Pace a file that SQLite writes through this connection."""
    pacer, raised = Pacer(file), list[BaseException]()

    def should_stop() -> bool:
        try:
            pacer.check()
        except BaseException as error:  # SQLite would say only "interrupted".
            raised.append(error)
        return bool(raised)

    connection.set_progress_handler(should_stop, _OPCODES_BETWEEN_CHECKS)
    try:
        yield
    finally:
        connection.set_progress_handler(None, 0)
        if raised:
            raise raised[0]


def require_room(folder: Path, size: int = 0) -> None:
    """Raise the full disk's error unless `size` more bytes would still leave room for answers."""
    if shutil.disk_usage(folder).free < size + RESERVED_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def flush(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def rename_durably(draft: Path, file: Path) -> None:
    """Rename the draft and sync its folder, so that the new name outlasts a power cut."""
    draft.replace(file)
    if sys.platform != "win32":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
