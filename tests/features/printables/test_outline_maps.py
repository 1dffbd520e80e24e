from itertools import combinations, pairwise

import pytest

from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.map_layout import layout
from quizapp.features.printables.pdf import outline_map
from quizapp.geography import Region, states
from tests.support.fixtures.pdf import *  # noqa: F403
from tests.support.slow import sampled

pytestmark = pytest.mark.parametrize("region", sampled([None, *Region], 3))


def expected(region):
    return [state for state in states().values() if region is None or state.region is region]


def corners(box):
    return box.x, box.y, box.x + box.width, box.y + box.height


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def is_inside(point, ring):
    x, y = point
    crossed = [
        x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise(ring)
        if (y1 > y) != (y2 > y)
    ]
    return sum(crossed) % 2 == 1


@pytest.mark.parametrize("labelled", [True, False])
def test_no_label_covers_another_or_a_star_or_a_leader_line(region, labelled):
    found = layout(region, labelled=labelled)
    labels = {state.name: corners(state.label) for state in found.states}
    assert [(a, b) for a, b in combinations(labels, 2) if overlap(labels[a], labels[b])] == []
    for state in found.states:
        (x, y), reach = state.star, found.star_radius
        marks = [(x - reach, y - reach, x + reach, y + reach)] if labelled else []
        if state.leader:
            (x1, y1), (x2, y2) = state.leader
            marks += [(x1 + (x2 - x1) * n / 99, y1 + (y2 - y1) * n / 99) * 2 for n in range(99)]
        covering = {name for name, box in labels.items() for mark in marks if overlap(box, mark)}
        assert covering == set(), state.name


@pytest.mark.parametrize("labelled", [True, False])
def test_a_label_is_on_its_own_state_or_is_led_to_it_from_the_sea(region, labelled):
    found = layout(region, labelled=labelled)
    for state in found.states:
        left, top, right, bottom = corners(state.label)
        assert 0 <= left < right <= found.width
        assert 0 <= top < bottom <= found.height
        middle = (left + right) / 2, (top + bottom) / 2
        under = [s.name for s in found.states if any(is_inside(middle, ring) for ring in s.rings)]
        assert under == ([] if state.leader else [state.name])
        assert state.leader is None or is_inside(state.leader[0], state.rings[0])


@pytest.mark.parametrize(("paper", "sides"), [(Paper.LETTER, [612, 792]), (Paper.A4, [595, 842])])
def test_a_labelled_map_names_each_state_and_capital_on_one_page(read, region, paper, sides):
    pdf = read(outline_map("labeled", region, paper))
    (page,) = pdf.reader.pages
    assert sorted(round(side) for side in page.mediabox[2:]) == sides
    assert pdf.claims_ua
    named = [s for s in states().values() if f"{s.name}{s.capital}".replace(" ", "") in pdf.letters]
    assert named == expected(region)


@pytest.mark.parametrize("paper", Paper)
def test_a_blank_map_has_a_number_and_a_line_for_each_state_and_no_answers(read, region, paper):
    pdf = read(outline_map("blank", region, paper))
    assert len(pdf.pages) == (1 if region else 2)
    assert pdf.claims_ua
    numbers = [str(number) for number in range(1, len(expected(region)) + 1)]
    words = pdf.text.replace(".", ". ").split()
    assert [word for word in words if word.isdigit()] == numbers
    assert [word[:-1] for word in words if word[:-1].isdigit() and word[-1] == "."] == numbers
    said = " ".join([pdf.text, *pdf.descriptions()])
    assert {s.postal for s in states().values() if s.name in said} <= {"AK", "HI"}  # The footnote.
