"""Turning timestamps into dates in the school's time zone, and back."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from quizapp.core import clock


def local(moment: float, zone: ZoneInfo | None) -> datetime:
    return datetime.fromtimestamp(moment, UTC).astimezone(zone)


def today(zone: ZoneInfo | None) -> date:
    return local(clock.now(), zone).date()


def moment_of(day: date, at: time, zone: ZoneInfo | None) -> float:
    """Return the timestamp of a local time. If a clock change skips or repeats it, the later."""
    return max(datetime.combine(day, at.replace(fold=fold), zone).timestamp() for fold in (0, 1))
