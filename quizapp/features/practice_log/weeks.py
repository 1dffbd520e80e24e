"""The weeks into which a class's practice is divided."""

from dataclasses import dataclass
from datetime import date, timedelta

from quizapp.core.models import SchoolClass, UnitStep

_DAY, _WEEK = timedelta(1), timedelta(7)


@dataclass(frozen=True)
class LogWeek:
    """Up to seven days, all in one step of the unit or all outside it."""

    first: date
    last: date
    step: UnitStep | None = None

    @property
    def days(self) -> list[date]:
        return [self.first + n * _DAY for n in range((self.last - self.first).days + 1)]

    @property
    def day_before(self) -> date:
        return self.first - _DAY

    @property
    def day_after(self) -> date:
        return self.last + _DAY


def containing(school_class: SchoolClass, day: date) -> LogWeek:
    """Return the week that has this day. Every day is in exactly one.

    A step's weeks run from its first day until the next step begins, and the last step's until the
    Sunday after its test. Outside the unit, a week is Monday to Sunday.
    """
    steps = school_class.unit_steps
    step = next((step for step in reversed(steps) if step.first_day <= day), None)
    after = next((step for step in steps if step.first_day > day), None)
    end = after.first_day - _DAY if after else _sunday(step.last_day) if step else date.max
    if step and day <= end:
        first = day - (day - step.first_day) % _WEEK
        return LogWeek(first, min(first + _WEEK - _DAY, end), step)
    sunday = _sunday(day)
    return LogWeek(sunday - _WEEK + _DAY, min(sunday, end) if after else sunday)


def _sunday(day: date) -> date:
    return day + (6 - day.weekday()) * _DAY
