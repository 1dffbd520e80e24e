"""A worksheet's named copies, with each student's accommodations."""

import re

import pytest

from quizapp.geography import states
from tests.support.map_tests import MapTest, accommodate
from tests.support.pdfs import pages_of, type_sizes
from tests.support.worksheets import Worksheet, called

pytestmark = pytest.mark.slow


def test_the_class_set_alternates_and_no_two_students_share_a_sheet(room):
    worksheet = Worksheet.make(room, count=4)
    pages = pages_of(worksheet.pdf("class"))
    assert pages[1::2] == ["", ""]
    for page, name, version in zip(pages[::2], ("Ava", "Ben", "Cal"), "ABA", strict=True):
        assert f"Name {name}" in page
        assert "Page 1 of 1" in page
        assert called(page) == called(worksheet.text(version))
    one_sided = room.teacher.get(f"{worksheet.url}.pdf?part=class&sides=1")
    assert pages_of(one_sided.content) == pages[::2]


def test_large_print_spanish_and_a_word_bank_reach_only_those_who_have_them(room):
    accommodate(room, "Ava Bell", larger_text="y", word_bank="y", any_spelling="y")
    accommodate(room, "Cal Diaz", language="es")
    worksheet = Worksheet.make(room, way="typed", count=2, spelling_counts="y")
    pdf = worksheet.pdf("class")
    ava, ben, cal = pages_of(pdf)[::2]
    bank = re.search(r"Word bank: (.+?) 1\.", ava)[1].split(" • ")
    assert len(bank) == 5
    assert bank == sorted(bank)
    assert {state.capital for state in called(ava)} < {*bank}
    assert [type_sizes(pdf, page)["1."] for page in (0, 2)] == pytest.approx([18, 11])
    assert ["Spelling counts" in page for page in (ava, ben)] == [False, True]
    assert "Word bank" not in ben
    assert re.search("Nombre Cal Diaz.*¿Cuál es la capital de.*Página 1 de 1", cal)
    assert len(pages_of(worksheet.pdf("accommodated"))[::2]) == 2


def test_fewer_choices_keep_their_letters_so_that_the_key_fits(room):
    accommodate(room, "Ava Bell", fewer_choices="y")
    worksheet = Worksheet.make(room, way="choice", count=4)
    hers, key = worksheet.text(room.ids()["Ava Bell"]), pages_of(worksheet.pdf("keys"))[0]
    assert len(re.findall(r"\b[a-d]\)", hers)) == 8
    answers = re.findall(r"([a-d]\) [\w. ]+?) What", key)
    assert len(answers) == 4
    assert all(answer in hers for answer in answers)


def test_the_key_has_spanish_answers_only_if_a_student_has_spanish(room):
    worksheet = Worksheet.make(room, "state-quiz", facts=["capital"], way="typed", count=50)
    assert states()["NY"].name in worksheet.text("keys")
    assert "Nueva York" not in worksheet.text("keys")
    accommodate(room, "Cal Diaz", language="es")
    assert "New York Nueva York" in worksheet.text("keys")


def test_a_map_test_is_not_copied_as_a_worksheet(app, room):
    made = MapTest(app, room)
    assert room.teacher.post(f"/teacher/sessions/{made.id}/worksheet").status_code == 404
