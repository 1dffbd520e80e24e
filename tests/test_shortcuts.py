"""What the other tests take a shortcut around still works."""

import pytest

from quizapp.core.pdf import typesetting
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


def test_a_pdf_is_laid_out_in_another_process(monkeypatch):
    monkeypatch.delattr(typesetting, "compile_pdf")
    (page,) = pages_of(tally_sheet("Room 12", ["Ava"], Paper.LETTER))
    assert "Ava" in page
