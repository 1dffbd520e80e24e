"""Naming, listing and deleting the copies that the app keeps in the instance folder's `backups`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from itertools import count
from pathlib import Path

from sqlalchemy import URL

from quizapp.core import clock
from quizapp.features.backups import compression, sqlite_files
from quizapp.features.backups.errors import as_backup_error


class Reason(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Copy:
    file: Path
    reason: Reason
    day: date
    """The day in its name, which moving the folder leaves alone."""
    made_at: float
    size: int


def folder(instance: Path) -> Path:
    return instance / "backups"


def ensure_folder(instance: Path) -> Path:
    with as_backup_error(f"Cannot write to the folder {folder(instance)}"):
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder(instance).mkdir(mode=0o700, exist_ok=True)
    return folder(instance)


def of_database(url: URL, instance: Path) -> list[Copy]:
    """List this database's copies, newest first. Other files in the folder are never touched."""
    name = rf"{_prefix(url)}-({'|'.join(Reason)})-(\d{{4}}-\d\d-\d\d)(-\d+)*\.db(\.gz)?"
    found = []
    for file in folder(instance).glob("*.db*"):
        if named := re.fullmatch(name, file.name):
            # Another process has just deleted it, or there is no such day.
            with suppress(FileNotFoundError, ValueError):
                status, day = file.stat(), date.fromisoformat(named[2])
                found.append(Copy(file, Reason(named[1]), day, status.st_mtime, status.st_size))
    return sorted(found, key=lambda copy: (copy.made_at, copy.file), reverse=True)


def delete(copy: Copy) -> None:
    for suffix in sqlite_files.SUFFIXES:
        sqlite_files.beside(copy.file, suffix).unlink(missing_ok=True)


def daily_name(url: URL, instance: Path) -> Path:
    stem = f"{_prefix(url)}-{Reason.DAILY}-{local_time():%Y-%m-%d}"
    return folder(instance) / f"{stem}.db{compression.SUFFIX}"


def new_name(url: URL, instance: Path, reason: Reason, *, compressed: bool = False) -> Path:
    stem = f"{_prefix(url)}-{reason}-{local_time():%Y-%m-%d-%H%M%S}"
    suffix = f".db{compression.SUFFIX}" if compressed else ".db"
    names = (f"{stem}-{n}{suffix}" if n > 1 else f"{stem}{suffix}" for n in count(1))
    return next(file for name in names if not (file := ensure_folder(instance) / name).exists())


def _prefix(url: URL) -> str:
    return re.sub(r"\W", "_", Path(url.database or "quizapp").stem, flags=re.ASCII)


def local_time() -> datetime:
    return datetime.fromtimestamp(clock.now()).astimezone()
