"""A backup's checksum, since SQLite's own checks pass a changed byte in a name or an answer.

It sits in the two header fields that SQLite leaves to applications, so a backup is still an
ordinary database: `application_id` marks the file, and `user_version` is the CRC-32 of the rest.

Never call these on a database that is open: closing a file drops the whole process's locks on it.
"""

import os
import zlib
from pathlib import Path
from typing import BinaryIO

HEADER_BYTES = 100
_MAGIC = b"SQLite format 3\0"
_PAGE_SIZE, _PAGE_COUNT = slice(16, 18), slice(28, 32)
_MIN_PAGE_BYTES, _MAX_PAGE_BYTES = 512, 65536
_JOURNAL, _WAL = slice(18, 20), b"\2\2"
_CHECKSUM = slice(60, 64)
_APPLICATION, _OURS = slice(68, 72), b"50St"
_CHUNK_BYTES = 1 << 20


def is_sqlite(path: Path) -> bool:
    return _header(path).startswith(_MAGIC)


def declared_size(header: bytes) -> int | None:
    """Return how long a database says that it is, or None if this is not a database's header."""
    page_size = int.from_bytes(header[_PAGE_SIZE])
    size = (_MAX_PAGE_BYTES if page_size == 1 else page_size) * int.from_bytes(header[_PAGE_COUNT])
    return size if header.startswith(_MAGIC) and size >= _MIN_PAGE_BYTES else None


def is_backup(path: Path) -> bool:
    """Return whether the file is marked as a backup. One since used as a database (WAL) is not."""
    header = _header(path)
    return header[_APPLICATION] == _OURS and header[_JOURNAL] != _WAL


def is_corrupt(path: Path) -> bool:
    """Return whether the mark and the checksum disagree. A plain database has neither."""
    with path.open("rb") as file:
        matches = _checksum(file) == _header(path)[_CHECKSUM]
    return matches != is_backup(path)


def apply(path: Path) -> None:
    """Write the mark and the checksum into the file's header."""
    with path.open("r+b") as file:
        file.seek(_APPLICATION.start)
        file.write(_OURS)
        checksum = _checksum(file)
        file.seek(_CHECKSUM.start)
        file.write(checksum)
        file.flush()
        os.fsync(file.fileno())


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEADER_BYTES)


def _checksum(file: BinaryIO) -> bytes:
    file.seek(0)
    header = bytearray(file.read(HEADER_BYTES))
    del header[_APPLICATION], header[_CHECKSUM]
    crc = zlib.crc32(header)
    while chunk := file.read(_CHUNK_BYTES):
        crc = zlib.crc32(chunk, crc)
    return crc.to_bytes(4)
