"""The "fewer choices" accommodation, for each kind of question that the games ask."""

from dataclasses import replace

import pytest

from quizapp.lessons.interface import Accommodations, AnswerMode, Refusal, Verdict
from tests.lessons.shopping.street import TOYS, Street
from tests.lessons.table.driver import sensibly
from tests.lessons.trucking.positions import TEACHING, Road, delivering, loaded


def capital():
    return loaded(**TEACHING)


def profit():
    road = delivering(**TEACHING).dial(0, "dial", 900)
    road.move(0, "accept")
    return road


def money_left():
    return Street(left_questions=True).land_on(TOYS).do("buy", "kite").do("pay", "100")


def helped(driver):
    driver.state = replace(driver.state, accommodations={0: Accommodations(fewer_choices=True)})
    return driver


each_question = pytest.mark.parametrize("position", [capital, profit, money_left])


@each_question
@pytest.mark.parametrize("verdict", [Verdict.RIGHT, Verdict.WRONG])
def test_the_same_two_choices_are_shown_offered_and_marked(position, verdict):
    driver = helped(position())
    shown, answer = driver.view(0).question.choices, driver.question(0).answer
    (wrong,) = set(shown) - {answer}
    assert len(shown) == 2
    assert driver.lesson.prompts(driver.state, 0)[-1].offers[0].values == shown
    driver.say(0, answer if verdict is Verdict.RIGHT else wrong)
    assert (driver.marks[-1].question.choices, driver.marks[-1].verdict) == (shown, verdict)


@each_question
def test_a_choice_keeps_the_position_that_gives_its_color(position):
    every, two = position().view(0).question, helped(position()).view(0).question
    assert every.slots == (0, 1, 2, 3)
    assert tuple(every.choices[slot] for slot in two.slots) == two.choices


@each_question
def test_a_choice_that_was_left_out_is_refused(position):
    driver = helped(position())
    left_out = set(driver.question(0).choices) - set(driver.view(0).question.choices)
    with pytest.raises(Refusal, match="not_offered"):
        driver.say(0, min(left_out))


@each_question
def test_neither_the_snapshot_nor_anybody_elses_view_shows_it(position):
    plain, aided = position(), helped(position())
    assert aided.views()[1:] == plain.views()[1:]
    for driver in (plain, aided):
        driver.answer(0)
    assert (aided.table, aided.views()) == (plain.table, plain.views())


def test_the_rest_of_the_table_is_marked_on_four_choices():
    road = helped(capital())
    for seat in (0, 1, 2):
        road.answer(seat)
    assert [len(mark.question.choices) for mark in road.marks] == [2, 4, 4]


def test_a_typed_capital_stays_typed():
    road = helped(loaded(way=AnswerMode.TYPED))
    road.say(0, "topeeka")
    assert (road.marks[0].question.way, road.marks[0].verdict) == (AnswerMode.TYPED, Verdict.RIGHT)


def test_a_stand_in_answers_from_the_two_choices():
    road = helped(Road(players=2, discs=4, **TEACHING))
    list(road.play_out(sensibly))
    counts = {(mark.seat, len(mark.question.choices)) for mark in road.marks}
    assert counts == {(0, 2), (1, 4)}
