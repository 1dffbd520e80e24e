"""Which daily copies are kept: the last three, and the first of this week and of last week.

So a copy that is not among the last three is under two weeks old.
"""

from collections.abc import Iterable
from datetime import date, timedelta

RECENT_COPIES = 3


def days_to_keep(days: Iterable[date], today: date) -> set[date]:
    """Return those of the copies' days that stay. Weeks count back from the newest copy.

    A copy from the future stays and displaces none, since either clock may be the wrong one.
    """
    kept = set(days)
    past = sorted(day for day in kept if day <= today)
    kept.difference_update(past[:-RECENT_COPIES])
    if past:
        monday = past[-1] - timedelta(days=past[-1].weekday())
        for start in (monday, monday - timedelta(weeks=1)):
            kept.add(next(day for day in past if day >= start))
    return kept
