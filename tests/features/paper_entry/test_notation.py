"""A paper as a line of text."""

from random import Random

import pytest

from quizapp.features.paper_entry import layouts, notation
from quizapp.features.paper_entry.notation import Method
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.lessons.map_test import sheet
from quizapp.lessons.quiz.paper import Version
from tests.support.papers import LISTS, SIGNS, TOTALS

SHEET = sheet.deal(("OH", "IN", "IL", "MI"), sheet.Options(), Random(1))
LAYOUT = layouts.of_map_test(SHEET)[Version.B]


def signs(entry, layout=LAYOUT):
    return "".join(SIGNS[verdict] for verdict in layout.verdicts(entry).values())


@pytest.mark.parametrize(("text", "method", "expected"), LISTS)
def test_a_list_means_these_cells_or_is_refused(text, method, expected):
    if expected is None:
        with pytest.raises(Refusal):
            notation.read_list(text, Method(method), LAYOUT)
    else:
        assert signs(notation.read_list(text, Method(method), LAYOUT)) == expected.replace(" ", "")


@pytest.mark.parametrize(("text", "points"), TOTALS)
def test_a_total_means_these_points_or_is_refused(text, points):
    if points is None:
        with pytest.raises(Refusal):
            notation.read_total(text, 12)
    else:
        assert notation.read_total(text, 12) == 2 * points


def test_a_retake_s_paper_has_only_its_own_cells():
    layout = LAYOUT.only([box.item for box in LAYOUT.boxes if box.position in (2, 7, 9, 10)])
    assert signs(notation.read_list("1-3", Method.MISSED, layout), layout) == "xxx+"
    for part in ("2", "1s", "3c"):
        with pytest.raises(Refusal, match="paper_not_asked"):
            notation.read_list(part, Method.MISSED, layout)


@pytest.mark.parametrize("method", [Method.MISSED, Method.RIGHT])
def test_any_paper_reads_back_as_it_was_written(method):
    rng = Random(7)
    verdicts = (Verdict.RIGHT, Verdict.WRONG, Verdict.HALF, Verdict.UNANSWERED)
    for _ in range(300):
        layout = LAYOUT.only(rng.sample(range(1, 13), rng.randint(1, 12)))
        weights = [rng.random() ** 3 for _ in verdicts]
        entry = layout.entry({box.item: rng.choices(verdicts, weights)[0] for box in layout.boxes})
        written = notation.write_list(entry, method, layout)
        assert notation.read_list(written, method, layout) == entry, written
