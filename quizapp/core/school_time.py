"""The school's time zone: choosing it, and turning moments into its dates and back."""

from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import select

from quizapp.core.database import db, write_transaction
from quizapp.core.models import Teacher
from quizapp.lessons.interface import Refusal


@cache
def zone_names() -> tuple[str, ...]:
    """List the zones on offer. The rest are old aliases, or offsets with a misleading sign."""
    regional = (name for name in available_timezones() if "/" in name)
    return (*sorted(name for name in regional if not name.startswith(("Etc/", "US/"))), "UTC")


def choose_zone(teacher: Teacher, name: str) -> None:
    """Set a teacher's zone. An administrator takes along everybody who shared theirs.

    Empty means the server's own. Due dates stay the moments that they were.
    """
    if name and name not in zone_names():
        raise Refusal("not_offered")
    with write_transaction():
        sharing = select(Teacher).filter_by(time_zone=teacher.time_zone)
        for moved in db.session.scalars(sharing).all() if teacher.is_admin else [teacher]:
            moved.time_zone = name


def local(moment: float, zone: ZoneInfo | None) -> datetime:
    return datetime.fromtimestamp(moment, UTC).astimezone(zone)


def moment_of(day: date, at: time, zone: ZoneInfo | None) -> float:
    """Return the timestamp of a local time. If a clock change skips or repeats it, the later."""
    return max(datetime.combine(day, at.replace(fold=fold), zone).timestamp() for fold in (0, 1))
