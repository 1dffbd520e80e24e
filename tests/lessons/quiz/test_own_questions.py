"""A teacher's own questions, mixed into a quiz."""

import pytest

from quizapp.geography.grading import grade_text
from quizapp.lessons.interface import Skill, Verdict, Way
from quizapp.lessons.quiz.written import Written
from tests.lessons.quiz.table import CAPITALS, STATE_QUIZ, Table

CANYON = Written("Which state, unlike Utah, has the Grand Canyon?", "Arizona")
LAKE = Written("Which lake is the largest?", "Superior", wrong=("Erie", "Huron"))
RIVER = Written("Which river carved it?", "Colorado River", also=("Colorado",))
OWN = (CANYON, LAKE, RIVER)


def only(written, **settings):
    table = Table(own=(written,), only_own=True, **settings)
    table.teacher("next")
    return table


@pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
def test_every_other_question_is_the_teachers_while_they_last(key):
    quiz = Table(key, own=OWN, count=8).quiz
    assert [q.code.startswith("own") for q in quiz.questions] == [True, False] * 3 + [False] * 2
    assert quiz.settings.own == ()


@pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
def test_q2_an_own_question_uses_up_its_state(key):
    again = Written("Where is Tucson?", "Arizona")
    questions = Table(key, own=(CANYON, again), states=("AZ", "NM")).quiz.questions
    assert [question.postal for question in questions] == ["AZ", "NM"]


@pytest.mark.parametrize("way", [Way.CHOICE, Way.MAP, Way.TYPED])
def test_one_about_a_state_is_answered_like_the_rest(way):
    table = only(CANYON, way=way)
    assert (table.question.way, table.question.skill) == (way, Skill.FACTS)
    assert "Utah" not in table.question.choices
    table.right(0)
    table.wrong(1)
    table.teacher("reveal")
    assert table.verdicts() == {0: Verdict.RIGHT, 1: Verdict.WRONG, 2: Verdict.UNANSWERED}


def test_a_choice_and_a_text_keep_their_own_way_and_win_a_card():
    assert sorted(only(LAKE, way=Way.MAP).question.choices) == ["Erie", "Huron", "Superior"]
    table = only(RIVER, way=Way.MAP)
    for seat, text in enumerate(["colorado", "Coloradoo river", "Snake River"]):
        table.answer(seat, text)
    table.teacher("reveal")
    assert table.points == {0: 1, 1: 1, 2: 0}


@pytest.mark.parametrize(
    ("answer", "typed", "accepted", "exact"),
    [
        ("Gateway Arch", "gateway  arch!", True, True),
        ("Gateway Arch", "Gatway Arch", True, False),
        ("North Pole", "South Pole", False, False),
        ("corn", "coin", False, False),
        ("Boston", "Bolton", False, False),
        ("1,776", "1776", True, True),
        ("17760", "17761", False, False),
        ("1.5", "15", False, False),
        ("-80", "80", False, False),
        ("I-95", "i 95", True, True),
    ],
)
def test_typed_text_forgives_a_slip_but_no_other_word_place_or_number(
    answer, typed, accepted, exact
):
    grade = grade_text([answer], typed)
    assert (grade.accepted, grade.exact) == (accepted, exact)
