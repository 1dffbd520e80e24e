"""Spanish names are accepted from everybody, and never for another place."""

import pytest

from quizapp.geography import Grade, grade_capital, grade_state, states
from quizapp.geography.atlas import read_data
from quizapp.geography.names import is_real_place
from quizapp.geography.spanish import spanish_names

EXACT, FORGIVEN, WRONG = Grade(True, True), Grade(True, False), Grade(False, False)

# Model-labelled.
MISSPELT = {
    "HI": ["Jawai", "Haway"],
    "LA": ["Lusiana", "Luiciana"],
    "MO": ["Mizuri", "Misouri"],
    "MS": ["Micisipi", "Misisipy"],
    "NC": ["Carolina del Nort", "Karolina de Norte", "Carolina de el Norte"],
    "ND": ["Dacota del Norte", "Dakota de norte"],
    "NJ": ["Nueva Yersey", "Nueba Jersey"],
    "NM": ["Nuebo Mexico", "Nueva Mexico", "Nuevo Mejiko"],
    "NY": ["Nueba York", "Nueva Yor", "Nuevo York"],
    "PA": ["Pensilbania", "Pencilvania"],
    "SC": ["Carolina del Sud", "Carolina de Sur"],
    "SD": ["Dacota del Sur", "Dakota del Zur"],
    "TX": ["Tejaz"],
    "WV": ["Virginia Oxidental", "Virjinia Ocidental", "Virginia del Oest"],
}


def accepted_for(grade, typed):
    return {postal for postal in states() if grade(postal, typed, "es").accepted}


@pytest.mark.parametrize(("grade", "field"), [(grade_state, "name"), (grade_capital, "capital")])
def test_each_spanish_name_is_right_for_its_own_state_alone(grade, field):
    for postal, state in states().items():
        english = getattr(state, field)
        assert grade(postal, english, "es") == EXACT
        for name in set(spanish_names(english)) - {english}:
            assert grade(postal, name, "es") == EXACT
            assert grade(postal, name).accepted
            assert accepted_for(grade, name) == {postal}


def test_every_listed_name_is_in_the_atlas():
    known = {name for s in states().values() for name in (s.name, s.capital, *s.other_cities)}
    assert {row["english"] for row in read_data("spanish_names.csv")} <= known


def test_a_spanish_spelling_is_no_english_one():
    assert grade_state("MS", "Misisipi") == FORGIVEN
    assert grade_state("MS", "Misisipi", "es") == EXACT


@pytest.mark.parametrize("postal", MISSPELT)
def test_a_misspelt_spanish_name_is_forgiven(postal):
    for typed in MISSPELT[postal]:
        assert grade_state(postal, typed, "es") == FORGIVEN, typed
        assert accepted_for(grade_state, typed) == {postal}, typed


def test_a_capital_may_be_followed_by_its_own_state_in_spanish():
    assert grade_capital("NC", "Raleigh, Carolina del Norte", "es") == EXACT
    assert grade_capital("NC", "Raley, Carolina del Norte", "es") == FORGIVEN
    assert grade_capital("NY", "Albany, Nueba York", "es") == FORGIVEN
    assert grade_capital("NC", "Raleigh, Carolina del Sur", "es") == WRONG


@pytest.mark.parametrize(
    "typed",
    [
        *("México", "Nuevo León", "Nueva Orleans", "Nueva Zelanda", "Ciudad de Nueva York"),
        *("Carolina del", "Carolina del Este", "Dakota del Oeste", "Nueva", "del Norte"),
        *(
            "Virginia del Este",
            "Virginia Oriental",
            "Virginia del Norte",
            "Carolina del Norte o Sur",
        ),
    ],
)
def test_another_place_or_half_a_name_is_no_state(typed):
    assert accepted_for(grade_state, typed) == set()


@pytest.mark.parametrize("typed", ["Ciudad de México", "Ciudad de Kansas", "Ciudad", "San Pablo"])
def test_another_city_is_no_capital(typed):
    assert accepted_for(grade_capital, typed) == set()


def test_no_added_name_is_another_real_place():
    added = {name for row in read_data("spanish_names.csv") for name in row["also"].split("; ")}
    assert [name for name in added if name and is_real_place(name)] == []
