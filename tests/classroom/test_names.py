"""Tidying, splitting and shortening names."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from quizapp.core import names
from quizapp.core.names import Name
from tests.lessons.refusals import refused


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (" Ava\t\n Brooks ", "Ava Brooks"),
        ("Jose\u0301", "José"),
        ("Jose\u200b\u0301", "José"),
        ("A\x00v\u202ea\ud800", "Ava"),
        ("علی\u200cمحمد", "علی\u200cمحمد"),
    ],
    ids=ascii,
)
def test_a_name_is_one_line_of_visible_text(typed, tidy):
    assert names.checked(typed) == tidy


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "...", "\u3164"], ids=ascii)
def test_a_name_with_nothing_to_read_is_refused(typed):
    with refused("name_empty"):
        names.checked(typed)


def test_a_name_may_be_80_characters_and_no_more():
    assert names.checked("a" * 80) == "a" * 80
    with refused("name_too_long"):
        names.checked("a" * 81)


@pytest.mark.parametrize(
    "name",
    [
        Name("Ava"),
        Name("Mary Ann", "Lee"),
        Name("Ana", "de la Cruz"),
        Name("Van", "Nguyễn"),
        Name("Martin", "King Jr."),
    ],
    ids=str,
)
def test_the_surname_keeps_its_particles_and_suffix(name):
    assert names.split(str(name)) == name


@pytest.mark.parametrize(
    ("full", "short"),
    [
        (["Ava Brooks", "Noah Kim"], ["Ava", "Noah"]),
        (["Ava Brooks", "Ava Kim"], ["Ava B.", "Ava K."]),
        (["Ava Brooks", "Ava Bell", "Ava Kim"], ["Ava Br.", "Ava Be.", "Ava K."]),
        (["Ava Li", "Ava Lin"], ["Ava Li", "Ava Lin"]),
        (["Ava", "Ava Brooks"], ["Ava", "Ava B."]),
        (["José Ruiz", "jose Soto"], ["José R.", "jose S."]),
        (["Ruby O'Neil", "Ruby Owens"], ["Ruby O'N.", "Ruby Ow."]),
        (["Ava Bell", "Ava Bell"], ["Ava Bell", "Ava Bell (2)"]),
    ],
)
def test_classmates_see_only_as_much_of_a_surname_as_tells_students_apart(full, short):
    assert list(names.short_names(dict(enumerate(map(names.split, full)))).values()) == short


LOOKALIKES = st.builds(
    Name, st.sampled_from(["Ava", "ÁVA", "Ava B.", "Ava (2)"]), st.text("Bbeé. ", max_size=4)
)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(LOOKALIKES, max_size=8))
@example([Name("Ava"), Name("Ava"), Name("Ava", "(2)")])
def test_no_two_classmates_are_ever_shown_alike(roster):
    short = names.short_names(dict(enumerate(roster)))
    full = names.numbered(dict(enumerate(map(str, roster))))
    for shown in (short, full):
        assert len(set(map(names.sort_key, shown.values()))) == len(roster)
