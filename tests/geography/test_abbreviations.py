"""Postal abbreviations: exact grading, and wrong choices that are worth offering."""

from random import Random

import pytest

from quizapp.geography import states
from quizapp.lessons import asking
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds.registry import ABBREVIATED, ABBREVIATION, KINDS


def ask(code, postal, way=AnswerMode.TYPED, seed=0):
    return asking.ask(KINDS[code], states()[postal], way, Random(seed))


@pytest.mark.parametrize("typed", ["MI", "mi", "Mi.", "M.I.", " m. i. "])
def test_case_and_periods_do_not_matter(typed):
    judged = asking.judge(ask(ABBREVIATION, "MI"), typed, spelling_counts=True)
    assert (judged.right, judged.misspelt) == (True, False)


@pytest.mark.parametrize("typed", ["MN", "IM", "M", "MIC", "Mich.", "Michigan", "MI MN", "M1"])
def test_no_slip_is_forgiven(typed):
    judged = asking.judge(ask(ABBREVIATION, "MI"), typed)
    assert (judged.right, judged.misspelt) == (False, False)


def test_repeating_the_abbreviation_does_not_name_its_state():
    for postal, state in states().items():
        question = ask(ABBREVIATED, postal)
        for echo in (postal, postal.lower(), ".".join(postal) + ".", f"It is {postal}"):
            assert not asking.judge(question, echo).right, echo
        assert asking.judge(question, f"{state.name}, {postal}").right


@pytest.mark.parametrize("typed", ["Michigen", "michigen MI", "It is Michigan"])
def test_the_states_name_is_forgiven_as_it_is_elsewhere(typed):
    assert asking.judge(ask(ABBREVIATED, "MI"), typed).right


def test_the_first_letter_never_gives_the_right_choice_away():
    for postal in states():
        choices = ask(ABBREVIATION, postal, AnswerMode.CHOICE).choices
        assert [(choice[0], len(choice)) for choice in choices] == [(postal[0], 2)] * 4


@pytest.mark.parametrize(
    ("code", "postal", "choices"),
    [
        (ABBREVIATION, "MS", {"MS", "MI", "MN", "MO"}),
        (ABBREVIATION, "AK", {"AK", "AL", "AR", "AZ"}),
        (ABBREVIATION, "TX", {"TX", "TN", "TE", "TS"}),
        (ABBREVIATED, "MI", {"Michigan", "Minnesota", "Mississippi", "Missouri"}),
    ],
)
def test_the_wrong_choices_are_those_that_the_name_could_be_shortened_to(code, postal, choices):
    offered = (ask(code, postal, AnswerMode.CHOICE, seed).choices for seed in range(20))
    assert set().union(*offered) == choices
