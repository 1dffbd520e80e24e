"""Judging a teacher's own questions in a quiz: accepted numbers, and fewer choices."""

from dataclasses import replace

import pytest

from quizapp.lessons import asking
from quizapp.lessons.interface import Accommodations, MatchState, Verdict
from quizapp.lessons.quiz import judging, tally
from quizapp.lessons.quiz.written import Written
from tests.lessons.quiz.table import Table


def answered(written, *typed):
    table = Table(own=(written,), only_own=True, seats=len(typed))
    table.teacher("next")
    for seat, text in enumerate(typed):
        table.answer(seat, text)
    table.teacher("reveal")
    return table


def right_seats(table):
    found = judging.verdicts(table.state, 1, table.quiz.rulings[1])
    return {seat for seat, verdict in found.items() if verdict is Verdict.RIGHT}


def test_accepting_a_number_accepts_no_other():
    table = answered(Written("How many?", "4"), "5", "5.0", "-5", "\u22125", ".5")
    assert sorted(typed.count for typed in tally.typed_answers(table.state, 1)) == [1, 2, 2]
    table.review(1, "accept", "5")
    assert right_seats(table) == {0, 1}


def test_a_number_accepted_in_an_older_snapshot_stays_accepted_until_it_is_undone():
    table = answered(Written("How many?", "4"), "1.5", "7")
    ruling = replace(table.quiz.rulings[1], accepted=("15",))
    table.state = MatchState(replace(table.quiz, rulings={1: ruling}), table.state.seats)
    table.state = table.lesson.forget(table.state, 1).after(table.state)
    assert right_seats(table) == {0}
    (typed,) = tally.typed_answers(table.state, 1)
    assert typed.accepted
    table.review(1, "unaccept", typed.key)
    assert right_seats(table) == set()


def test_the_words_of_the_question_reach_the_grading():
    table = answered(Written("How many states are there?", "50"), "fifty states", "50 stars")
    assert right_seats(table) == {0}


@pytest.mark.parametrize(
    ("answer", "wrong", "kept"),
    [
        ("Erie", ("All of the above", "Mead", "None of the above"), {"Erie", "Mead"}),
        ("None of the above", ("Mead", "All of the above"), {"Mead", "None of the above"}),
        ("All of the above", ("Erie", "Huron"), {"Erie", "Huron", "All of the above"}),
        ("Ambos", ("Erie", "Huron"), {"Erie", "Huron", "Ambos"}),
    ],
)
def test_fewer_choices_leave_exactly_one_that_is_true(answer, wrong, kept):
    for seed in range(10):
        table = Table(own=(Written("Which?", answer, wrong),), only_own=True, seed=seed)
        asked = asking.as_asked(table.quiz.questions[0], Accommodations(fewer_choices=True))
        assert set(asked.choices) == kept
