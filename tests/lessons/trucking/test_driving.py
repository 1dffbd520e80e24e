"""T8 to T11: where a truck may stop."""

import pytest

from quizapp.lessons.interface import Event
from quizapp.lessons.trucking.state import Stage
from tests.lessons.refusals import refused
from tests.lessons.trucking.positions import cotton, position, truck


@pytest.mark.parametrize(
    ("spun", "stops"), [(1, "NH"), (2, "MA NH VT"), (3, "CT MA NH NY RI VT")], ids=str
)
def test_t8_a_truck_may_stop_from_one_step_away_up_to_the_number_spun(spun, stops):
    road = position(truck("ME"), truck("OR"), discs={"GA": 1}).spin(spun)
    assert road.offers(0) == {"drive": tuple(stops.split())}


def test_t8_a_truck_drives_through_touching_states_and_then_its_turn_ends():
    road = position(truck("ME"), truck("OR"), discs={"GA": 1}).spin(6).drive("RI")
    assert road.game.trucks[0].route == ("ME", "NH", "MA", "RI")
    assert road.events[-1] == Event("drove", (0, "ME", "NH", "MA", "RI"))
    assert road.turn == (1, Stage.SPIN)


def test_t8_reaching_the_destination_needs_no_exact_count():
    road = position(truck("FL", cotton(1, "GA")), truck("OR"), discs={}).spin(6).drive("GA")
    assert road.turn == (0, Stage.SELL)


def test_t8_a_truck_may_stay_to_take_on_a_disc():
    road = position(truck("GA"), truck("OR"), discs={"GA": 1}).spin(4).drive("GA")
    assert road.turn == (0, Stage.PRODUCT)
    assert road.game.truck.route == ("GA",)


@pytest.mark.parametrize(
    ("cargo", "discs"),
    [(None, {"ME": 1}), (None, {"GA": 0, "ME": 1}), (cotton(1, "KS"), {"GA": 1})],
    ids=["no disc", "its own, too early", "already loaded"],
)
def test_t8_a_truck_may_not_stay_where_it_can_take_on_nothing(cargo, discs):
    road = position(truck("GA", cargo), truck("OR"), discs=discs).spin(4)
    with refused("not_lit"):
        road.drive("GA")


def test_t8_a_truck_that_stays_cannot_then_decline_every_disc():
    stranded = truck("GA", cotton(0, "KS"), broken=True)
    road = position(truck("GA"), truck("OR"), stranded, discs={"GA": 0}).spin(4).drive("GA")
    assert road.offers(0) == {"take": ("disc", "2")}


@pytest.mark.parametrize("link", ["WA AK", "CA HI", "AZ CO", "NM UT"])
def test_t9_the_sea_links_and_the_four_corners_are_one_step_each_way(link):
    for start, goal in (link.split(), reversed(link.split())):
        road = position(truck(start), truck("ME"), discs={"GA": 1}).spin(1).drive(goal)
        assert road.game.trucks[0].route == (start, goal)


@pytest.mark.parametrize("gap", ["AK HI", "MI MN", "MI IL", "NY RI", "MD DC"])
def test_t9_there_is_no_link_over_water_and_dc_is_no_space(gap):
    start, goal = gap.split()
    with refused("not_lit"):
        position(truck(start), truck("ME"), discs={"GA": 1}).spin(1).drive(goal)


@pytest.mark.parametrize("stop", ["NH", "VT"])
def test_t10_trucks_and_discs_block_neither_stopping_nor_passing(stop):
    others = truck("NH"), truck("NH", broken=True)
    road = position(truck("ME", cotton(1, "KS")), *others, discs={"NH": 1}).spin(2).drive(stop)
    assert road.game.trucks[0].at == stop


def test_t11_taking_on_a_disc_uses_up_the_rest_of_the_spin():
    road = position(truck("FL"), truck("OR"), discs={"GA": 0}).spin(6).drive("GA")
    road.move(0, "take", "disc")
    road.pick("Cotton").answer(0, right=False)
    road.move(0, "wait")
    assert (road.game.trucks[0].at, road.turn) == ("GA", (1, Stage.SPIN))


def test_t11_a_loaded_truck_takes_on_no_second_disc():
    load = cotton(1, "KS")
    road = position(truck("FL", load), truck("OR"), discs={"GA": 1}).spin(1).drive("GA")
    assert (road.cargo(0), len(road.game.discs), road.turn) == (load, 1, (1, Stage.SPIN))


@pytest.mark.parametrize("cargo", [None, cotton(1, "NH")], ids=["a disc", "its destination"])
def test_t11_a_truck_may_drive_through_a_state_without_trading(cargo):
    road = position(truck("ME", cargo), truck("OR"), discs={"GA" if cargo else "NH": 1})
    road.spin(2).drive("VT")
    assert (road.cargo(0), road.money, road.turn) == (cargo, [5000, 5000], (1, Stage.SPIN))
