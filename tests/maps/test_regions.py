"""The lines between regions."""

from itertools import pairwise

import pytest

from quizapp.core.units import five_regions
from quizapp.geography import outlines, states
from quizapp.maps import regions
from tests.support.unit_steps import TEXTBOOK

FIVE = tuple(region.states for region in five_regions())
OWN = tuple(tuple(postals.split()) for postals in TEXTBOOK.values())


@pytest.mark.parametrize("groups", [FIVE, OWN], ids=["five", "own"])
def test_a_regions_border_is_drawn_once_and_only_between_regions(groups):
    region_of = {postal: group for group in groups for postal in group}
    edges = {
        postal: {frozenset(edge) for ring in outline.polygons for edge in pairwise(ring)}
        for postal, outline in outlines().items()
    }
    between = {
        edge
        for state in states().values()
        for other in state.neighbours
        if region_of.get(other) != region_of.get(state.postal)
        for edge in edges[state.postal] & edges[other]
    }
    drawn = [frozenset(e) for line in regions.borders(groups) for e in pairwise(line)]
    assert len(drawn) == len(between) > 50
    assert set(drawn) == between
