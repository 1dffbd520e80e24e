"""The two teaching options: everyone answers each capital, and the carrier finds the profit."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Event, Move, Skill, Verdict
from quizapp.lessons.trucking.pieces import DIAL
from quizapp.lessons.trucking.selling import profit_question
from quizapp.lessons.trucking.state import Haul, Stage
from tests.lessons.trucking.positions import TEACHING, Road, cotton, delivering, loaded


def sold(paid, price, **settings):
    road = delivering(paid, **settings).dial(0, "dial", price)
    road.move(0, "accept")
    return road


def test_everyone_is_asked_the_capital_and_each_answer_is_a_mark():
    road = loaded(**TEACHING)
    for seat, right in ((2, True), (0, False), (1, True)):
        road.answer(seat, right)
    assert [(mark.seat, mark.verdict) for mark in road.marks] == [
        (2, Verdict.RIGHT),
        (0, Verdict.WRONG),
        (1, Verdict.RIGHT),
    ]
    assert {(m.question.postal, m.question.skill) for m in road.marks} == {("KS", Skill.CAPITAL)}


def test_the_log_is_the_same_whether_or_not_the_carrier_knew_the_capital():
    knew, missed = loaded(), loaded()
    knew.answer(0)
    knew.drive("TN")
    missed.answer(0, right=False)
    missed.move(0, "wait")
    assert knew.events == missed.events


def test_a_carrier_who_missed_is_told_the_answer_even_after_ending_the_turn():
    road = loaded(**TEACHING)
    road.answer(0, right=False)
    road.move(0, "wait")
    for seat in (1, 2):
        road.answer(seat)
    assert road.view(0).feedback.answer == "Topeka"


@pytest.mark.parametrize(
    "old",
    [
        [Event("waits", (0, "GA"))],
        [Event("free_step", (0,)), Event("drove", (0, "GA", "TN"))],
        [Event("free_step", (0,)), Event("fact", ("KS",)), Event("drove", (0, "GA", "TN"))],
    ],
)
def test_a_saved_log_does_not_show_who_missed_a_capital(old):
    road = loaded()
    before, table = road.view(1).beats, road.table
    saved = replace(table, log=(*table.log, *old), logged=table.logged + len(old))
    road.state = replace(road.state, shared=saved)
    assert road.view(1).beats == before
    assert "drove" in [beat.event.code for beat in before]


def test_a_verdict_goes_when_its_seat_is_asked_the_next_question():
    road = loaded(**TEACHING)
    for seat in (2, 1, 0):
        road.answer(seat, right=False)
    road.move(0, "wait")
    road.game = road.game.with_truck(1, route=("NH",))
    road.spin(1).drive("ME").pick(states()["ME"].products[0].name).dial(1, "dial", 400)
    assert road.view(2).feedback.given
    road.move(0, "accept")
    assert [(bool(v.question), v.feedback) for v in road.views()[:3]] == [(True, None)] * 3


def test_a_bot_is_asked_only_when_it_is_the_carrier():
    assert [asked.seat for asked in loaded(bots={0, 2}, **TEACHING).table.asked] == [0, 1]


@pytest.mark.parametrize("right", [True, False])
def test_another_players_answer_neither_earns_nor_loses_the_step(right):
    road = loaded(**TEACHING)
    before = road.game
    road.answer(1, right)
    assert (road.game, road.waiting_for) == (before, (0,))


def test_only_the_carrier_holds_up_play_and_the_others_may_answer_later():
    road = loaded(**TEACHING)
    road.answer(0)
    road.drive("TN").spin(1)
    road.answer(1)
    assert (road.turn, road.waiting_for) == ((1, Stage.DRIVE), (1,))
    assert road.question(2).answer == "Topeka"


def test_the_capital_is_in_no_view_until_the_last_player_has_answered():
    road = loaded(way=AnswerMode.TYPED, **TEACHING)
    for seat in (0, 1, 2):
        assert "Topeka" not in repr(road.views())
        road.answer(seat, right=False)
    assert [road.view(seat).feedback.answer for seat in (0, 1, 2)] == ["Topeka"] * 3


def test_a_right_answer_is_shown_to_nobody_else():
    road = loaded(way=AnswerMode.TYPED, **TEACHING)
    road.answer(0)
    assert ["Topeka" in repr(view) for view in road.views()] == [True, False, False, False, False]


@pytest.mark.parametrize(
    ("paid", "price", "profit"), [(300, 900, 600), (600, 600, 0), (700, 600, -100)]
)
def test_after_a_sale_the_carrier_alone_works_out_the_profit_or_loss(paid, price, profit):
    road = sold(paid, price, **TEACHING)
    assert (road.question(1), road.waiting_for) == (None, (1,))
    road.say(0, str(profit * 100))
    (mark,) = road.marks
    assert (mark.seat, mark.question.skill, mark.verdict) == (0, Skill.MONEY, Verdict.RIGHT)


def test_by_the_book_no_profit_is_asked():
    assert sold(300, 900).table.asked == ()


def test_a_profit_question_hides_no_capitals():
    assert len(sold(300, 900, **TEACHING).view(0).game.capitals) == 50


def test_every_possible_profit_is_one_of_four_different_choices():
    for paid, price in product(range(0, 800, 100), range(0, DIAL[-1].sell + 1, 100_00)):
        question = profit_question(Haul(cotton(1, "GA", paid), "GA", price), Random(price))
        assert len(set(question.choices)) == 4
        assert question.answer == str(price - paid * 100)
        assert question.answer in question.choices


def test_the_last_sales_question_is_answered_before_the_game_is_over():
    road = sold(300, 900, discs={}, **TEACHING)
    assert (road.over, road.waiting_for) == (False, (0,))
    road.answer(0, right=False)
    assert (road.over, road.money) == (True, [5900, 5000])


def same_decisions(road, _):
    """They depend on the prompt alone. Any question beside the play is answered wrongly."""
    for asked in road.table.asked:
        question = asked.question
        wrong = next(choice for choice in question.choices if choice != question.answer)
        return Move(asked.seat, asked.prompt, "answer", question.answer if asked.awaited else wrong)
    return road.lesson.bot(road.state, road.waiting_for[0], Random(road.game.turn))


@pytest.mark.parametrize("seed", range(4))
def test_the_options_add_marks_and_change_no_money(seed):
    plain, taught = Road(seed, players=3, discs=2), Road(seed, players=3, discs=2, **TEACHING)
    for road in (plain, taught):
        list(road.play_out(same_decisions))
    assert taught.game.trucks == plain.game.trucks
    assert (len(plain.marks), len(taught.marks)) == (6, 6 * 3 + 6)
