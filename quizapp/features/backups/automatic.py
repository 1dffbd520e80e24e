"""The copies that the app makes by itself, in the instance folder's `backups`."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from itertools import count
from pathlib import Path

from sqlalchemy import URL, column, select, table

from quizapp.core import clock
from quizapp.core.database import schema
from quizapp.features.backups import engines, taking
from quizapp.features.backups.errors import as_backup_error

DAILY_COPIES = 14
_ABANDONED_AFTER_SECONDS = 24 * 3600


class Reason(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Copy:
    file: Path
    reason: Reason
    made_at: float
    size: int


def folder(instance: Path) -> Path:
    return instance / "backups"


def ensure_folder(instance: Path) -> Path:
    with as_backup_error(f"Cannot write to the folder {folder(instance)}"):
        instance.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder(instance).mkdir(mode=0o700, exist_ok=True)
    return folder(instance)


def copies(url: URL, instance: Path) -> list[Copy]:
    """List this database's copies, newest first. Other files in the folder are never touched."""
    pattern = re.compile(rf"{_prefix(url)}-({'|'.join(Reason)})-\d{{4}}(-\d+)+\.db")
    found = []
    for file in folder(instance).glob("*.db"):
        if named := pattern.fullmatch(file.name):
            with suppress(FileNotFoundError):  # Another process has just deleted it.
                status = file.stat()
                found.append(Copy(file, Reason(named[1]), status.st_mtime, status.st_size))
    return sorted(found, key=lambda copy: (copy.made_at, copy.file), reverse=True)


def delete(copy: Copy) -> None:
    for suffix in engines.SUFFIXES:
        engines.beside(copy.file, suffix).unlink(missing_ok=True)


def new_name(url: URL, instance: Path, reason: Reason) -> Path:
    stem = f"{_prefix(url)}-{reason}-{local_time():%Y-%m-%d-%H%M%S}"
    names = (f"{stem}-{n}.db" if n > 1 else f"{stem}.db" for n in count(1))
    return next(file for name in names if not (file := ensure_folder(instance) / name).exists())


def before_opening(url: URL, instance: Path) -> None:
    """Refuse a database from a newer version, and copy one that is about to be migrated."""
    with as_backup_error(f"Cannot use the database {url.database}"):
        revision = engines.known_revision(url, engines.name_of(url))
    if revision not in (None, schema.revisions()[-1]):
        taking.save(url, new_name(url, instance, Reason.BEFORE_UPGRADE))


def keep_daily(url: URL, instance: Path) -> None:
    """Make today's copy if there is none. Old ones go only once it is safely written."""
    today = folder(instance) / f"{_prefix(url)}-{Reason.DAILY}-{local_time():%Y-%m-%d}.db"
    with as_backup_error("Cannot make the daily copy"):
        if today.exists() or not _has_teachers(url):  # An empty one must not push out a real one.
            return
        ensure_folder(instance)
        taking.save(url, today)
        earlier = [c for c in copies(url, instance) if c.reason is Reason.DAILY and c.file != today]
        for copy in sorted(earlier, key=lambda c: c.file, reverse=True)[DAILY_COPIES - 1 :]:
            delete(copy)
        for draft in folder(instance).glob(f"{taking.UNFINISHED}*"):  # Left by a crash.
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < clock.now() - _ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(draft)


def _has_teachers(url: URL) -> bool:
    with engines.reading(url) as connection:
        return connection.scalar(select(table("teachers", column("id"))).limit(1)) is not None


def _prefix(url: URL) -> str:
    return re.sub(r"\W", "_", Path(url.database or "quizapp").stem, flags=re.ASCII)


def local_time() -> datetime:
    return datetime.fromtimestamp(clock.now()).astimezone()
