"""A state or capital may come in a sentence or a short form, but not in a hedge or a denial."""

import pytest

from quizapp.geography import Grade, grade_capital, grade_state, states
from quizapp.geography.atlas import read_data, split_cell

EXACT, FORGIVEN, WRONG = Grade(True, True), Grade(True, False), Grade(False, False)

CAPITAL_SENTENCES = [
    "it is {capital}",
    "It\u2019s {capital}!",
    "that's {capital}, {state}",
    "The answer is {capital}.",
    "The capital is {capital}",
    "its capital is {capital}",
    "the capitol of {state} is {capital}",
    "The capital city of the state of {state} is {capital}",
    "{state}'s capital is {capital}",
    "{capital} is the capital of {state}",
    "{capital} is {state}'s capital",
    "{capital} in {state}",
    "{state}: {capital}",
    "{capital}, {state}, U.S.A.",
    "{capital}, United States",
    "the city of {capital}",
    "Es {capital}",
    "La capital de {state} es {capital}",
    "{capital} es la capital de {state}",
    "{capital}, {state}, EE. UU.",
]
STATE_SENTENCES = [
    "it is {state}",
    "It's the state of {state}.",
    "The state is {state}",
    "It is in {state}",
    "{state}, USA",
    "{state} is the answer",
    "{capital} is the capital of {state}",
    "{capital} is in {state}",
    "Es {state}",
    "el estado de {state}",
    "Está en {state}",
    "La respuesta es {state}, Estados Unidos",
]
DOUBTS = [
    "not {right}",
    "no {right}",
    "it is not {right}",
    "it isn't {right}",
    "It's {right} or {wrong}",
    "{wrong} or {right}",
    "it is {wrong}, not {right}",
    "{wrong}, {right}",
    "maybe {right}",
    "the capital is not {right}",
    "{right} is not the capital",
    "anything but {right}",
    "it is {wrong}",
    "no es {right}",
    "es {right} o {wrong}",
    "tal vez {right}",
    "ni {right} ni {wrong}",
]


def each_state_and_another():
    """Those whose names or capitals are the most easily taken for each other's."""
    pairs = ("TX OK", "OK TX", "VA WV", "WV VA", "IN IL", "ND SD", "AR KS", "OH SC", "NM UT")
    return [[states()[postal] for postal in pair.split()] for pair in pairs]


@pytest.mark.parametrize(
    ("grade", "sentence"),
    [(grade_capital, s) for s in CAPITAL_SENTENCES] + [(grade_state, s) for s in STATE_SENTENCES],
)
def test_a_sentence_is_exact_unless_it_names_a_wrong_place(grade, sentence):
    for state, other in each_state_and_another():
        names = {"state": state.name, "capital": state.capital}
        assert grade(state.postal, sentence.format(**names)) == EXACT, state.name
        for part, wrong in (("state", other.name), ("capital", other.capital)):
            if f"{{{part}}}" in sentence:
                typed = sentence.format(**names | {part: wrong})
                assert grade(state.postal, typed) == WRONG, typed


@pytest.mark.parametrize("doubt", DOUBTS)
def test_a_hedge_or_a_denial_is_wrong(doubt):
    for state, other in each_state_and_another():
        capital = doubt.format(right=state.capital, wrong=other.capital)
        name = doubt.format(right=state.name, wrong=other.name)
        assert grade_capital(state.postal, capital) == WRONG, capital
        assert grade_state(state.postal, name) == WRONG, name


@pytest.mark.parametrize(
    ("grade", "postal", "typed", "expected"),
    [
        (grade_capital, "CA", "it's Sacremento", FORGIVEN),
        (grade_capital, "CA", "the capital of Califronia is Sacramento", FORGIVEN),
        (grade_capital, "CA", "the capital of CA is Sacramento", EXACT),
        (grade_capital, "MO", "It is Jeff. City, Mo.", FORGIVEN),
        (grade_capital, "WV", "Charleston, W. Va.", FORGIVEN),
        (grade_capital, "OK", "Oklahoma Sity", FORGIVEN),
        (grade_capital, "MO", "Jeff City, Miss.", WRONG),
        (grade_capital, "MO", "Jeff", WRONG),
        (grade_capital, "VA", "Richmond, W. Va.", WRONG),
        (grade_capital, "VA", "West Virginia, Richmond", WRONG),
        (grade_capital, "OH", "Columbia, US", WRONG),
        (grade_capital, "OK", "it is Oklahoma", WRONG),
        (grade_capital, "MA", "it is Bolton", WRONG),
        (grade_capital, "TX", "the capital of Texas", WRONG),
        (grade_capital, "TN", "no Nashvile", WRONG),
        (grade_state, "NY", "es Nueva York", FORGIVEN),
        (grade_state, "SC", "it's So. Carolina", FORGIVEN),
        (grade_state, "ND", "not Dakota", WRONG),
        (grade_state, "NC", "not Carolina", WRONG),
        (grade_state, "NY", "the city of New York", WRONG),
        (grade_state, "WA", "it is Washington, D.C., USA", WRONG),
        (grade_state, "NM", "es México", WRONG),
        (grade_state, "TX", "it is TX", WRONG),
        (grade_state, "TX", "it is", WRONG),
    ],
)
def test_the_name_in_a_sentence_is_graded_as_it_would_be_alone(grade, postal, typed, expected):
    assert grade(postal, typed) == expected


def test_one_word_of_a_longer_name_is_wrong():
    for state in states().values():
        for grade, name in ((grade_state, state.name), (grade_capital, state.capital)):
            for word in name.split() if " " in name else ():
                assert grade(state.postal, word) == grade(state.postal, f"it is {word}") == WRONG


def test_a_spanish_sentence_is_exact_in_spanish():
    assert grade_capital("NY", "La capital de Nueva York es Albany", "es") == EXACT


def test_a_short_form_is_accepted_for_its_own_place_alone():
    for row in read_data("short_names.csv"):
        for short in split_cell(row["short"]):
            found = {
                (name, grade(state.postal, short))
                for state in states().values()
                for grade, name in ((grade_state, state.name), (grade_capital, state.capital))
            }
            assert {pair for pair in found if pair[1] != WRONG} == {(row["name"], FORGIVEN)}, short
