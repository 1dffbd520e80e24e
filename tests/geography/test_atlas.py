"""The state facts are complete and agree with each other."""

from collections import Counter
from datetime import date

import pytest

from quizapp.geography import Region, normalise, states
from quizapp.geography.atlas import read_data

every_state = pytest.mark.parametrize("state", states().values(), ids=list(states()))


def test_fifty_states_come_in_order_of_name():
    names = [state.name for state in states().values()]
    assert len(set(names)) == 50
    assert names == sorted(names)


def test_a_state_carries_its_facts():
    iowa = states()["IA"]
    assert (iowa.capital, iowa.capital_said) == ("Des Moines", "duh-MOYN")
    assert (iowa.statehood_date, iowa.statehood_order) == (date(1846, 12, 28), 29)
    assert iowa.neighbours == ("IL", "MN", "MO", "NE", "SD", "WI")
    assert states()["MN"].other_nicknames == ("Land of 10,000 Lakes",)


def test_the_shared_atlas_cannot_be_changed():
    with pytest.raises(TypeError):
        states()["DC"] = states()["MD"]


def test_statehood_order_follows_the_dates():
    joined = sorted(states().values(), key=lambda state: state.statehood_order)
    assert [state.statehood_order for state in joined] == list(range(1, 51))
    dates = [state.statehood_date for state in joined]
    assert dates == sorted(dates)


def test_the_regions_are_the_five_that_schools_teach():
    assert Counter(state.region for state in states().values()) == {
        Region.NORTHEAST: 11,
        Region.SOUTHEAST: 12,
        Region.MIDWEST: 12,
        Region.SOUTHWEST: 4,
        Region.WEST: 11,
    }


def test_t9_there_are_109_links():
    links = read_data("borders.csv")
    assert len({frozenset((link["a"], link["b"])) for link in links}) == len(links) == 109
    game_links = {(link["a"], link["b"]) for link in links if link["kind"] == "game"}
    assert game_links == {("AK", "WA"), ("CA", "HI")}


def test_t9_the_four_corners_touch_but_borders_in_water_do_not():
    assert "CO" in states()["AZ"].neighbours
    assert "UT" in states()["NM"].neighbours
    assert states()["MI"].neighbours == ("IN", "OH", "WI")
    assert states()["RI"].neighbours == ("CT", "MA")


def test_alaska_and_hawaii_have_no_neighbours():
    assert [state.postal for state in states().values() if not state.neighbours] == ["AK", "HI"]


def test_t7_georgia_has_the_rulebook_products():
    names = [product.name for product in states()["GA"].products]
    assert names == ["Peanuts", "Tobacco", "Textiles", "Cotton"]


def test_q5_each_state_has_its_own_four_products():
    sets = {frozenset(product.name for product in state.products) for state in states().values()}
    assert len(sets) == 50
    assert {len(state.products) for state in states().values()} == set(map(len, sets)) == {4}


def test_q5_no_product_names_a_state():
    products = " ".join(row["name"] for row in read_data("products.csv")).lower()
    assert [state.name for state in states().values() if state.name.lower() in products] == []


def test_every_product_records_its_basis():
    rows = read_data("products.csv")
    assert [row for row in rows if not (row["source"] or row["model_note"])] == []


@every_state
def test_other_cities_lead_with_the_largest_and_leave_out_the_capital(state):
    assert len(set(state.other_cities)) == 4
    assert state.capital not in state.other_cities
    assert state.largest_city in (state.capital, state.other_cities[0])


def test_other_cities_are_in_their_state_by_the_census():
    census = {(row["state"], normalise(row["city"])) for row in read_data("places.csv")}
    unlisted = {
        city
        for state in states().values()
        for city in state.other_cities
        if (state.postal, normalise(city)) not in census
    }
    # The Census says "New York" and "Macon-Bibb County", and lists only Honolulu for Hawaii.
    assert unlisted == {"New York City", "Macon", *states()["HI"].other_cities}
