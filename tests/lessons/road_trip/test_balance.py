"""Seeded simulations of whole trips. `figures.py` measures the same things over more of them."""

from dataclasses import replace
from statistics import fmean

import pytest

from tests.lessons.road_trip.children import (
    AVERAGE,
    NOT_LEARNING,
    SLOW_READER,
    STRONG,
    STRUGGLER,
    play,
)
from tests.lessons.road_trip.figures import (
    COMING_AND_GOING,
    NORTHEAST,
    SETS,
    against_average,
    mixed,
    race,
    shares_of_goal,
    speed,
    wins,
)

pytestmark = pytest.mark.slow


def test_r8_a_team_of_two_and_a_team_of_eight_have_even_chances():
    small, _ = wins(lambda seed: mixed((2, 8), seed), 120, minutes=2, states=NORTHEAST)
    assert 0.4 < small < 0.6


def test_r8_children_who_come_late_leave_or_never_answer_leave_their_team_its_chance():
    assert 0.35 < against_average(COMING_AND_GOING, 80) < 0.65


@pytest.mark.parametrize("guesses", ["always", "unknown"])
def test_r6_guessing_loses_to_thinking(guesses):
    assert against_average([replace(AVERAGE, guesses=guesses)] * 3, 10) < 0.15


@pytest.mark.parametrize("child", [STRONG, AVERAGE, STRUGGLER], ids=["strong", "average", "weak"])
def test_r5_missing_on_purpose_slows_the_truck(child):
    honest, half, every = (
        speed(replace(child, throws=share), 8, states=NORTHEAST) for share in (0, 0.5, 1)
    )
    assert honest - 0.02 > half > every


def test_r5_a_struggler_who_improves_adds_about_as_much_as_a_strong_child():
    strong, improving, stuck = (speed(child, 10) for child in (STRONG, STRUGGLER, NOT_LEARNING))
    assert improving > 0.9 * strong
    assert stuck < 0.7 * improving


def test_r7_a_slow_reader_drives_about_as_fast_as_anybody():
    slow, usual = (speed(child, 12, states=NORTHEAST) for child in (SLOW_READER, AVERAGE))
    assert slow > 0.93 * usual


def test_r10_a_team_that_knows_the_map_usually_wins():
    assert against_average([replace(AVERAGE, map_sense=1)] * 3, 30) > 0.7


def test_r13_trucks_stop_about_twice_a_minute_and_the_home_stretch_can_change_the_winner():
    by_set = [[race(seed, states=s, minutes=4) for seed in range(4)] for s in SETS.values()]
    for races in by_set:
        assert 18 < fmean(gap for gap, _ in races) < 50
    assert 0.2 < fmean(overtaken for races in by_set for _, overtaken in races) < 0.8


@pytest.mark.parametrize("map_sense", [0, 0.4])
@pytest.mark.parametrize(("size", "minutes"), [(24, 3), (4, 12)])
def test_r18_the_goal_is_a_close_thing_for_any_class_and_minutes(size, minutes, map_sense):
    ends = shares_of_goal(size, minutes, 8, map_sense)
    assert fmean(abs(end - 1) for end in ends) < 0.1
    assert any(end >= 1 for end in ends)


def test_r18_no_tailwind_carries_a_class_that_learns_nothing_to_its_goal():
    for seed in range(3):
        trip = play([[NOT_LEARNING] * 4], seed, states=NORTHEAST).trip
        assert trip.trucks[0].stars < trip.target
