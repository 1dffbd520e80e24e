"""Q5, over every state and every kind of fact, checked against the atlas."""

from functools import cache

import pytest

from quizapp.geography import grade_capital, grade_state, states
from quizapp.lessons.clues import Fact, clues
from quizapp.lessons.interface import AnswerMode
from tests.lessons.quiz.table import STATE_QUIZ, Table
from tests.lessons.refusals import refused

BY_NAME = {state.name: state for state in states().values()}
WORDED_FACTS = [fact for fact in Fact if fact not in (Fact.POSITION, Fact.OUTLINE)]


def is_true_of(state, clue):
    """Read generously: a state whose tree is "Oak" can claim any oak."""
    match clue.code:
        case "nickname":
            return clue.values[0] in (state.nickname, *state.other_nicknames)
        case "products":
            return set(clue.values) == {product.name for product in state.products}
        case "neighbours":
            return set(clue.values) == {states()[postal].name for postal in state.neighbours}
        case "statehood":
            return clue.values[1] == state.statehood_date.isoformat()
    own, said = (f" {text.lower()} " for text in (getattr(state, clue.code), clue.values[0]))
    return own in said or said in own


@cache
def dealt(fact, way=AnswerMode.CHOICE):
    """Several deals of all 50 cards, so that every clue comes up, with many wrong choices."""
    seeds = range(20 if way is AnswerMode.CHOICE else 1)
    tables = (Table(STATE_QUIZ, seed=seed, facts=(fact,), count=50, way=way) for seed in seeds)
    return [question for table in tables for question in table.quiz.questions]


def wrong_choices(question):
    return [choice for choice in question.choices if choice != question.answer]


@pytest.mark.parametrize("fact", Fact)
def test_the_deals_that_are_checked_here_hold_every_clue_and_most_states(fact):
    every_clue = {(p, clue.code, clue.values) for p in states() for clue in clues(p, fact)}
    assert {(q.postal, q.code, q.values) for q in dealt(fact)} == every_clue
    assert len({question.postal for question in dealt(fact)}) >= 35


@pytest.mark.parametrize("fact", WORDED_FACTS)
def test_q5_a_clue_is_true_of_exactly_one_state(fact):
    for postal in states():
        for clue in clues(postal, fact):
            assert [p for p, state in states().items() if is_true_of(state, clue)] == [postal]


@pytest.mark.parametrize("fact", Fact)
def test_q5_a_clue_never_contains_its_answer(fact):
    for question in dealt(fact):
        telling_word = question.answer.split()[-1].lower()
        assert telling_word not in " ".join(question.values).lower(), question


@pytest.mark.parametrize(
    ("postal", "fact"),
    [
        ("VA", Fact.SYMBOLS),  # The cardinal, and the dogwood twice over.
        ("IA", Fact.SYMBOLS),  # A plain "Oak".
        ("IN", Fact.CAPITAL),
        ("ME", Fact.LARGEST_CITY),  # Oregon has a Portland too.
        ("NY", Fact.LARGEST_CITY),
        ("ND", Fact.STATEHOOD),  # The Dakotas joined on one day.
        ("WV", Fact.NEIGHBOURS),
        ("HI", Fact.NEIGHBOURS),
        ("CO", Fact.OUTLINE),
    ],
)
def test_q5_a_quiz_with_no_fair_question_is_refused(postal, fact):
    with refused("no_questions"):
        Table(STATE_QUIZ, states=(postal,), facts=(fact,))


def test_q5_california_is_asked_by_its_redwood_and_not_by_its_poppy_or_quail():
    assert [clue.values for clue in clues("CA", Fact.SYMBOLS)] == [("Redwood",)]


@pytest.mark.parametrize("fact", Fact)
def test_q5_there_are_four_different_choices_and_one_is_the_answer(fact):
    for question in dealt(fact):
        assert question.answer == states()[question.postal].name
        assert len(question.choices) == 4
        assert len(set(wrong_choices(question))) == 3


@pytest.mark.parametrize("fact", WORDED_FACTS)
def test_q5_no_wrong_choice_is_also_true(fact):
    for question in dealt(fact):
        assert not [c for c in wrong_choices(question) if is_true_of(BY_NAME[c], question)]


def test_q5_no_wrong_choice_makes_any_of_the_products_shown():
    for question in dealt(Fact.PRODUCTS):
        made = {p.name for choice in wrong_choices(question) for p in BY_NAME[choice].products}
        assert made.isdisjoint(question.values), question


def test_q5_no_wrong_choice_touches_all_the_neighbours_named():
    for question in dealt(Fact.NEIGHBOURS):
        named = {BY_NAME[name].postal for name in question.values}
        assert not [c for c in wrong_choices(question) if named <= set(BY_NAME[c].neighbours)]


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_q5_a_product_question_shows_all_four_and_is_multiple_choice_only(way):
    questions = dealt(Fact.PRODUCTS, way)
    assert {(q.way, len(q.values), len(q.choices)) for q in questions} == {
        (AnswerMode.CHOICE, 4, 4)
    }


@pytest.mark.parametrize("way", [AnswerMode.MAP, AnswerMode.TYPED])
@pytest.mark.parametrize("fact", [fact for fact in Fact if fact is not Fact.PRODUCTS])
def test_other_questions_are_answered_in_the_way_that_the_teacher_chose(fact, way):
    assert {(question.way, question.choices) for question in dealt(fact, way)} == {(way, ())}


def test_q5_a_state_is_not_marked_on_the_map_where_it_is_to_be_clicked():
    table = Table(STATE_QUIZ, states=("OH",), facts=(Fact.POSITION,), way=AnswerMode.MAP)
    table.teacher("next")
    shown = table.view(0).stage.question
    assert (shown.code, shown.values, shown.marked) == ("find", ("Ohio",), None)


def test_q5_no_other_state_or_capital_passes_as_a_typed_answer():
    for postal in states():
        assert [p for p, s in states().items() if grade_state(postal, s.name).accepted] == [postal]
        passing = [p for p, s in states().items() if grade_capital(postal, s.capital).accepted]
        assert passing == [postal]


def test_q5_a_capital_has_three_wrong_choices_and_one_is_a_big_city_of_its_state():
    for seed in range(10):
        for question in Table(seed=seed, count=50).quiz.questions:
            assert len(question.choices) == 4
            assert len(set(wrong_choices(question))) == 3
            assert states()[question.postal].other_cities[0] in question.choices


def test_the_answer_is_in_each_position_about_equally_often():
    positions = [q.choices.index(q.answer) for q in dealt(Fact.NICKNAME)]
    assert all(0.2 < positions.count(place) / len(positions) < 0.3 for place in range(4))


def test_wrong_choices_come_from_the_states_being_studied():
    studied = ("AK", "FL", "OH", "TX")
    table = Table(STATE_QUIZ, states=studied, facts=(Fact.POSITION,))
    assert {BY_NAME[c].postal for q in table.quiz.questions for c in q.choices} == set(studied)
