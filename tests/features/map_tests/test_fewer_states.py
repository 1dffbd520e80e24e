"""A child with fewer states is asked the same ones all through a unit, and is told which."""

from random import Random

import pytest

from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import printing
from quizapp.geography import states
from quizapp.lessons.map_test import sheet as sheets
from quizapp.live.self_paced import handouts
from tests.support.graded import AVA, Graded
from tests.support.pdfs import pages_of
from tests.support.unit_steps import give_unit

WEEKS = {"Gulf": "TX LA MS AL FL", "Lakes": "OH IN MI IL", "Pacific": "OR WA"}
HALVES = [{"TX", "LA", "MS"}, {"IL", "IN"}, {"OR", "WA"}]


@pytest.fixture
def graded(app, room):
    graded = Graded(app, room)
    graded.fewer_states(AVA)
    return graded


def asked(graded, test):
    with graded.opened(test, AVA) as (stored, student):
        return {row.postal for row in handouts.given_to(stored, student).rows}


def test_the_half_does_not_depend_on_the_seed():
    dealt = (sheets.deal(states(), sheets.Options(), Random(seed)) for seed in range(8))
    assert {frozenset(sheet.fewer_states) for sheet in dealt} == {sheets.half_of(states())}


def test_a_pre_test_and_its_retake_ask_the_half_of_each_week(app, room, graded):
    give_unit(app, room.id, WEEKS, now=0)
    assert [asked(graded, graded.test(week)) for week in WEEKS.values()] == HALVES
    whole = graded.test(" ".join(WEEKS.values()), Purpose.PRE_TEST)
    graded.total(whole, AVA, 14)
    assert asked(graded, whole) == asked(graded, graded.retake(whole, AVA)) == set().union(*HALVES)
    assert graded.book()[AVA][-1].startswith("14/14")


@pytest.mark.slow
def test_the_study_guide_and_the_final_have_just_those_states(app, room, graded):
    give_unit(app, room.id, WEEKS, now=0)
    packet = pages_of(room.teacher.get(f"{room.url}/packet.pdf").content)
    whole, guide = (page for page in packet if "Jackson" in page and "Study guide ·" in page)
    assert ["Montgomery" in page for page in (whole, guide)] == [True, False]
    assert ("Austin" in guide, "fewer" in guide) == (True, False)
    assert "Study guide, fewer states" in packet[0]

    final = graded.test(" ".join(states()))
    with graded.opened(final, AVA) as (test, student):
        printing.hand_out(test, "class")
        numbers = {str(row.number) for row in handouts.given_to(test, student).rows}
    pages = pages_of(room.teacher.get(f"/teacher/tests/{final}/test.pdf?part=class").content)
    words = " ".join(page for page in pages if AVA in page).replace("Room 12", "").split()
    assert {*words} & {*map(str, range(1, 51))} == numbers
