"""Dividing a class's days into weeks."""

from datetime import date, timedelta
from random import Random

from quizapp.core.models import SchoolClass, UnitStep
from quizapp.features.practice_log import weeks


def september(day):
    """The 7th is a Monday."""
    return date(2026, 9, 1) + timedelta(day - 1)


def class_with(*spans):
    steps = [UnitStep(first_day=september(a), last_day=september(b)) for a, b in spans]
    return SchoolClass(unit_steps=steps)


def week_of(school_class, day):
    week = weeks.containing(school_class, september(day))
    return week.first.day, week.last.day, week.step and week.step.first_day.day


def test_with_no_unit_a_week_is_monday_to_sunday():
    assert [week_of(class_with(), day) for day in (7, 13, 14)] == [
        (7, 13, None),
        (7, 13, None),
        (14, 20, None),
    ]


def test_a_steps_week_runs_until_the_next_step_and_a_long_step_has_several():
    school_class = class_with((3, 9), (10, 22))
    assert [week_of(school_class, day) for day in (2, 7, 10, 17, 27, 28)] == [
        (31, 2, None),
        (3, 9, 3),
        (10, 16, 10),
        (17, 23, 10),
        (24, 27, 10),
        (28, 4, None),
    ]


def test_every_day_is_in_exactly_one_week():
    rng = Random(0)
    for _ in range(20):
        cuts = sorted(rng.sample(range(40), 6))
        school_class = class_with(*zip(cuts[::2], cuts[1::2], strict=True))
        for day in map(september, range(-10, 55)):
            week = weeks.containing(school_class, day)
            assert day in week.days
            assert len(week.days) <= 7
            assert {weeks.containing(school_class, each) for each in week.days} == {week}
