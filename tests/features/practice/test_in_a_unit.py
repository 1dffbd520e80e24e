"""Practice follows the class's unit."""

import json
from datetime import date, timedelta

import pytest

from quizapp.core import clock, units
from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.features.practice import syllabus
from quizapp.geography import states
from quizapp.live.details import Details
from tests.support import practice
from tests.support.device_tests import DeviceTest
from tests.support.learner import NO_UNIT
from tests.support.unit_steps import TEXTBOOK, give_unit


@pytest.fixture
def ava(room, steady):
    return room.sign_in("Ava Bell")


def syllabus_of(app, room):
    with app.app_context():
        return syllabus.of_class(db.session.get_one(SchoolClass, room.id))


def test_a_card_is_of_this_week_and_names_the_classs_own_region(app, room, ava):
    give_unit(app, room.id)
    assert "Maryland" in ava.read("/student/").of_class("home__start")[0].text
    seat = practice.start(ava)
    assert "Southeast Meet Maryland!" in seat.text
    assert "Its abbreviation is MD" in seat.text


@pytest.mark.slow
def test_the_end_of_a_round_counts_this_weeks_states_and_maps_the_abbreviations(app, room, ava):
    give_unit(app, room.id, now=2)
    assert ava.read("/student/").all(having="data-other-shades") == []
    ending = ava.read(practice.give_up(practice.start(ava)))
    assert "This week: <b>Big</b> {{ sky }}" in ending.of_class("my-week")[0].text
    assert "You have met them all!" in ending.of_class("my-week")[0].text
    (switch,) = ava.read("/student/").all(having="data-other-shades")
    shades = json.loads(switch["data-other-shades"])
    assert {postal for postal, shade in shades.items() if shade["step"]} == {"ID", "MT", "WY"}


@pytest.mark.slow
def test_a_round_outlives_a_change_to_the_unit_and_resumes_only_for_the_same_states(app, room, ava):
    give_unit(app, room.id)
    seat = practice.start(ava)
    seat.play("next")
    give_unit(app, room.id, {"Dixie": TEXTBOOK["Southeast"]}, now=0)
    assert practice.start(ava).url == seat.url
    give_unit(app, room.id, now=0)
    seat.play("answer", "Maryland")
    assert "Right!" in seat.text
    assert "Keep practicing" not in ava.read("/student/").text
    assert "Meet Maine!" in practice.start(ava).text
    assert "Maryland" in ava.read("/student/").of_class("shade-list")[0].all("dd")[0].text


def test_the_syllabus_has_every_state_once_with_the_units_first(app, room):
    assert syllabus_of(app, room) == NO_UNIT
    give_unit(app, room.id)
    found = syllabus_of(app, room)
    assert [" ".join(group) for group in found.groups[:3]] == list(TEXTBOOK.values())
    assert sorted(postal for group in found.groups for postal in group) == sorted(states())
    assert (len(found.week.states), len(found.week.earlier)) == (14, 6)
    give_unit(app, room.id, now=4)
    over = syllabus_of(app, room).week
    assert (len(over.states), len(over.earlier)) == (0, 23)


@pytest.mark.parametrize(("day", "left"), [(5, 4), (7, 4), (10, 1), (11, 0)])
def test_the_days_before_the_test_are_school_days(app, room, monkeypatch, day, left):
    monkeypatch.setattr(syllabus.units, "today", lambda _class: date(2026, 9, 8))
    give_unit(app, room.id, now=0)  # From Monday the 7th to Friday the 11th.
    monkeypatch.setattr(syllabus.units, "today", lambda _class: date(2026, 9, day))
    assert syllabus_of(app, room).week.days_left == left


@pytest.mark.slow
def test_the_home_page_says_when_the_test_is_until_it_is_taken_or_past(app, room):
    step_id = give_unit(app, room.id)[1]
    with app.app_context():
        today = units.today(db.session.get_one(SchoolClass, room.id))

    def told(days, name="Ava Bell"):
        with clock.shifted(days * 24 * 3600):
            return room.sign_in(name).read("/student/").of_class("my-week")[0].text

    assert f"Your test is on {today + timedelta(3):%A}." in told(0)
    test = DeviceTest(app, room, details=Details(purpose=Purpose.TEST, step_id=step_id))
    test.change(lambda made: setattr(made, "held_on", today + timedelta(1)))
    test.take(room.sign_in("Ben Cho"), {})
    assert "Your test" not in told(0, "Ben Cho")
    assert "Your test is tomorrow." in told(0)
    assert "Your test is today." in told(1)
    assert "Your test" not in told(2)
