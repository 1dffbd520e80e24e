"""What each student is given of a map test, and that printing fixes it."""

import pytest

from quizapp.core import rosters
from quizapp.core.database import write_transaction
from quizapp.core.names import Name
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import operations
from quizapp.features.merging import operations as merging
from quizapp.lessons.map_test.sheet import Column, Options, Spelling
from quizapp.live.details import Details
from quizapp.live.self_paced import handouts
from quizapp.live.self_paced.terms import sheet_of, terms_of
from tests.support.fixtures.operations import *  # noqa: F403

SIX = ("OH", "IN", "IL", "MI", "WI", "MN")


@pytest.fixture
def test(school_class):
    return operations.make(school_class, SIX)


def accommodate(student, **needs):
    with write_transaction():
        for name, value in needs.items():
            setattr(student, name, value)


def versions(test):
    return "".join(given.version for given in handouts.given_to_each(test).values())


def test_accommodations_decide_what_a_student_is_given(test, ava, jose):
    accommodate(ava, fewer_states=True, word_bank=True)
    hers, his = handouts.given_to(test, ava), handouts.given_to(test, jose)
    assert (len(hers.items), list(hers.bank)) == (9, [Column.STATE, Column.CAPITAL])
    assert (len(his.items), his.bank) == (18, {})


def test_a_printed_paper_outlasts_changes_to_the_class_and_the_student(test, school_class, ava):
    assert versions(test) == "ABA"
    accommodate(ava, fewer_states=True, language="es")
    for _ in range(2):
        handouts.record(test, school_class.students)
    printed = handouts.given_to_each(test)
    rosters.add_student(school_class, Name("Al", "Aaron"))
    accommodate(ava, fewer_states=False, language="en")
    assert handouts.given_to_each(test).items() > printed.items()

    handouts.renew(test, ava)
    renewed = handouts.given_to(test, ava)
    assert (len(renewed.items), renewed.language) == (18, "en")
    assert renewed.version == printed[ava.id].version


def test_a_retake_keeps_the_items_and_asks_only_the_misses(test, ava):
    details = Details(purpose=Purpose.RETAKE, retake_of_id=test.id, audience={ava.id: (2, 7)})
    retake = operations.make_again(test, details)
    assert terms_of(retake).quiz.questions == terms_of(test).quiz.questions
    (given,) = handouts.given_to_each(retake).values()
    assert sorted(cell.item for row in given.rows for cell in row.cells) == [2, 7]


def test_a_new_test_has_the_columns_and_spelling_of_the_last(school_class):
    operations.make(school_class, SIX, Options((Column.CAPITAL,), Spelling.HALF, word_bank=True))
    assert sheet_of(operations.make(school_class, SIX)).options == Options(
        (Column.CAPITAL,), Spelling.HALF, word_bank=False
    )


def test_a_merge_keeps_one_paper_for_each_test(test, school_class, ava, jose):
    only_his = operations.make(school_class, SIX)
    accommodate(jose, word_bank=True, fewer_states=True)
    handouts.record(test, [ava, jose])
    handouts.record(only_his, [jose])
    merging.merge(ava, jose)
    assert (ava.word_bank, ava.fewer_states) == (True, True)
    assert [len(handouts.given_to(each, ava).items) for each in (test, only_his)] == [18, 9]
