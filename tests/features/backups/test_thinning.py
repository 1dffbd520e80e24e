"""Which daily copies are kept."""

from datetime import date, timedelta
from random import Random

import pytest

from quizapp.features.backups.thinning import days_to_keep


def march(*days):
    """In 2027, when the first is a Monday."""
    return {date(2027, 3, day) for day in days}


@pytest.mark.parametrize(
    ("made", "today", "kept"),
    [
        ((), 1, ()),
        (range(1, 16), 15, (8, 13, 14, 15)),
        (range(1, 22), 21, (8, 15, 19, 20, 21)),
        ((1, 2, 3, 4, 30), 30, (3, 4, 30)),
        (range(1, 6), 31, (1, 3, 4, 5)),
        ((1, 2, 3, 4, 5, 28, 29, 30, 31), 5, (1, 3, 4, 5, 28, 29, 30, 31)),
    ],
    ids=["none", "Monday", "Sunday", "after a break", "no new copy", "a wrong clock"],
)
def test_the_last_three_stay_with_the_first_of_this_week_and_of_last(made, today, kept):
    assert days_to_keep(march(*made), date(2027, 3, today)) == march(*kept)


@pytest.mark.parametrize("chance", [1, 0.7, 0.3, 0.05])
def test_however_often_the_app_runs_an_old_copy_is_one_of_the_last_three(chance):
    rng, made, kept = Random(50), [], set()
    for today in (date(2027, 3, 1) + timedelta(n) for n in range(400) if rng.random() < chance):
        made.append(today)
        kept = days_to_keep(kept | {today}, today)
        assert kept == days_to_keep(made, today)  # Nothing went that would be wanted later.
        assert kept >= set(made[-3:])
        assert len(kept) <= 5
        assert all((today - day).days < 14 for day in kept - set(made[-3:]))
