from dataclasses import replace

import pytest

from quizapp.core.marks import Score
from quizapp.core.pdf.rows import Paper
from quizapp.features.results.pdf import class_sheet
from tests.support.fixtures.pdf import *  # noqa: F403


@pytest.fixture
def sheet(read, heading, result):
    def build(count, students, paper=Paper.LETTER):
        return read(class_sheet(heading, result(count, students), paper))

    return build


def test_scores_are_listed_in_the_order_given(sheet, student):
    pdf = sheet(6, [student("Zed", "rrruua", cards=4), student("Amy", "rrrrrw", cards=5)])
    assert "Zed 3 of 5 60% 2 1 4 Amy 5 of 6 83% 0 0 5" in pdf.text
    assert "Room 12 · December 25, 2026 · Midwest · typed answers" in pdf.text


def test_numbers_are_printed_as_given_and_never_worked_out_again(sheet, student):
    amy = replace(student("Amy", "rw"), score=Score(7, 3))
    assert "Amy 7 of 10 70%" in sheet(2, [amy]).text


def test_a_student_who_was_asked_nothing_has_no_score_rather_than_zero(sheet, student):
    assert "Amy No score \N{EN DASH} 0 2 0" in sheet(2, [student("Amy", "aa")]).text


def test_the_grid_has_each_answer_in_its_questions_column(sheet, student):
    pdf = sheet(5, [student("Amy", "wrtau")])
    assert pdf.descriptions()[-5:] == ["Missed", "Right", "Thrown out", "Not counted", "No answer"]


def test_a_question_counts_only_the_students_who_were_asked_it(sheet, student):
    pdf = sheet(3, [student("A", "rta"), student("B", "uta"), student("C", "ata")])
    assert "Alabama 1 of 2" in pdf.text
    assert "Alaska Thrown out" in pdf.text
    assert "Arizona Nobody was asked" in pdf.text


@pytest.mark.parametrize("paper", Paper)
def test_a_typical_class_fits_one_sheet_front_and_back(sheet, student, paper):
    pdf = sheet(10, [student(f"Student {n}", "rrwrurrrwr") for n in range(28)], paper)
    assert len(pdf.pages) == 2


@pytest.mark.slow
def test_the_largest_class_has_headers_and_numbers_on_every_page(sheet, student):
    pdf = sheet(50, [student(f"Child{n:03}", "rrwua" * 10) for n in range(350)])
    for number, page in enumerate(pdf.pages, 1):
        assert f"Page {number} of {len(pdf.pages)}" in page
        if "Child" in page:
            assert any(head in page for head in ("Student Score", "Student 1 AL", "Student 26 MT"))
    assert all(pdf.text.count(f"Child{n:03}") == 3 for n in range(350))


def test_no_students(sheet):
    pdf = sheet(2, [])
    assert "There are no students" in pdf.text
    assert "Alaska" in pdf.text


def test_no_questions(sheet, student):
    pdf = sheet(0, [student("Amy", "")])
    assert "Amy No score" in pdf.text
    assert "No questions were asked" in pdf.text
