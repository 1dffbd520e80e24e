"""The walk, the hooks, the neighbors and the steps of a tour."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

import pytest
from flask_babel import force_locale

from quizapp.core.i18n import facts, languages
from quizapp.core.units import StateGroup, five_regions
from quizapp.features.tour import choice, deck, route, sounds
from quizapp.features.tour.neighbors import close_up, neighbors
from quizapp.geography import normalise, outlines, states
from quizapp.geography.hooks import hooks
from quizapp.geography.physical import INSETS, features
from quizapp.paths import PICTURES


@pytest.fixture(params=languages.NAMES)
def language(request, app):
    with app.app_context(), force_locale(request.param):
        yield request.param


def is_inside(point, rings):
    x, y = point
    edges = (edge for ring in rings for edge in pairwise(ring))
    crossing = (a for a, b in edges if (a[1] > y) != (b[1] > y) and x < _x_at(y, a, b))
    return sum(1 for _ in crossing) % 2 == 1


def _x_at(y, a, b):
    return a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])


def test_the_walk_visits_every_state_once_and_crosses_only_real_borders():
    legs = route.legs(states(), five_regions())
    assert [{*leg} for leg in legs] == [{*region.states} for region in five_regions()]
    assert sorted(postal for leg in legs for postal in leg) == sorted(states())
    jumps = [(a, b) for leg in legs for a, b in pairwise(leg) if b not in states()[a].neighbours]
    assert jumps == [("WA", "AK"), ("AK", "HI")]


def test_a_textbooks_own_region_stays_in_one_piece_and_a_larger_set_is_split():
    five = five_regions()
    southeast, west = route.in_order(five[1].states), route.in_order(five[4].states)
    assert route.legs({*southeast, "MD", "DE"}, five) == [("DE", "MD", *southeast)]
    assert route.legs({*west, "TX", *southeast}, five) == [southeast, ("TX",), west]


def test_a_long_tour_goes_by_the_classs_regions_and_ends_with_the_other_states():
    own = [StateGroup("a", "Pacific", ("CA", "OR")), StateGroup("b", "Plains", ("KS", "NE"))]
    legs = route.legs(states(), own)
    assert legs[:2] == [("CA", "OR"), ("NE", "KS")]
    assert sorted(postal for leg in legs for postal in leg) == sorted(states())
    assert max(map(len, legs)) <= route.MAX_IN_ONE_LEG


def test_every_state_has_a_short_hook_with_a_picture(language):
    assert hooks(language).keys() == states().keys()
    for hook in hooks(language).values():
        assert len(hook.text.split()) <= 18, hook.text
        assert not set(hook.text) & set("[]{}")
        assert (PICTURES / f"{hook.picture}.svg").is_file(), hook.picture


def test_a_hooks_marked_letters_are_like_its_own_state_and_capital(language):
    """Spelling is a rough guide to sound, but it does catch a hook on the wrong row."""

    def likeness(postal, which, state):
        marked = "".join(s.text for s in hooks(language)[postal].spans if s.sounds_like == which)
        names = {
            "state": (state.name, state.name_said),
            "capital": (state.capital, state.capital_said),
        }
        letters = (normalise(name).replace(" ", "") for name in (marked, *names[which]))
        marked, *spellings = letters
        return max(SequenceMatcher(None, marked, one).ratio() for one in spellings)

    weak = [
        (postal, which)
        for postal, state in facts.states().items()
        for which in ("state", "capital")
        if likeness(postal, which, state) < 0.45
    ]
    assert weak == []


def test_spanish_says_each_states_name_in_its_own_way():
    spanish = facts.states_in("es")
    alike = [p for p, state in states().items() if state.name_said == spanish[p].name_said]
    assert alike == ["VT"]  # "ver-MONT" serves both.
    assert spanish["NM"].name_said == "NUE-vo ME-ji-ko"


@pytest.mark.parametrize(
    ("language", "postal", "spelled"),
    [
        ("en", "SD", {"Pierre": "Peer"}),
        ("en", "TX", {}),
        ("es", "MT", {"Helena": "jélena"}),
        ("es", "ID", {"Boise": "bóisi"}),
        ("es", "UT", {"Salt Lake City": "solt leik síti"}),
    ],
)
def test_a_voice_is_given_a_spelling_that_it_can_say(language, postal, spelled):
    assert sounds.for_voice(facts.states_in(language)[postal], language) == spelled


@pytest.mark.parametrize(
    ("postal", "names"),
    [
        ("ME", {"Canada", "New Hampshire", "Atlantic Ocean"}),
        ("AK", {"Canada", "Pacific Ocean", "Arctic Ocean"}),
        ("HI", {"Pacific Ocean"}),
        ("CA", {"Oregon", "Nevada", "Arizona", "Mexico", "Pacific Ocean"}),
        ("WI", {"Michigan", "Illinois", "Iowa", "Minnesota", "Lake Michigan", "Lake Superior"}),
    ],
)
def test_neighbors_include_countries_oceans_and_great_lakes(postal, names):
    assert {neighbor.name for neighbor in neighbors(postal)} == names


def test_neighbors_go_clockwise_from_the_north():
    assert [neighbor.id for neighbor in neighbors("KS")] == ["NE", "MO", "OK", "CO"]


def test_a_neighbors_name_is_written_on_it_and_inside_the_close_up():
    misplaced = []
    for postal in states():
        (west, south), (east, north) = close_up(postal)
        for one in neighbors(postal):
            feature = features().get(one.id)
            if feature is None:
                rings = outlines()[one.id].polygons
            else:
                rings = feature.alaska if postal == "AK" else feature.mainland
            in_view = west < one.at[0] < east and south < one.at[1] < north
            # Hawaii's box is all ocean.
            if not in_view or not (postal == "HI" or is_inside(one.at, rings)):
                misplaced.append((postal, one.id))
        assert postal in INSETS or (east - west < 420 and north - south < 420), postal
    assert misplaced == []


def test_no_step_says_a_name_or_a_capital_that_it_hides(language):
    tour = deck.build(choice.on_offer()["all"], alone=True)
    steps = [*tour.steps, *(step for one in tour.rounds for call in one.calls for step in call)]
    asked = {"name": 0, "capital": 0}
    for step in steps:
        state, said = facts.states().get(step.slide), " ".join(step.says)
        if {"ask-name", "ask-state"} & {*step.parts}:
            asked["name"] += 1
            assert not {"name", "pair", "hook", "neighbors"} & {*step.parts}
            # Oklahoma City cannot help it.
            assert not re.search(rf"\b{state.name}\b", said.replace(state.capital, ""))
        if {"ask-name", "ask-capital"} & {*step.parts}:
            asked["capital"] += 1
            assert not {"capital", "pair", "hook"} & {*step.parts}
            assert state.capital not in said
    assert asked == {"name": 100, "capital": 150}
