"""Growth compares like with like, and a family is never shown a fall."""

import pytest

from quizapp.core.purposes import Purpose
from quizapp.lessons.map_test.sheet import Column
from tests.support.graded import AVA, BEN, CAL, FIVE, Graded
from tests.support.pdfs import pages_of

SOUTH = "TX OK LA AR NM"
TEN = f"{FIVE} {SOUTH}"


@pytest.fixture
def graded(app, room):
    return Graded(app, room)


@pytest.fixture
def pre_test(graded):
    return graded.test(TEN, Purpose.PRE_TEST)


def all_but(postals):
    return lambda question: question.postal not in postals.split()


def growth(graded):
    """By name: the points before, the points now, and what both are out of."""
    return {row[0]: row[5:] for row in graded.export("growth.csv")[1:]}


def test_in_the_middle_of_a_unit_only_what_has_been_tested_again_is_compared(graded, pre_test):
    graded.paper(pre_test, AVA, all_but("OH TX OK LA"))
    assert "The pre-test is in" in graded.teacher.read(f"{graded.room.url}/growth").text
    week = graded.test(FIVE, columns=tuple(Column))
    graded.paper(week, AVA, lambda question: question.postal == "WI")
    graded.paper(week, BEN)
    graded.paper(graded.test(SOUTH, Purpose.REVIEW), AVA)
    nothing = ["", "", ""]
    assert growth(graded) == {
        AVA: ["2", "8", "10"],
        BEN: nothing,
        CAL: nothing,
        "Whole class": ["2", "8", "10"],
    }
    text = graded.teacher.read(f"{graded.room.url}/growth").text
    expected = "From 20% to 80%", "1 student, on the 5 states", "Midwest 20% 80% +60"
    assert [words for words in expected if words not in text] == []
    assert "abbreviations" not in text


@pytest.mark.slow
def test_the_latest_test_of_each_state_stands_with_its_retake(graded, pre_test):
    graded.paper(pre_test, AVA, all_but(""))
    graded.paper(graded.test(FIVE), AVA)
    final = graded.test(TEN)
    graded.paper(final, AVA, all_but("TX"))
    assert growth(graded)[AVA] == ["0", "2", "20"]
    graded.paper(graded.retake(final, AVA), AVA, all_but("OH IN"))
    assert growth(graded)[AVA] == ["0", "6", "20"]


@pytest.mark.slow
def test_a_test_before_the_pre_test_is_no_growth(graded):
    graded.paper(graded.test(FIVE), AVA)
    graded.paper(graded.test(TEN, Purpose.PRE_TEST), AVA, all_but(""))
    graded.paper(graded.test(SOUTH), AVA, all_but("TX"))
    assert growth(graded)[AVA] == ["0", "2", "10"]


def test_a_total_alone_is_compared_only_with_the_same_states_and_skills(graded, pre_test):
    graded.total(pre_test, AVA, 3)
    graded.paper(pre_test, BEN, all_but("OH TX OK"))
    week = graded.test(FIVE)
    graded.paper(week, AVA)
    graded.total(week, BEN, 7.5)
    assert [growth(graded)[name] for name in (AVA, BEN)] == [["", "", ""], ["2", "7.5", "10"]]
    graded.total(graded.test(SOUTH), AVA, 6)
    assert growth(graded)[AVA] == ["3", "16", "20"]
    graded.total(graded.test(TEN, columns=tuple(Column)), AVA, 30)
    assert growth(graded)[AVA] == ["3", "16", "20"]


@pytest.mark.slow
def test_a_child_with_fewer_states_is_compared_on_those_that_they_had(graded):
    graded.fewer_states(AVA)
    graded.paper(graded.test(TEN, Purpose.PRE_TEST, seed="same"), AVA, all_but(""))
    graded.paper(graded.test(TEN, seed="same"), AVA, wrong={1})
    assert growth(graded)[AVA] == ["0", "9", "10"]


@pytest.mark.slow
def test_a_family_is_told_of_a_rise_or_a_high_score_kept_and_never_of_a_fall(graded, pre_test):
    test = graded.test(TEN)
    for name, before, after in [(AVA, 4, 15), (BEN, 19, 18), (CAL, 8, 6)]:
        graded.paper(pre_test, name, wrong=range(before + 1, 21))
        graded.paper(test, name, wrong=range(after + 1, 21))
    ava, ben, cal = pages_of(graded.teacher.get(f"{graded.room.url}/reports.pdf").content)
    assert all(words in ava for words in ("Pre-test 4 of 20", "Now 15 of 20", "11 more right"))
    assert ("and still does" in ben, "19 of 20" in ben) == (True, False)
    assert ("Growth" in cal, "8 of 20" in cal) == (False, False)
    sheet = graded.teacher.get(f"{graded.room.url}/growth.pdf").content
    wall, private = pages_of(sheet)
    assert b"pdfuaid" in sheet
    assert ("52%" in wall, "65%" in wall, "Ava" in wall) == (True, True, False)
    assert f"{AVA} 20% 75% +55 20" in private


@pytest.mark.slow
def test_totals_on_the_same_states_are_compared_as_percents_if_nothing_closer_is_known(
    graded, pre_test
):
    graded.total(pre_test, AVA, 4)
    graded.total(graded.test(f"{TEN} ME"), AVA, 22)
    assert growth(graded)[AVA] == ["", "", ""]
    graded.total(graded.test(TEN, columns=tuple(Column)), AVA, 27)
    assert growth(graded)[AVA] == ["4", "18", "20"]
    report = pages_of(graded.teacher.get(f"{graded.room.url}/reports.pdf").content)[0]
    assert all(words in report for words in ("20% Pre-test", "90% Now", "Up since the pre-test"))
    assert "18 of 20" not in report
