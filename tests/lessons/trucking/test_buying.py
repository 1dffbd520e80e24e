"""T12 to T16: taking on a disc, its destination and the capital."""

import pytest

from quizapp.lessons.interface import AnswerMode, Verdict
from quizapp.lessons.trucking.state import Cargo, Disc, Stage
from tests.lessons.refusals import refused
from tests.lessons.trucking.positions import cotton, haggling, loaded, position, truck


def test_t12_an_empty_truck_on_an_opponents_disc_must_choose_a_product_and_spin_the_dial():
    road = position(truck("FL"), truck("OR"), discs={"GA": 1}).spin(1).drive("GA")
    assert list(road.offers(0)) == ["product"]
    with refused("not_offered"):
        road.pick("Oranges")
    assert list(road.pick("Tobacco").offers(0)) == ["dial"]


def test_t12_the_buy_price_goes_to_the_discs_owner_and_the_disc_to_the_truck():
    road = haggling(price=600)
    road.move(2, "accept")
    assert road.money == [4400, 5000, 5600]
    assert road.cargo(0) == Cargo(2, "Peanuts", "peanuts", "GA", "KS", 600_00)
    assert road.game.discs == (Disc(0, "ME"),)


@pytest.mark.parametrize("action", ["accept", "again"])
def test_t13_only_the_seller_accepts_or_demands_another_spin(action):
    road = haggling()
    assert (road.waiting_for, list(road.offers(2))) == ((2,), ["accept", "again"])
    for seat in (0, 1):
        with refused("not_your_turn"):
            road.move(seat, action)


@pytest.mark.parametrize("second", [200, 700])
def test_t13_the_second_price_binds_both_even_when_it_is_lower(second):
    road = haggling(price=400).dial(2, "again", second)
    assert road.money == [5000 - second, 5000, 5000 + second]
    assert (road.turn, road.offers(2)) == ((0, Stage.CAPITAL), {})


def test_t14_a_player_cannot_fetch_their_own_disc_while_an_opponents_is_on_the_board():
    road = position(truck("FL"), truck("OR"), discs={"GA": 0, "HI": 1}).spin(1).drive("GA")
    assert (road.cargo(0), road.turn) == (None, (1, Stage.SPIN))


@pytest.mark.parametrize(
    "other",
    [truck("OR"), truck("OR", cotton(1, "TX")), truck("OR", cotton(1, "TX"), broken=True)],
    ids=["all sold", "one carried", "one stranded"],
)
def test_t14_with_no_opponents_disc_on_the_board_their_own_is_free_and_t15_follows(other):
    road = position(truck("FL"), other, discs={"GA": 0}).spin(1).drive("GA")
    road.move(0, "take", "disc")
    road.pick("Peanuts")
    assert road.money == [5000, 5000]
    assert road.cargo(0) == Cargo(0, "Peanuts", "peanuts", "GA", "KS", 0)
    assert road.question(0).answer == "Topeka"


def test_t14_a_player_need_not_fetch_their_own_disc():
    road = position(truck("FL"), truck("OR"), discs={"GA": 0}).spin(1).drive("GA")
    road.move(0, "wait")
    assert (road.game.discs, road.turn) == ((Disc(0, "GA"),), (1, Stage.SPIN))


def test_t15_the_top_card_names_the_destination_and_stays_with_the_carrier():
    road = haggling(top="VT")
    deck = road.game.deck
    road.move(2, "accept")
    assert (road.cargo(0).destination, road.game.deck) == ("VT", deck[1:])


def test_t16_capitals_vanish_from_every_screen_in_the_move_that_shows_the_destination():
    road = haggling()
    assert all(view.game.capitals and not view.game.trucks[0].cargo for view in road.views())
    road.move(2, "accept")
    assert all(view.game.trucks[0].cargo and not view.game.capitals for view in road.views())
    road.answer(0)
    assert all(view.game.capitals["KS"] == "Topeka" for view in road.views())


def test_t16_by_the_book_only_the_carrier_is_asked_the_destinations_capital():
    road = loaded()
    assert road.question(0).values == ("Kansas",)
    assert (road.question(1), road.question(2), road.waiting_for) == (None, None, (0,))


def test_t16_a_right_answer_earns_one_step_and_then_the_turn_ends():
    road = loaded()
    road.say(0, "Topeka")
    assert road.offers(0)["drive"] == ("AL", "FL", "NC", "SC", "TN")
    road.drive("TN")
    assert (road.game.trucks[0].at, road.turn) == ("TN", (1, Stage.SPIN))


def test_t16_the_step_may_be_declined():
    road = loaded()
    road.answer(0)
    road.move(0, "wait")
    assert (road.game.trucks[0].at, road.turn) == ("GA", (1, Stage.SPIN))


def test_t16_after_one_wrong_try_the_truck_stays_and_the_turn_ends():
    road = loaded()
    road.answer(0, right=False)
    assert [offer.action for offer in road.view(0).prompt.offers] == ["wait"]
    road.move(0, "wait")
    assert (road.game.trucks[0].at, road.turn) == ("GA", (1, Stage.SPIN))
    assert road.question(0) is None
    assert [(mark.seat, mark.verdict) for mark in road.marks] == [(0, Verdict.WRONG)]


def test_t16_a_step_that_reaches_the_destination_sells_at_once():
    road = loaded(top="FL")
    road.say(0, "Tallahassee")
    assert road.drive("FL").turn == (0, Stage.SELL)


@pytest.mark.parametrize(("typed", "stage"), [(" topeka ", Stage.STEP), ("Wichita", Stage.STAY)])
def test_t16_the_capital_may_be_typed_and_a_blank_does_not_use_up_the_try(typed, stage):
    road = loaded(way=AnswerMode.TYPED)
    with refused("answer_empty"):
        road.say(0, " ")
    road.say(0, typed)
    assert road.turn == (0, stage)
