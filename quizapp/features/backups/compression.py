"""A backup's compressed form: the same SQLite file in gzip, so that common tools can open it."""

import gzip
import zlib
from pathlib import Path

from quizapp.features.backups import checksum, disk

SUFFIX = ".gz"
_MAGIC = b"\x1f\x8b"
_LEVEL = 6
_CHUNK_BYTES = 1 << 20


class CorruptError(Exception):
    """A compressed file is cut short, has been changed, or does not hold just one database."""


def is_compressed(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_MAGIC)) == _MAGIC


def compress(source: Path, target: Path, name: str) -> None:
    """Compress a file, and flush the result. Other tools will unpack it under this `name`."""
    pacer = disk.Pacer(target)
    target.touch(mode=0o600)
    with (
        source.open("rb") as plain,
        target.open("wb") as file,
        gzip.GzipFile(name, "wb", _LEVEL, file) as packed,
    ):
        while chunk := plain.read(_CHUNK_BYTES):
            packed.write(chunk)
            pacer.check()
    disk.flush(target)


def expand(source: Path, target: Path) -> None:
    """Unpack a database. It must be as long as its own header says, and fit on the disk."""
    try:
        with gzip.open(source) as packed, target.open("wb") as plain:
            header = packed.read(checksum.HEADER_BYTES)
            size = checksum.declared_size(header)
            if size is None:
                raise CorruptError
            disk.require_room(target.parent, size)
            plain.write(header)
            while chunk := packed.read(min(_CHUNK_BYTES, size - plain.tell())):
                plain.write(chunk)
            if plain.tell() < size or packed.read(1):  # Reading past the end checks gzip's CRC.
                raise CorruptError
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise CorruptError from error
