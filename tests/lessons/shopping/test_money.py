"""Paying with pieces, and the marks that it makes."""

import pytest

from quizapp.lessons.interface import Role
from quizapp.lessons.shopping.wallet import Pieces
from tests.lessons.refusals import refused
from tests.lessons.shopping.street import TOYS, Street


def at_the_till(item, **settings):
    return Street(**settings).land_on(TOYS).do("buy", item)


@pytest.mark.parametrize(
    ("item", "handed", "verdict"),
    [
        ("ball", "50", "right"),
        ("ball", "100", "right"),
        ("ball", "50 50", "wrong"),
        ("ball", "50 100", "wrong"),
        ("kite", "100", "right"),
        ("kite", "50 50", "right"),
        ("kite", "50", "wrong"),
        ("kite", "50 100", "wrong"),
        ("kite", "100 100", "wrong"),
    ],
)
def test_a_first_try_is_right_when_it_is_enough_and_no_piece_is_spare(item, handed, verdict):
    (mark,) = at_the_till(item).do("pay", handed).marks
    assert (mark.seat, mark.given, mark.verdict) == (0, handed, verdict)


def test_too_much_still_buys_the_item_and_the_change_comes_back():
    street = at_the_till("ball").do("pay", "50 50 50 50 100")
    assert (street.me.basket, street.me.wallet) == (("ball",), Pieces(5, 3))


def test_too_little_gets_another_try_in_private_and_no_second_mark():
    street = at_the_till("kite")
    log = street.view(Role.PROJECTOR).beats
    street.do("pay", "50").do("pay", "50")
    assert (street.me.wallet.total, street.me.basket) == (600, ())
    assert list(street.offers(0)) == ["pay", "back"]
    assert street.view(0).feedback is None
    assert street.view(Role.PROJECTOR).beats == log
    assert street.do("pay", "50 50").me.basket == ("kite",)
    assert [mark.verdict for mark in street.marks] == ["wrong"]


@pytest.mark.parametrize("item", ["kite", "ball"])
def test_putting_an_item_back_after_too_little_makes_no_second_mark(item):
    street = at_the_till("kite").do("pay", "50").do("back").do("buy", "ball").do("back")
    street.do("buy", item).do("pay", "100")
    assert street.me.basket == (item,)
    assert [(mark.given, mark.verdict) for mark in street.marks] == [("50", "wrong")]
    assert not street.view(0).feedback.right


def test_the_next_turns_payment_is_a_new_mark():
    street = at_the_till("kite").do("pay", "50").do("back").do("pass")
    street.land_on(TOYS).do("buy", "kite").do("pay", "100")
    assert [mark.verdict for mark in street.marks] == ["wrong", "right"]


def test_a_second_try_is_never_called_right():
    street = at_the_till("kite").do("pay", "50").do("pay", "50 50")
    assert not street.view(0).feedback.right


@pytest.mark.parametrize("handed", ["100 100 100", "50 " * 8 + "50", "25 25", "-50", "5000"])
def test_money_that_is_not_in_the_wallet_is_refused_with_no_mark(handed):
    street = at_the_till("kite")
    with refused("not_your_money"):
        street.do("pay", handed)
    with refused("pick_money"):
        street.do("pay", "")
    assert street.marks == []


def test_an_item_can_be_put_back_before_paying_and_parking_money_can_be_spent():
    street = Street().land_on(TOYS, wallet=Pieces(bills=1)).do("buy", "ball").do("back")
    assert street.do("buy", "kite").do("pay", "100").me.wallet.total == 0


@pytest.mark.parametrize("right", [True, False])
def test_how_much_is_left_is_a_mark_that_holds_nobody_up_and_changes_no_money(right):
    street = at_the_till("kite", left_questions=True).do("pay", "100")
    question = street.question(0)
    assert (question.answer, len(set(question.choices))) == ("500", 4)
    assert street.waiting_for == (1,)
    before = street.game
    street.answer(0, right)
    assert street.game == before
    assert street.marks[-1].verdict == ("right" if right else "wrong")
    assert at_the_till("kite").do("pay", "100").question(0) is None


def test_with_nothing_left_there_are_still_four_choices_and_none_below_zero():
    street = Street(left_questions=True).land_on(TOYS, wallet=Pieces(1))
    choices = street.do("buy", "ball").do("pay", "50").question(0).choices
    assert sorted(map(int, choices)) == [0, 50, 100, 150]


def test_a_child_who_takes_a_bots_seat_is_not_shown_its_result():
    street = at_the_till("kite")
    street.bots = frozenset({0})
    assert street.do("pay", "100").view(0).feedback is None
    assert at_the_till("kite").do("pay", "100").view(0).feedback.right


def test_the_log_reads_the_same_however_much_was_handed_over():
    exact, too_much = (at_the_till("ball").do("pay", handed) for handed in ("50", "50 100 100"))
    assert exact.view(1).beats == too_much.view(1).beats
    assert too_much.view(0).feedback.given == "50 100 100"
    assert too_much.view(1).feedback is None
