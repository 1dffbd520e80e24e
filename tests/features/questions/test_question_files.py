"""Reading a teacher's questions from a spreadsheet."""

import csv
import io
import re
import zipfile
from datetime import date, time

import pytest
import xlsxwriter

from quizapp.features.questions.operations import MAX_QUESTIONS, Entry
from quizapp.features.questions.question_files import read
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


JULY_4 = date(2026, 7, 4)
CELLS = [  # A value, its format or the number of a built-in one, and what the sheet shows.
    (JULY_4, "mmmm d", "July 4"),
    (JULY_4, 16, "4-Jul"),
    (JULY_4, 14, "7/4/2026"),
    (JULY_4, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Saturday, July 4, 2026"),
    (time(15, 30), 18, "3:30 PM"),
    (0.89, 9, "89%"),
    (0.125, "0.0%", "12.5%"),
    (1.5, '"$"#,##0.00', "$1.50"),
    (1.5, 44, "$1.50"),
    (-5, '"$"#,##0.00_);("$"#,##0.00)', "-$5.00"),
    (1000, 3, "1,000"),
    (9.5, 2, "9.50"),
    (0.75, 12, "3/4"),
    (1.5, "# ?/?", "1 1/2"),
    (2134, "00000", "02134"),
    (-40, '0"°F"', "-40°F"),
    (0.1 + 0.2, "General", "0.3"),
    (123456789012, "General", "123456789012"),
    (True, "General", "TRUE"),
    ("1/2", "@", "1/2"),
]


def workbook_of(cells, **options):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, **options}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Question", "Answer"])
        for row, (value, code, *_) in enumerate(cells, 1):
            sheet.write(row, 0, f"Number {row}?")
            sheet.write(row, 1, value, book.add_format({"num_format": code}))
    return file.getvalue()


def without_references(data):
    """As some programs write a workbook, with each cell's place left to its order."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as book, zipfile.ZipFile(copy, "w") as bare:
        for name in book.namelist():
            bare.writestr(name, re.sub(rb'<(c|row) r="\w+"', rb"<\1", book.read(name)))
    return copy.getvalue()


@pytest.mark.parametrize("date_1904", [False, True])
@pytest.mark.parametrize("saved", [bytes, without_references])
def test_a_cell_keeps_the_look_that_its_format_gives_it(date_1904, saved):
    reading = read(saved(workbook_of(CELLS, date_1904=date_1904)), "Mine")
    assert [entry.written.answer for entry in reading.entries] == [cell[2] for cell in CELLS]


def test_a_cell_that_cannot_be_shown_is_reported_by_its_row():
    reading = read(workbook_of([(-3, "mmmm d"), (1e300, "0.0"), (5, 31), (5, 0)]), "Mine")
    assert [(row.line, fault.code) for row, fault in reading.errors] == [
        (row, "own_cell_unshowable") for row in (2, 3, 4)
    ]


def test_a_workbook_that_unpacks_too_large_is_refused():
    file = io.BytesIO(workbook_of(CELLS))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/padding.xml", b"<a>" + b" " * 27_000_000 + b"</a>")
    with pytest.raises(Refusal, match="file_unpacks_too_large"):
        read(file.getvalue(), "Mine")


@pytest.mark.parametrize("heading", ["Answer is a state", "Is it a state?", "IS_STATE"])
def test_a_column_says_whether_the_answer_is_a_state(heading):
    rows = ["A?,Ohio,Yes", "B?,Ohio,FALSE", "C?,Ohio,", "D?,Erie,yes", "E?,Ohio,perhaps"]
    reading = read("\n".join([f"Question,Answer,{heading}", *rows]).encode(), "Mine")
    assert [entry.written.is_state for entry in reading.entries] == [True, False, None]
    assert [(row.line, fault.code) for row, fault in reading.errors] == [
        (5, "own_not_a_state"),
        (6, "own_state_unclear"),
    ]


@pytest.mark.parametrize("right", ["2", "b", "Huron"])
def test_the_answer_may_point_to_one_of_the_choices(right):
    headings = "Question #,Question,Answer 1,Answer 2,Time limit,Correct answer(s)"
    text = f"{headings}\n1,Which?,Erie,Huron,20,{right}"
    assert read(text.encode(), "Mine").entries == [
        Entry("Mine", Written("Which?", "Huron", ("Erie",)))
    ]


def test_a_column_of_states_names_is_skipped():
    assert read(b"Question,Answer,State\nWhy?,So,Ohio", "Mine").entries == [
        Entry("Mine", Written("Why?", "So"))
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
        f"{'long ' * 41},,,Ohio",
        "Where is Austin, the capital?,,,Texas",
        f"Typed?,,,{'x' * 61}",
        f"Chosen?,{'x' * 101},y,b",
    ]
    assert [
        (row.line, fault.code) for row, fault in read("\n".join(rows).encode(), "Mine").errors
    ] == [
        (4, "own_no_answer"),
        (5, "own_no_text"),
        (6, "own_row_twice"),
        (7, "own_same_choice"),
        (8, "own_answer_not_a_choice"),
        (9, "own_answer_unclear"),
        (10, "own_text"),
        (11, "own_row_too_wide"),
        (12, "own_answer_too_long"),
        (13, "own_choice_too_long"),
    ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "file_empty"),
        (b"Name,Grade,Room\nAva,4,12", "own_file_no_heading"),
        (b"Question,Answer\n", "own_file_empty"),
        (b"Question,Answer,Answer\nWhy?,a,b", "own_file_heading_twice"),
        (b"Ohio\nIowa\nUtah", "own_file_no_heading"),
        (b"State,Capital", "own_file_empty"),
        (b"#separator:tab\n#html:true\n", "own_file_no_heading"),
        (b"%PDF-1.7\n", "file_pdf"),
        (b"PK\x03\x04 broken", "file_damaged"),
        (b"Question,Answer\n" + b"Why?,So\n" * (MAX_QUESTIONS + 1), "own_too_many"),
        (b"x" * 1_100_000, "upload_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(data, code):
    with pytest.raises(Refusal, match=code):
        read(data, "Mine")


def test_a_typed_answer_keeps_the_commas_of_a_date_or_a_long_number():
    typed = "Capital of Ohio?, Columbus\nWhen?, July 4, 1776\nHow long?, about 2,300 miles\n"
    parsed = read(typed.encode(), "Mixed")
    assert parsed.errors == []
    assert [(each.text, each.answer) for _, each in parsed.entries] == [
        ("Capital of Ohio?", "Columbus"),
        ("When?", "July 4, 1776"),
        ("How long?", "about 2,300 miles"),
    ]


@pytest.mark.parametrize("line", ["How many?,100,200", "How many?, 100, 200", "Who?, Lewis, Clark"])
def test_commas_that_could_part_choices_are_not_taken_into_the_answer(line):
    parsed = read(f"Lake?, Erie\nRiver?, Ohio\n{line}".encode(), "Mixed")
    assert [(row.line, error.code) for row, error in parsed.errors] == [(3, "own_row_too_wide")]
