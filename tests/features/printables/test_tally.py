import re

import pytest

from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.pdf import tally_sheet
from tests.support.fixtures.pdf import *  # noqa: F403


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(("count", "pages"), [(0, 1), (1, 1), (36, 1), (37, 2)])
def test_names_keep_their_order_and_36_fit_a_page(read, paper, count, pages):
    names = [f"Child{number:02}" for number in range(count, 0, -1)]
    pdf = read(tally_sheet("Room 12", names, paper))
    assert re.findall(r"Child\d\d", pdf.text) == names
    assert ["Total" in page for page in pdf.pages] == [True] * pages
    assert pdf.claims_ua
