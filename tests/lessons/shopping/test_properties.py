"""What holds after every move of many seeded games."""

import pytest

from quizapp.lessons.registry import GAMES
from quizapp.lessons.shopping.state import ShoppingSettings
from quizapp.lessons.shopping.town import PARK, items, store_of
from quizapp.lessons.table.simulation import simulate
from tests.lessons.shopping.street import Street
from tests.lessons.table.driver import at_random, sensibly
from tests.support.slow import sampled

SIGNS = {"pocket_money": 1, "bought": -1, "parking": -1, "broken_basket": -1}


@pytest.mark.parametrize("choose", [sensibly, at_random])
@pytest.mark.parametrize("players", sampled([3, 2, 4], 3))
@pytest.mark.parametrize("level", [1, 2, 3])
def test_items_and_cents_are_accounted_for_and_games_end(level, players, choose):
    for seed in range(4):
        street = Street(players, seed, level=level, left_questions=True, easy_parking=seed % 2)
        owed = [600] * players
        for _ in street.play_out(choose):
            for event in (event for event in street.events if event.code in SIGNS):
                owed[event.values[0]] += SIGNS[event.code] * event.values[1]
            street.events.clear()
            check(street, owed, level)
        assert street.places[street.game.winner] == 1


def check(street, owed, level):
    shoppers = street.game.shoppers
    held = [item for shopper in shoppers for item in shopper.basket]
    assert sorted([*held, *street.view(0).game.shelves]) == sorted(items())
    assert [shopper.wallet.total for shopper in shoppers] == owed
    for shopper in shoppers:
        assert min(shopper.wallet.coins, shopper.wallet.bills) >= 0
        assert 600 + sum(line.cents for line in shopper.receipt) == shopper.wallet.total
        assert len(set(map(store_of, shopper.basket))) == len(shopper.basket)
        crowd = sum(other.at == shopper.at != PARK for other in shoppers)
        assert crowd <= (1 if level == 3 and street.game.stage != "take" else 2)


@pytest.mark.parametrize(("level", "turns"), sampled([(1, 26), (2, 44), (3, 49)], 3))
def test_sensible_games_are_about_as_long_as_the_rules_say(level, turns):
    summary = simulate(GAMES["shopping"], ShoppingSettings(level=level), games=80, seed=1)
    assert summary.finished == sum(summary.wins_by_seat) == 80
    assert summary.median_turns == pytest.approx(turns, rel=0.15)
