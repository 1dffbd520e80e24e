"""Rules Q1 to Q4, C1 and C3."""

from collections import Counter

import pytest

from quizapp.geography import states
from quizapp.lessons.clues import Fact
from quizapp.lessons.interface import AnswerMode, Role, Skill, Verdict, ranked
from tests.lessons.quiz.table import CAPITALS, STATE_QUIZ, Table
from tests.lessons.refusals import refused

both_quizzes = pytest.mark.parametrize("key", [STATE_QUIZ, CAPITALS])
every_way = pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])


def test_q1_the_quizmaster_asks_which_state_a_fact_belongs_to():
    (question,) = Table(STATE_QUIZ, states=("OK",), facts=(Fact.NICKNAME,)).quiz.questions
    assert (question.values, question.answer) == (("Sooner State",), "Oklahoma")


def test_q1_the_quizmaster_does_not_answer():
    table = Table(STATE_QUIZ)
    table.teacher("next")
    with refused("stale"):
        table.answer(Role.TEACHER, table.question.answer)


def test_q1_a_player_cannot_run_the_quiz():
    table = Table(STATE_QUIZ)
    table.teacher("next")
    with refused("stale"):
        table.send(0, "open-1", "reveal")


@pytest.mark.parametrize("seats", [0, 1, 200])
def test_q1_any_number_play(seats):
    table = Table(STATE_QUIZ, seats=seats)
    assert len(table.round(right=range(seats)).marks) == seats
    assert table.view(Role.TEACHER).reviews[0].right == seats


@both_quizzes
@every_way
def test_q2_no_state_comes_up_twice(key, way):
    questions = Table(key, count=50, way=way).quiz.questions
    assert sorted(question.postal for question in questions) == sorted(states())


@both_quizzes
@pytest.mark.parametrize("count", [1, 17, 50])
def test_q2_the_teacher_sets_the_number_of_questions(key, count):
    assert len(Table(key, count=count).quiz.questions) == count


@pytest.mark.parametrize("count", [-1, 0, 51])
def test_q2_a_number_outside_1_to_50_is_refused(count):
    with refused("question_count"):
        Table(count=count)


@both_quizzes
def test_q2_a_small_set_of_states_shortens_the_quiz_and_the_teacher_is_told(key):
    table = Table(key, states=("OH", "TX", "OH"), count=10)
    assert sorted(question.postal for question in table.quiz.questions) == ["OH", "TX"]
    assert table.view(Role.TEACHER).fewer_than_asked
    assert not Table(key, count=10).view(Role.TEACHER).fewer_than_asked


def test_q2_each_player_has_one_answer_to_each_question():
    table = Table(seats=1)
    table.teacher("next")
    table.right(0, 0, 0)
    assert len(table.teacher("reveal").marks) == 1
    assert table.points == {0: 1}


def test_only_the_chosen_kinds_of_fact_come_up_and_about_equally_often():
    table = Table(STATE_QUIZ, facts=(Fact.NICKNAME, Fact.PRODUCTS, Fact.POSITION), count=30)
    codes = Counter(question.code for question in table.quiz.questions)
    assert codes == {"nickname": 10, "products": 10, "position": 10}


@both_quizzes
@every_way
def test_q3_everyone_who_is_right_collects_the_card(key, way):
    table = Table(key, way=way)
    table.round(right=[2, 0], wrong=[1])
    card = (table.question.postal,)
    assert [table.view(seat).cards for seat in range(3)] == [card, (), card]


def test_q3_in_a_race_the_first_right_answer_wins_the_only_card():
    table = Table(race=True)
    table.round(wrong=[1], right=[2, 0])
    assert table.points == {0: 0, 1: 0, 2: 1}


@pytest.mark.parametrize("race", [False, True])
def test_q3_marks_are_the_same_either_way(race):
    table = Table(race=race)
    table.round(wrong=[1], right=[2, 0])
    assert table.verdicts() == {0: Verdict.RIGHT, 1: Verdict.WRONG, 2: Verdict.RIGHT}


@pytest.mark.parametrize("race", [False, True])
def test_q3_a_card_that_nobody_wins_is_set_aside(race):
    table = Table(race=race)
    table.round(wrong=[0, 1])
    table.round(right=[0])
    assert [table.view(seat).cards for seat in range(3)] == [(table.question.postal,), (), ()]


def places(table):
    return [(standing.seat, standing.place) for standing in ranked(table.points)]


def test_q4_most_cards_wins_even_against_more_right_answers():
    table = Table(STATE_QUIZ, seats=2, race=True)
    table.round(right=[1, 0])
    table.round(right=[1, 0])
    table.round(right=[0])
    assert (table.view(0).right, table.view(1).right) == (3, 2)
    assert places(table) == [(1, 1), (0, 2)]


def test_q4_ties_share_the_place():
    table = Table(STATE_QUIZ)
    table.round(right=[1, 2])
    assert places(table) == [(1, 1), (2, 1), (0, 3)]


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.TYPED])
def test_c1_a_state_is_called_and_the_answer_is_its_capital(way):
    asked = {(q.values, q.answer, q.way) for q in Table(count=50, way=way).quiz.questions}
    assert asked == {((state.name,), state.capital, way) for state in states().values()}


def test_c1_on_the_map_the_capital_is_called_unless_it_names_its_state():
    questions = Table(count=50, way=AnswerMode.MAP).quiz.questions
    assert {q.postal for q in questions if q.way is not AnswerMode.MAP} == {"IN", "OK"}
    assert all(
        q.values == (states()[q.postal].capital,) for q in questions if q.way is AnswerMode.MAP
    )
    assert {question.skill for question in questions} == {Skill.CAPITAL}


def test_c3_most_right_answers_wins_and_ties_share_the_place():
    table = Table(seats=4)
    table.round(right=[0, 1, 3], wrong=[2])
    table.round(right=[3])
    assert places(table) == [(3, 1), (0, 2), (1, 2), (2, 4)]
