"""Typed answers: a child's spelling is forgiven, and a different place is not."""

import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.geography import Grade, grade_capital, grade_state, normalise, states
from quizapp.geography.atlas import read_data

EXACT = Grade(accepted=True, exact=True)
FORGIVEN = Grade(accepted=True, exact=False)
WRONG = Grade(accepted=False, exact=False)
GRADERS = {"capital": grade_capital, "state": grade_state}

with Path(__file__).with_name("misspellings.csv").open(encoding="utf-8", newline="") as file:
    MISSPELLINGS = list(csv.DictReader(file))  # Model-labelled.

every_state = pytest.mark.parametrize("state", states().values(), ids=list(states()))


def cases(table):
    return pytest.mark.parametrize(
        ("postal", "typed"), [(postal, typed) for postal in table for typed in table[postal]]
    )


@every_state
def test_the_right_spelling_is_exact(state):
    for ending in ("", f", {state.postal}", f" {state.name.lower()}"):
        assert grade_capital(state.postal, state.capital + ending) == EXACT
    assert grade_state(state.postal, state.name.upper()) == EXACT


@every_state
def test_writing_a_name_as_it_is_said_is_accepted(state):
    assert grade_capital(state.postal, state.capital_said).accepted
    assert grade_state(state.postal, state.name_said).accepted


@cases(
    {
        "MN": ["St. Paul", "stpaul", "SAINT-PAUL, mn"],
        "NM": [" santa  fé. ", "SantaFe"],
        "NC": ["Raleigh, N.C."],
    }
)
def test_case_accents_punctuation_spacing_and_saint_do_not_count(postal, typed):
    assert grade_capital(postal, typed) == EXACT


@cases({"WA": ["Washington State"], "OH": ["state of Ohio"], "HI": ["Hawai\u02bbi"]})
def test_a_state_may_be_named_formally(postal, typed):
    assert grade_state(postal, typed) == EXACT


@cases(
    {
        "AK": ["Juno"],
        "CA": ["Sacremento", "Sacremento, CA", "Sacramento, Calif."],
        "FL": ["Tallahasee"],
        "IA": ["De Moyn"],
        "LA": ["Baton Roozh"],
        "MD": ["Anapolis"],
        "SD": ["Peer"],
        "TX": ["Austin, Texis"],
        "UT": ["Salt Lake"],
        "WV": ["Charlston, West Virginia", "Charleston, W. Virginia"],
        "WY": ["Shyann"],
    }
)
def test_a_misspelt_capital_is_forgiven(postal, typed):
    assert grade_capital(postal, typed) == FORGIVEN


@cases(
    {
        "AR": ["Arkansaw"],
        "CT": ["Conneticut"],
        "IL": ["Ilinoy"],
        "MA": ["Masachusits"],
        "ND": ["N. Dakota"],
        "WV": ["W Virginia", "Wets Virginia"],
    }
)
def test_a_misspelt_state_is_forgiven(postal, typed):
    assert grade_state(postal, typed) == FORGIVEN


@cases(
    {
        "KY": ["Frankfurt"],
        "MA": ["Bolton", "Bolton, MA"],
        "NY": ["Albion, NY"],
        "OH": ["Columbia", "Columbea"],
        "OK": ["Oklahoma"],
        "SC": ["Colombia", "Colombus"],
        "TX": ["Justin", "Justen", "Huston"],
        "WV": ["Charlestown", "Charles Town, WV"],
    }
)
def test_another_place_is_no_capital_however_it_is_spelt(postal, typed):
    assert grade_capital(postal, typed) == WRONG


@cases(
    {
        "AR": ["Kansas"],
        "IN": ["India"],
        "NC": ["Carolina", "S Carolina", "Sorth Carolina"],
        "NY": ["New York City", "Newark"],
        "SD": ["Dakota", "New Dakota"],
        "VA": ["West Virginia", "WVirginia"],
        "WA": ["Washington, D.C.", "washingtondc"],
        "WV": ["Virginia", "Virgina", "East Virginia"],
    }
)
def test_another_place_or_half_a_name_is_no_state(postal, typed):
    assert grade_state(postal, typed) == WRONG


@every_state
def test_a_wrong_trailing_state_spoils_the_answer(state):
    for other in states().values():
        if other != state:
            for ending in (other.postal, other.name, ".".join(other.postal)):
                assert grade_capital(state.postal, f"{state.capital}, {ending}") == WRONG


@cases({"TX": ["Austin or Dallas", "Dallas/Austin", "not Austin"], "CA": ["Sacramento SF"]})
def test_a_list_of_guesses_is_wrong(postal, typed):
    assert grade_capital(postal, typed) == WRONG


@every_state
def test_a_postal_code_is_not_a_name(state):
    assert grade_state(state.postal, state.postal) == WRONG


@pytest.mark.parametrize("grade", GRADERS.values())
def test_empty_and_huge_answers_are_wrong(grade):
    for typed in ("", "  ", "?!", "\0", "\ud800", "東京", "Austin Texas " * 100_000):
        assert grade("TX", typed) == WRONG


@pytest.mark.parametrize("grade", GRADERS.values())
@pytest.mark.parametrize("postal", ["DC", "tx", ""])
def test_an_unknown_postal_code_is_the_callers_mistake(grade, postal):
    with pytest.raises(ValueError, match="postal code"):
        grade(postal, "Austin")


@pytest.mark.slow
def test_no_other_real_place_is_accepted():
    places = {row["city"] for row in read_data("places.csv")}
    places |= {row["name"] for row in read_data("more_places.csv")}
    places |= {state.name for state in states().values()}
    # Grading all 2 million pairs is slow, so each name meets the places that start as it does.
    by_initial = {}
    for place in places:
        by_initial.setdefault(normalise(place)[:1], []).append(place)
    for state in states().values():
        for grade, name in ((grade_capital, state.capital), (grade_state, state.name)):
            candidates = by_initial[normalise(name)[0]]
            accepted = {normalise(p) for p in candidates if grade(state.postal, p).accepted}
            assert accepted == {normalise(name)}


@pytest.mark.parametrize(("name", "least"), [("tuning", 0.96), ("held-out", 0.9)])
def test_most_misspellings_are_forgiven(name, least):
    rows = [row for row in MISSPELLINGS if row["set"] == name]
    grades = [GRADERS[row["asked"]](row["postal"], row["typed"]) for row in rows]
    assert grades.count(FORGIVEN) / len(grades) >= least
    assert EXACT not in grades


@pytest.mark.slow
def test_a_misspelling_fits_no_other_state():
    strays = {
        (row["typed"], postal)
        for row in MISSPELLINGS
        for postal in states()
        if postal != row["postal"] and GRADERS[row["asked"]](postal, row["typed"]).accepted
    }
    assert strays == {("Dever", "DE")}  # Meant for Denver, but only a vowel away from Dover.


@pytest.mark.slow
@settings(derandomize=True, deadline=None)
@given(st.sampled_from(list(states())), st.text(max_size=6), st.integers(0, 14))
def test_an_answer_with_anything_typed_into_it_fits_no_other_state(postal, noise, position):
    capital = states()[postal].capital
    typed = capital[:position] + noise + capital[position:]
    assert {other for other in states() if grade_capital(other, typed).accepted} <= {postal}
