"""Q5 for particular kinds of fact, checked against the atlas. Every kind has the contract test."""

from functools import cache

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.kinds.registry import kinds_of
from tests.lessons.quiz.table import STATE_QUIZ, Table
from tests.lessons.refusals import refused

BY_NAME = {state.name: state for state in states().values()}
IN_THE_ATLAS = [
    "nickname",
    "capital",
    "products",
    "neighbours",
    "statehood",
    "largest_city",
    "symbols",
]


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


@pytest.mark.parametrize("fact", [*IN_THE_ATLAS, "position", "outline"])
def test_the_deals_that_are_checked_here_hold_every_clue_and_most_states(fact):
    every_clue = {
        (p, kind.code, clue.values)
        for kind in kinds_of([fact])
        for p in states()
        for clue in kind.clues[p]
    }
    assert {(q.postal, q.code, q.values) for q in dealt(fact)} == every_clue
    assert len({question.postal for question in dealt(fact)}) >= 35


@pytest.mark.parametrize("fact", IN_THE_ATLAS)
def test_q5_a_clue_is_true_of_exactly_one_state(fact):
    for question in {(q.code, q.values): q for q in dealt(fact)}.values():
        assert [p for p, s in states().items() if is_true_of(s, question)] == [question.postal]


@pytest.mark.parametrize(
    ("postal", "fact"),
    [
        ("VA", "symbols"),  # The cardinal, and the dogwood twice over.
        ("IA", "symbols"),  # A plain "Oak".
        ("IN", "capital"),
        ("ME", "largest_city"),  # Oregon has a Portland too.
        ("NY", "largest_city"),
        ("ND", "statehood"),  # The Dakotas joined on one day.
        ("WV", "neighbours"),
        ("HI", "neighbours"),
        ("CO", "outline"),
    ],
)
def test_q5_a_quiz_with_no_fair_question_is_refused(postal, fact):
    with refused("no_questions"):
        Table(STATE_QUIZ, states=(postal,), facts=(fact,))


def test_q5_california_is_asked_by_its_redwood_and_not_by_its_poppy_or_quail():
    assert [clue.values for kind in kinds_of(["symbols"]) for clue in kind.clues["CA"]] == [
        ("Redwood",)
    ]


@pytest.mark.parametrize("fact", IN_THE_ATLAS)
def test_q5_no_wrong_choice_is_also_true(fact):
    for question in dealt(fact):
        assert not [c for c in wrong_choices(question) if is_true_of(BY_NAME[c], question)]


def test_q5_no_wrong_choice_makes_any_of_the_products_shown():
    for question in dealt("products"):
        made = {p.name for choice in wrong_choices(question) for p in BY_NAME[choice].products}
        assert made.isdisjoint(question.values), question


def test_q5_no_wrong_choice_touches_all_the_neighbours_named():
    for question in dealt("neighbours"):
        named = {BY_NAME[name].postal for name in question.values}
        assert not [c for c in wrong_choices(question) if named <= set(BY_NAME[c].neighbours)]


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_q5_a_product_question_shows_all_four_and_is_multiple_choice_only(way):
    questions = dealt("products", way)
    assert {(q.way, len(q.values), len(q.choices)) for q in questions} == {
        (AnswerMode.CHOICE, 4, 4)
    }


@pytest.mark.parametrize("way", [AnswerMode.MAP, AnswerMode.TYPED])
@pytest.mark.parametrize(
    "fact", [*(f for f in IN_THE_ATLAS if f != "products"), "position", "outline"]
)
def test_other_questions_are_answered_in_the_way_that_the_teacher_chose(fact, way):
    assert {(question.way, question.choices) for question in dealt(fact, way)} == {(way, ())}


def test_q5_a_state_is_not_marked_on_the_map_where_it_is_to_be_clicked():
    table = Table(STATE_QUIZ, states=("OH",), facts=("position",), way=AnswerMode.MAP)
    table.teacher("next")
    shown = table.view(0).stage.question
    assert (shown.code, shown.values, shown.marked) == ("find", ("Ohio",), None)


def test_q5_a_capital_has_three_wrong_choices_and_one_is_a_big_city_of_its_state():
    for seed in range(10):
        for question in Table(seed=seed, count=50).quiz.questions:
            assert len(question.choices) == 4
            assert len(set(wrong_choices(question))) == 3
            assert states()[question.postal].other_cities[0] in question.choices


def test_the_answer_is_in_each_position_about_equally_often():
    positions = [q.choices.index(q.answer) for q in dealt("nickname")]
    assert all(0.2 < positions.count(place) / len(positions) < 0.3 for place in range(4))


def test_wrong_choices_come_from_the_states_being_studied():
    studied = ("AK", "FL", "OH", "TX")
    table = Table(STATE_QUIZ, states=studied, facts=("position",))
    assert {BY_NAME[c].postal for q in table.quiz.questions for c in q.choices} == set(studied)
