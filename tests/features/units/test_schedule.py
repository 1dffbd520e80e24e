"""The ready-made plans, their dates, and what is planned for each day."""

from datetime import date, timedelta
from random import Random

import pytest

from quizapp.core import units
from quizapp.core.models import SchoolClass, UnitStep
from quizapp.core.unit_plans import PLANS
from quizapp.features.units import activities, schedule
from quizapp.features.units.forms import Row
from quizapp.geography import states

MONDAY = date(2027, 1, 4)


def day(offset):
    return MONDAY + timedelta(offset)


def class_with(*steps):
    rows = [
        UnitStep(id=n, name=f"Step {n}", postals=postals, first_day=day(first), last_day=day(last))
        for n, (postals, first, last) in enumerate(steps, 1)
    ]
    return SchoolClass(unit_steps=rows)


@pytest.mark.parametrize(
    ("key", "sizes"),
    [("five", [11, 12, 12, 4, 11]), ("census", [9, 16, 12, 13]), ("tens", [10] * 5)],
)
def test_a_plan_teaches_each_state_once_and_ends_with_all_of_them(key, sizes):
    *weeks, last = PLANS[key].steps.values()
    assert list(map(len, weeks)) == sizes
    assert sorted(sum(weeks, ())) == sorted(last) == sorted(states())


@pytest.mark.parametrize(("start", "test"), [(0, 4), (2, 4), (3, 11), (4, 11), (5, 11), (6, 11)])
def test_tests_are_on_fridays_with_at_least_two_days_to_learn(start, test):
    first, *rest = schedule.from_plan(PLANS["five"], day(start), MONDAY)
    assert (first.first_day, first.last_day) == (day(start), day(test))
    assert [(s.first_day, s.last_day) for s in rest] == [
        (day(test + 3 + 7 * week), day(test + 7 + 7 * week)) for week in range(5)
    ]


def test_sliding_keeps_a_unit_valid_and_the_class_in_its_step():
    rng = Random(14)
    for _ in range(100):
        steps = schedule.from_plan(PLANS["tens"], day(rng.randrange(7)), MONDAY)
        index, today = rng.randrange(len(steps)), day(rng.randrange(-7, 50))
        slid = schedule.checked(schedule.slid(steps, index, today), today)
        moved = [(new.last_day - old.last_day).days for old, new in zip(steps, slid, strict=True)]
        assert moved == [0] * index + [7] * (len(steps) - index)
        assert (slid[index].first_day <= today) == (steps[index].first_day <= today)


@pytest.mark.parametrize(
    ("offset", "step_id"), [(-9, 1), (0, 1), (5, 1), (20, 1), (21, 2), (25, 2), (26, None)]
)
def test_a_step_lasts_until_the_next_begins(offset, step_id):
    found = units.current_step(class_with(("TX", 0, 4), ("OH", 21, 25)), day(offset))
    assert (found and found.id) == step_id


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        (0, 4, "teach practice board-game review test"),
        (2, 4, "teach review test"),
        (3, 4, "teach test"),
        (4, 4, "test"),
        (3, 10, "teach practice practice board-game review test"),
    ],
)
def test_each_school_day_has_an_activity(first, last, expected):
    school_class = class_with(("TX", first, last))
    plans = (activities.planned(school_class, day(offset)) for offset in range(-3, 15))
    assert [plan[1] for plan in plans if plan] == expected.split()


def test_a_week_of_review_makes_no_region():
    steps = ("TX OK", 0, 4), ("OH IN", 7, 11), ("TX OK OH IN ME", 14, 18)
    regions = units.regions(class_with(*steps))
    assert [region.states for region in regions] == [("TX", "OK"), ("OH", "IN"), ("ME",)]


@pytest.mark.parametrize(
    "typed",
    [
        "WV VA NC",
        "wv, va; nc, WV",
        "West Virginia, Virginia, and North Carolina.",
        "west  virginia virginia\nnorth carolina",
    ],
)
def test_states_are_read_as_a_textbook_lists_them(typed):
    assert Row("", "East", typed, "2027-01-04", "2027-01-08").read(1).states == ("WV", "VA", "NC")
