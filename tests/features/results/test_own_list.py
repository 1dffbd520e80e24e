"""A student's list of results: the latest at home, and all of them on a page of their own."""

import pytest

from quizapp.features.student_home import views
from tests.support.graded import AVA, Graded

pytestmark = pytest.mark.slow


@pytest.fixture
def graded(app, room, monkeypatch):
    monkeypatch.setattr(views, "_RESULTS_AT_HOME", 2)
    return Graded(app, room)


def given(graded, name, **paper):
    test = graded.test(name=name)
    graded.paper(test, AVA, **paper)
    return test


def listed(student, url):
    """Return each test's grade by its name, and whether the page leads to more."""
    page = student.read(url)
    entries = (each for found in page.of_class("list") for each in found.all("li"))
    grades = {
        entry.all("a")[0].text.partition(",")[0]: entry.all("strong")[0].text
        for entry in entries
        if entry.all("strong")
    }
    return grades, "/student/results" in [link["href"] for link in page.all("a")]


def test_home_has_the_latest_results_and_leads_to_the_rest(graded, room):
    ava = room.sign_in(AVA)
    assert "will show up here" in ava.read("/student/results").text
    given(graded, "First", wrong={1}), given(graded, "Second")
    assert listed(ava, "/student/") == ({"First": "9 of 10", "Second": "10 of 10"}, False)
    given(graded, "Third", wrong={1, 2})
    latest = {"Second": "10 of 10", "Third": "8 of 10"}
    assert listed(ava, "/student/") == (latest, True)
    assert listed(ava, "/student/results")[0] == {"First": "9 of 10", **latest}


def test_a_late_retake_brings_its_old_test_home_with_their_one_grade(graded, room):
    first = given(graded, "First", wrong={1})
    given(graded, "Second"), given(graded, "Third")
    graded.paper(graded.retake(first, AVA, asks="whole", rule="best"), AVA, wrong={1, 2, 3})
    assert listed(room.sign_in(AVA), "/student/") == (
        {"First": "9 of 10", "Third": "10 of 10"},
        True,
    )
