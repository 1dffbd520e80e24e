"""Which columns lead the gradebook, and how much each weighs."""

import pytest

from quizapp.core.purposes import Purpose
from tests.support.client import went_on
from tests.support.graded import AVA, BEN, CAL, Graded
from tests.support.pdfs import pages_of
from tests.support.unit_steps import give_unit


@pytest.fixture
def graded(app, room):
    """Ava has 1/2 and 9/10, Ben only 3/6 of the 10, and Cal only the review."""
    graded = Graded(app, room)
    graded.fewer_states(BEN)
    short, long = graded.test("OH", name="Short"), graded.test(name="Long")
    review = graded.test(purpose=Purpose.REVIEW, name="Review")
    for test, name, points in ((short, AVA, 1), (long, AVA, 9), (long, BEN, 3), (review, CAL, 2)):
        graded.total(test, name, points)
    return graded


def weigh(room, equal, **more):
    went_on(room.teacher.post(f"{room.url}/gradebook/weights", allowed=equal, **more))


def standing(graded):
    weights = [small.text for small in graded.page().all("thead")[0].all("small")]
    return [graded.book()[name][0] for name in (AVA, BEN)], weights


def test_equal_weights_give_the_mean_of_the_percents_until_they_are_turned_off(graded, room):
    by_points = ["83% 10/12", "50% 5/10"], ["weight 83%", "weight 17%"]
    assert standing(graded) == by_points
    weigh(room, "yes")
    assert standing(graded) == (["70%", "50%"], ["weight 50%", "weight 50%"])
    heading, _, ava, *_ = graded.export("csv")
    assert (heading[3], ava[2:5]) == ("Sum of percents", ["70", "140", "200"])
    weigh(room, "no")
    assert standing(graded) == by_points


@pytest.mark.slow
def test_a_report_has_the_same_average_and_explains_a_scaled_test(graded, room):
    weigh(room, "yes")
    ava, ben, _ = pages_of(room.teacher.get(f"{room.url}/reports.pdf").content)
    assert all(words in ava for words in ("70%", "Each test counts the same", "9 of 10"))
    assert ["another length" in page for page in (ava, ben)] == [False, True]


def test_weights_change_only_in_the_sections_that_are_checked(app, room):
    rooms = [room, *(room.teacher.make_class(AVA, called=name) for name in "BC")]
    weigh(room, "yes", sections=rooms[1].id)
    books = [Graded(app, each) for each in rooms]
    for book in books:
        book.total(book.test(), AVA, 5)
    assert [book.book()[AVA][0] for book in books] == ["50%", "50%", "50% 5/10"]


def test_what_counts_leads_only_in_a_class_with_a_unit(app, graded, room):
    def order():
        return [heading.split()[0] for heading in graded.headings()]

    assert order() == ["Review", "Long", "Short"]
    give_unit(app, room.id)
    assert order() == ["Long", "Short", "Review"]
    assert graded.book()[AVA][1:] == ["9/10", "1/2", "Not entered"]
    assert standing(graded)[1] == ["weight 83%", "weight 17%"]
