"""Whatever a person typed stays text, and each layout holds what its importer needs."""

import io
import zipfile

import pytest

from quizapp.features.exports import canvas_moodle, spreadsheets
from quizapp.features.exports.cells import named_heading
from tests.features.exports import books
from tests.support.spreadsheets import csv_rows, sheet_rows

HALF = books.scored(1, 1)
FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", "\r=1+1", " =1+1", "a;=1+1", 'a;"=1+1']
CSV_WRITERS = [spreadsheets.as_csv, canvas_moodle.for_canvas, canvas_moodle.for_moodle]


@pytest.fixture(autouse=True)
def _in_a_request(app):
    with app.test_request_context():
        yield


def book_of(*students, **options):
    return books.book_of(*((name, number, HALF) for name, number in students), **options)


@pytest.mark.parametrize("write", CSV_WRITERS)
@pytest.mark.parametrize("text", FORMULAS)
def test_no_cell_of_a_csv_file_starts_a_formula(write, text):
    data = write(
        book_of((text, "007"), ("Ben", text), class_name=text, game_name=text), named_heading
    )
    for separator in ",;":
        cells = [cell for row in csv_rows(data, separator) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    (row,) = [row for row in csv_rows(data) if "007" in row]
    assert text in [cell.replace("'", "") for cell in row]


@pytest.mark.parametrize("write", CSV_WRITERS)
@pytest.mark.parametrize("name", ["José Muñoz", "Zoë Carter-Diaz", 'Al "Bo" O\'Neil, Jr.', "李明"])
def test_a_name_is_written_as_it_is_with_the_mark_that_tells_excel_it_is_utf_8(write, name):
    data = write(book_of((name, "007")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert any(name in row for row in csv_rows(data))


@pytest.mark.parametrize("text", [*FORMULAS, "{=1+1}", "http://example.org", "00417", "1e5"])
def test_a_workbook_holds_text_exactly_and_no_formula_or_link(text):
    data = spreadsheets.as_xlsx(book_of((text, text), class_name=text, game_name=text))
    for name in ("Percent", "Points"):
        rows = sheet_rows(data, name)
        assert [rows[0][0], *rows[4][:2]] == [text] * 3
    with zipfile.ZipFile(io.BytesIO(data)) as file:
        xml = "".join(file.read(f"xl/worksheets/sheet{n}.xml").decode() for n in (1, 2))
    assert "<f" not in xml
    assert "<hyperlink" not in xml


def test_a_number_that_could_reach_the_wrong_student_is_not_sent():
    book = book_of(("A", "007"), ("B", ""), ("C", "5"), ("D", "5"), ("E", "=1"), ("F", "0"))
    assert [student.name for student in canvas_moodle.unmatchable(book)] == list("BCDEF")
    assert csv_rows(canvas_moodle.for_moodle(book))[1:] == [["007", "A", "50"]]
    assert [row[2] for row in csv_rows(canvas_moodle.for_canvas(book))[2:]] == ["007", *[""] * 5]


def test_no_student_can_be_taken_for_the_points_row_in_canvas():
    rows = csv_rows(canvas_moodle.for_canvas(book_of(("Points Possible", "1"))))
    assert ["Points Possible" in row[0] for row in rows] == [False, True, False]


@pytest.mark.parametrize("name", ["Final Score", "Unit 2 Final Grade", "Current Points"])
def test_no_lesson_can_be_taken_for_one_of_the_totals_that_canvas_drops(name):
    book = book_of(("Ava", "1"), game_name=name)
    heading = csv_rows(canvas_moodle.for_canvas(book, named_heading))[0][-1]
    assert heading.lower() == f"{name.lower()} 2026-10-09 #1"
    assert name not in heading
