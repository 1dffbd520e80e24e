"""A session's name, date and purpose, and where each of them shows."""

from datetime import date, timedelta

import pytest

from quizapp.core.purposes import Purpose
from tests.support.client import went_on
from tests.support.graded import AVA, BEN, CAL, Graded, problem


@pytest.fixture
def graded(app, room):
    return Graded(app, room)


@pytest.fixture
def two(graded):
    """Ava has 4 of 10 on the first, and 9 on the second."""
    first, second = graded.test(name="First"), graded.test(name="Second")
    graded.paper(first, AVA, wrong=range(1, 7))
    graded.paper(second, AVA, wrong={1})
    return first, second


def test_a_purpose_sets_whether_it_counts_and_the_switch_overrides_it(graded, two):
    first, _ = two
    assert graded.book()[AVA][0] == "65% 13/20"
    graded.edit(first, purpose="pre_test")
    assert graded.book()[AVA][0] == "90% 9/10"
    assert graded.headings()[1].endswith("Pre-test")
    assert graded.export("csv")[-1] == ["Purpose", *[""] * 4, *["Pre-test"] * 2, *["Test"] * 2]
    graded.teacher.post(f"/teacher/sessions/{first}/counts", allowed="yes")
    graded.edit(first, name="Renamed")
    assert graded.book()[AVA][0] == "65% 13/20"
    graded.edit(first, purpose="review")
    assert graded.book()[AVA][0] == "90% 9/10"


@pytest.mark.slow
def test_order_and_date_ranges_follow_the_teachers_date(graded, two):
    graded.edit(two[1], name="Moved <b>", day="2020-03-06")
    assert [heading.split()[0] for heading in graded.headings()] == ["First", "Moved"]
    assert graded.book("from=2020-03-06&to=2020-03-06")[AVA] == ["90% 9/10", "9/10"]
    assert graded.book("from=2020-03-07")[AVA] == ["40% 4/10", "4/10"]
    for page in (graded.room.url, f"/teacher/students/{graded.ids[AVA]}"):
        assert "Moved <b>, March 6, 2020" in graded.teacher.read(page).text


@pytest.mark.parametrize("layout", ["csv", "canvas", "canvas-percent", "moodle"])
@pytest.mark.slow
def test_an_edit_changes_an_exports_headings_only_if_names_are_asked_for(graded, two, layout):
    before = graded.export(layout)[0]
    graded.edit(two[0], name="=Lakes", day="2020-03-06")
    assert graded.export(layout)[0] == before
    assert f"'=Lakes 2020-03-06 #{two[0]}" in "|".join(graded.export(f"{layout}?headings=names")[0])


def test_a_session_joins_an_earlier_test_and_can_leave_it_again(graded, two):
    first, second = two
    graded.edit(second, purpose="retake", retake_of=first, day="2030-01-01")
    assert graded.book("to=2029-01-01")[AVA] == ["90% 9/10", "9/10 retaken"]
    graded.edit(first, rule="average")
    assert graded.book()[AVA] == ["65% 6.5/10", "6.5/10 retaken"]
    assert graded.book()[BEN][1] == "Not entered"
    graded.teacher.post(f"/teacher/sessions/{second}/counts", allowed="no")
    assert graded.book()[AVA][0] == "\N{EN DASH}"
    graded.edit(second, purpose="test")
    assert graded.book()[AVA] == ["90% 9/10", "9/10", "4/10"]


@pytest.mark.slow
def test_a_retake_of_a_retake_joins_the_test_and_brings_its_own_retakes(graded, two):
    first, second = two
    third = graded.test("TX OK")
    graded.paper(third, AVA, wrong={1})
    graded.paper(graded.retake(third, AVA), AVA)
    graded.edit(second, purpose="retake", retake_of=first)
    went_on(graded.edit(third, purpose="retake", retake_of=second))
    assert graded.book()[AVA] == ["100% 10/10", "4/4 retaken"]


@pytest.mark.slow
def test_bad_edits_are_explained_and_change_nothing(app, graded, two, storage):
    first, second = two
    other = graded.test("TX")
    part = graded.retake(first, AVA)
    elsewhere = Graded(app, graded.teacher.make_class(CAL, called="Room 9")).test()
    retake = {"name": "Typed", "purpose": "retake"}
    with storage.unchanged():
        for session, changes, words in [
            (second, retake | {"retake_of": second}, "retake of itself"),
            (first, retake | {"retake_of": part}, "retake of itself"),
            (first, retake | {"retake_of": second}, "made after this one"),
            (second, retake | {"retake_of": elsewhere}, "not in this class"),
            (second, retake | {"retake_of": 999999}, "has been deleted"),
            (second, retake | {"retake_of": "9" * 30}, "has been deleted"),
            (first, retake, "Choose the test"),
            (part, retake | {"retake_of": other}, "only a test with its questions"),
            (part, {"name": "Typed", "purpose": "test"}, "cannot be a test by itself"),
            (first, {"name": "Typed", "day": "0026-10-09"}, "Check its year"),
            (first, {"name": "Typed", "day": ""}, "Pick a date"),
            (first, {"name": "Typed" * 20}, "80"),
        ]:
            refused = graded.edit(session, **changes)
            assert words in problem(refused)
            assert 'value="Typed' in refused.text


def test_a_test_whose_day_has_not_come_is_listed_and_has_no_column(graded, two):
    friday = graded.test(name="Friday", held_on=date.today() + timedelta(days=3))  # noqa: DTZ011
    assert len(graded.headings()) == 2
    assert "Coming up Each gets its column on its day. Friday" in graded.page().text
    assert len(graded.export("canvas")[0]) == 7
    graded.paper(friday, BEN)
    assert graded.book()[BEN] == ["100% 10/10", "10/10", "Not entered", "Not entered"]


@pytest.mark.slow
def test_a_child_outside_the_audience_is_not_absent_and_weights_are_shown(graded, two):
    small = graded.test("TX OK NM AZ UT CO KS NE WY MT", audience={graded.ids[BEN]: ()})
    graded.test(purpose=Purpose.REVIEW)
    graded.total(small, BEN, 12.5)
    assert [cells[2] for cells in graded.book().values()] == [
        "Not assigned",
        "12.5/20",
        "Not assigned",
    ]
    shares = [small.text for small in graded.page().all("thead")[0].all("small")]
    assert shares == ["weight 50%", "weight 25%", "weight 25%"]


@pytest.mark.slow
def test_a_test_that_is_moved_before_it_is_given_stays_closed_to_devices(graded):
    test = graded.test()
    graded.edit(test, day="2099-03-06")
    with graded.opened(test) as (session, _):
        assert (str(session.day), session.never_open, session.past_due) == (
            "2099-03-06",
            True,
            False,
        )
