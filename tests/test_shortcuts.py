"""What the other tests take a shortcut around still works."""

import pytest

from quizapp.core.pdf.rows import Paper
from quizapp.features.accounts import operations as teachers
from quizapp.features.printables.pdf import tally_sheet
from tests.support.client import PASSWORD
from tests.support.pdfs import pages_of


@pytest.fixture(scope="module", autouse=True)
def _shortcuts():
    """Takes the place of the fixture in conftest.py."""


def test_a_password_is_hashed_with_scrypt():
    assert teachers.hashed(PASSWORD).startswith("scrypt:32768:")


def test_a_pdf_is_the_same_after_typsts_cache_has_been_emptied():
    first, again = (pages_of(tally_sheet("Room 12", ["Ava"], Paper.LETTER)) for _ in range(2))
    assert "Ava" in first[0]
    assert again == first
