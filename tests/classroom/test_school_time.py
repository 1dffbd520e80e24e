from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from quizapp.core import school_time


@pytest.mark.parametrize(
    ("day", "at", "utc"),
    [
        (date(2027, 3, 13), time(15), "03-13 21:00"),
        (date(2027, 3, 14), time(15), "03-14 20:00"),
        (date(2027, 3, 14), time(2, 30), "03-14 08:30"),  # Skipped, so 3:30.
        (date(2027, 11, 7), time(1, 30), "11-07 07:30"),  # The second of two.
        (date(2027, 11, 7), time(23, 59), "11-08 05:59"),
    ],
)
def test_a_due_time_follows_the_clocks_on_its_own_day(day, at, utc):
    moment = school_time.moment_of(day, at, ZoneInfo("America/Chicago"))
    assert f"{datetime.fromtimestamp(moment, UTC):%m-%d %H:%M}" == utc
