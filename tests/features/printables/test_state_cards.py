import pytest

from quizapp.core.pdf.rows import Paper
from quizapp.core.units import five_regions
from quizapp.features.printables.pdf import state_cards
from quizapp.geography import states
from quizapp.geography.landmarks import landmarks
from tests.support.fixtures.pdf import *  # noqa: F403

SOUTHWEST = ("TX", "OK", "NM", "AZ")


def test_every_card_has_its_own_outline_facts_and_products(read):
    pdf = read(state_cards("All", states(), five_regions(), Paper.LETTER))
    assert len(pdf.pages) == 9
    assert pdf.claims_ua
    rest, pictures = pdf.letters, []
    for state in states().values():
        products = [product.name for product in state.products]
        pictures += [f"Outline of {state.name}, with a star at its capital", *products]
        facts = [state.name, state.postal, state.nickname, state.capital, state.largest_city]
        facts += [f"No. {state.statehood_order},", state.bird, state.flower, state.tree]
        facts += sorted(states()[postal].name for postal in state.neighbours)
        facts += [landmark.name for landmark in landmarks()[state.postal]]
        for words in (*facts, state.land_sentence + "(model-written)", *products):
            _, found, rest = rest.partition(words.replace(" ", ""))
            assert found, (state.name, words)
    assert pdf.descriptions() == pictures
    assert "AskLandmarksUSSAlabama" not in pdf.letters  # One of the two holds its answer.


def test_a_region_has_only_its_own_cards(read):
    pdf = read(state_cards("Southwest", SOUTHWEST, five_regions(), Paper.A4))
    (page,) = pdf.reader.pages
    assert round(page.mediabox.width) == 595
    outlines = [words.split(",")[0] for words in pdf.descriptions() if "Outline" in words]
    assert outlines == [f"Outline of {s}" for s in ("Arizona", "New Mexico", "Oklahoma", "Texas")]


@pytest.mark.parametrize(
    ("fact", "fair"),
    [
        ("NicknameSoonerState", True),
        ("CapitalAustin", True),
        ("CapitalOklahomaCity", False),  # It holds its answer.
        ("BirdNorthernmockingbird", False),  # Several states share it.
        ("LandmarksGrandCanyon", True),
    ],
)
def test_only_a_fact_with_one_answer_is_marked_for_asking(read, fact, fair):
    letters = read(state_cards("Southwest", SOUTHWEST, five_regions(), Paper.LETTER)).letters
    assert fact in letters
    assert (f"Ask{fact}" in letters) is fair
