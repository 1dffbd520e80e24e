"""Choosing what the packet is about."""

import pytest

from quizapp.core import formats, units
from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from tests.support.markup import page_of
from tests.support.pdfs import pages_of
from tests.support.unit_steps import give_unit


def printed(room, **query):
    return pages_of(room.teacher.get(f"{room.url}/packet.pdf", params=query).content)


def test_the_letter_is_this_weeks_and_has_its_last_day(app, room):
    give_unit(app, room.id)
    with app.app_context():
        day = formats.day(units.current_step(db.session.get(SchoolClass, room.id)).last_day, "full")
    english, spanish = printed(room, part="letter")
    assert f"Test: {day}" in english
    assert ("14 U.S. states" in english, "Maryland (MD)" in english) == (True, True)
    assert spanish.startswith("Sureste")


@pytest.mark.slow
def test_another_steps_games_draw_on_the_weeks_before_it(app, room):
    step = give_unit(app, room.id, {"First": "ME NH VT MA RI CT NY", "Second": "TX"}, now=0)[1]
    calls = printed(room, step=step, part="bingo")[0]
    assert all(name in calls for name in ("Second", "Austin", "Montpelier"))
    assert "borrows" not in calls


@pytest.mark.slow
def test_a_class_with_no_unit_prints_a_region_or_a_saved_set_with_its_own_date(room, teacher):
    teacher.submit("/teacher/sets", name="Four Corners", states=["UT", "CO", "AZ", "NM"])
    options = teacher.read(f"{room.url}/packet").all("option")
    saved = next(option["value"] for option in options if option.text == "Four Corners")
    assert "Our test is on:" in printed(room, states="southwest", part="letter")[0]
    letter = printed(room, states=saved, part="letter", test_day="2027-03-05")[0]
    assert all(words in letter for words in ("Four Corners", "Friday, March 5, 2027", "(UT)"))


@pytest.mark.slow
def test_a_childs_accommodations_add_their_study_guide_but_not_their_name(room, teacher):
    url = f"/teacher/students/{room.ids()['Ava Bell']}/accommodations"
    teacher.submit(url, language="es", larger_text="y")
    pages = printed(room, states="southwest")
    assert "Study guide, Spanish, large print 5\u20138 1" in pages[0]
    assert "Ava" not in " ".join(pages)


def test_the_page_opens_on_the_step_that_was_asked_for(app, room, teacher):
    first, second, _ = give_unit(app, room.id)
    for query, step in (("", second), (f"?step={first}", first)):
        chosen = teacher.read(f"{room.url}/packet{query}").all("option", having="selected")
        assert [option["value"] for option in chosen] == [f"step-{step}"]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("packet?step=999", "no longer there"),
        ("packet.pdf?step=%00", "no longer there"),
        ("packet.pdf?states=set-999", "no longer there"),
        ("packet.pdf?states=west&test_day=2027-02-30", "not a date"),
    ],
)
def test_a_bad_choice_says_what_is_wrong_and_offers_the_page(room, teacher, url, message):
    response = teacher.get(f"{room.url}/{url}")
    assert (response.status_code, message in page_of(response).text) == (400, True)
    assert "Print the whole packet" in page_of(response).text


@pytest.mark.parametrize("query", ["part=poster", "sides=3", "paper=legal"])
def test_a_choice_that_was_not_offered_is_refused(room, teacher, query):
    assert teacher.get(f"{room.url}/packet.pdf?{query}").status_code == 400


def test_another_classs_step_is_refused(app, room, teacher):
    step = give_unit(app, room.id)[0]
    other = teacher.make_class(called="Room 13")
    assert teacher.get(f"{other.url}/packet.pdf?step={step}").status_code == 400
