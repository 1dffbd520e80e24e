"""Reading a teacher's questions from a spreadsheet."""

import csv
import io

import pytest
import xlsxwriter

from quizapp.classroom.library.own_questions import MOST_KEPT, Entry
from quizapp.classroom.library.question_files import read
from quizapp.lessons.interface import Refusal
from quizapp.lessons.quiz.written import Written

ROWS = [
    ["Question", "Answer", "Wrong 1", "Wrong 2", "Also accept", "Topic"],
    ["Where is San José, the “Capital of Silicon Valley”?", "california", "", "", "", "West"],
    ["In which year?", "1776", "1492", "1812", "", ""],
    ["Which river?", "Rio Grande", "", "", "Río Bravo; Bravo", ""],
]
ENTRIES = [
    Entry("West", Written(ROWS[1][0], "California")),
    Entry("Mine", Written("In which year?", "1776", ("1492", "1812"))),
    Entry("Mine", Written("Which river?", "Rio Grande", (), ("Río Bravo", "Bravo"))),
]


def as_text(rows, separator=",", encoding="utf-8"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode(encoding)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_separators_encodings_titles_and_blank_rows_change_nothing(separator, encoding):
    rows = [["My quiz"], [], [cell.upper() for cell in ROWS[0]], ROWS[1], [""] * 6, *ROWS[2:]]
    assert read(as_text(rows, separator, encoding), "Mine").entries == ENTRIES


def test_a_workbooks_numbers_are_read_as_they_are_shown():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_numbers": True, "in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
    assert read(file.getvalue(), "Mine").entries == ENTRIES


@pytest.mark.parametrize("right", ["2", "b", "Huron"])
def test_the_answer_may_point_to_one_of_the_choices(right):
    headings = "Question #,Question,Answer 1,Answer 2,Time limit,Correct answer(s)"
    text = f"{headings}\n1,Which?,Erie,Huron,20,{right}"
    assert read(text.encode(), "Mine").entries == [
        Entry("Mine", Written("Which?", "Huron", ("Erie",)))
    ]


def test_each_bad_row_is_reported_by_its_number():
    rows = [
        "Question,A,B,Answer",
        "Fine?,,,yes",
        "",
        "No answer?,,,",
        ",,,Ohio",
        "fine?,,,again",
        "Twins?,Ohio,ohio,a",
        "Which?,Ohio,Iowa,Utah",
        "How many?,2,1,1",
        f"{'long ' * 40},,,Ohio",
    ]
    assert [(row, fault.code) for row, fault in read("\n".join(rows).encode(), "Mine").faults] == [
        (4, "own_no_answer"),
        (5, "own_text"),
        (6, "own_row_twice"),
        (7, "own_same_choice"),
        (8, "own_answer_not_a_choice"),
        (9, "own_answer_unclear"),
        (10, "own_text"),
    ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "own_file_no_heading"),
        (b"Name,Grade\nAva,4", "own_file_no_heading"),
        (b"Question,Answer\n", "own_file_empty"),
        (b"Question,Answer,Answer\nWhy?,a,b", "own_file_heading_twice"),
        (b"Question,Answer\nWhere is Austin, the capital?,Texas", "own_row_too_wide"),
        (b"%PDF-1.7", "own_file_unreadable"),
        (b"PK\x03\x04 broken", "own_file_unreadable"),
        (b"Question,Answer\n" + b"Why?,So\n" * (MOST_KEPT + 1), "own_too_many"),
        (b"x" * 1_100_000, "upload_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(data, code):
    with pytest.raises(Refusal, match=code):
        read(data, "Mine")
