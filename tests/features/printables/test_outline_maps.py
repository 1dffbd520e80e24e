import re

import pytest

from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.outline_maps import layout
from quizapp.features.printables.pdf import outline_map
from quizapp.geography import Region, states
from tests.support.fixtures.pdf import *  # noqa: F403
from tests.support.printed_maps import check_labels, distance_to, is_inside, rings_of
from tests.support.slow import sampled

pytestmark = pytest.mark.parametrize("region", sampled([None, *Region], 3))
A_SCALE_BAR = r"\d+ miles ?\d+ km"


def expected(region):
    return [state for state in states().values() if region is None or state.region is region]


def postals(region):
    return [state.postal for state in expected(region)]


@pytest.mark.parametrize("labeled", [True, False])
def test_every_label_is_on_its_state_or_led_to_it_and_covers_nothing(region, labeled):
    found = layout(postals(region), labeled=labeled)
    assert set(found.states) == {state.postal for state in expected(region)}
    check_labels(found)


def test_every_capitals_star_is_in_or_at_its_state(region):
    found = layout(postals(region), labeled=True)
    assert found.star_radius > 3
    for postal, state in found.states.items():
        rings = rings_of(state.path)
        assert is_inside(state.capital, rings) or distance_to(state.capital, rings) < 1.5, postal


@pytest.mark.parametrize(("paper", "sides"), [(Paper.LETTER, [612, 792]), (Paper.A4, [595, 842])])
def test_a_labeled_map_names_each_state_and_capital_on_one_page(read, region, paper, sides):
    pdf = read(outline_map("labeled", "Our states", postals(region), paper))
    (page,) = pdf.reader.pages
    assert sorted(round(side) for side in page.mediabox[2:]) == sides
    assert pdf.claims_ua
    named = [s for s in states().values() if f"{s.name}{s.capital}".replace(" ", "") in pdf.letters]
    assert named == expected(region)


@pytest.mark.parametrize("paper", Paper)
def test_a_blank_map_has_a_number_and_a_line_for_each_state_and_no_answers(read, region, paper):
    pdf = read(outline_map("blank", "Our states", postals(region), paper))
    assert len(pdf.pages) == (1 if region else 2)
    assert pdf.claims_ua
    numbers = [str(number) for number in range(1, len(expected(region)) + 1)]
    words = re.sub(A_SCALE_BAR, " ", pdf.text).replace(".", ". ").split()
    assert [word for word in words if word.isdigit()] == numbers
    assert [word[:-1] for word in words if word[:-1].isdigit() and word[-1] == "."] == numbers
    said = "".join([pdf.letters, *pdf.descriptions()]).replace(" ", "").casefold()
    answers = [name for state in states().values() for name in (state.name, state.capital)]
    assert [name for name in answers if name.replace(" ", "").casefold() in said] == []
