"""A PowerSchool template gets its scores, and nothing else about it changes."""

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.features.exports import powerschool, powerschool_template
from quizapp.features.gradebook.cells import Cell, Status
from quizapp.features.gradebook.grades import Grade
from quizapp.lessons.interface import Refusal
from tests.features.exports import books
from tests.support.spreadsheets import template

TWO_THIRDS = books.scored(2, 1)
JOSE = ("0042", "Peña, José", "")
GOOD = template(JOSE)


def fill(data, *students):
    """Each student is a number and a cell. The teacher has confirmed every name."""
    students = students or [("0042", TWO_THIRDS)]
    book = books.book_of(*(("José Peña", number, cell) for number, cell in students))
    read = powerschool_template.read(data if isinstance(data, bytes) else data.encode())
    return powerschool.fill(read, book, book.columns[0], [line.number for line in read.students])


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    names=st.lists(st.text("aé€ ,;\t|\"'=", max_size=8), min_size=3, max_size=3),
    separator=st.sampled_from(",;\t|"),
    end=st.sampled_from(["\r\n", "\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(
        ["utf-8", "utf-8-sig", "cp1252", "mac-roman", "utf-16-le", "utf-16-be"]
    ),
    last_end=st.booleans(),
)
def test_only_the_scores_change(names, encoding, last_end, **form):
    def saved(*scores):
        text = template(*zip(("0042", "9", "77"), names, scores, strict=True), **form)
        mark = "\ufeff" if "16" in encoding else ""
        return (mark + (text if last_end else text.removesuffix(form["end"]))).encode(encoding)

    filled = fill(saved("", "3", "1"), ("77", books.scored(0, 4)), ("0042", TWO_THIRDS))
    expected = saved("13.33", "3", "0")
    if "16" in encoding:  # The mark says which way round the bytes are.
        assert filled.file.decode("utf-16") == expected.decode("utf-16")
    else:
        assert filled.file == expected


@pytest.mark.parametrize(
    ("form", "written"),
    [
        ({"points": "100.0"}, "66.67"),
        ({"points": "150"}, "100"),
        ({"points": "7.5"}, "5"),
        ({"points": "10,0", "separator": ";"}, "6,67"),
        ({"points": "10,0"}, "6,67"),
        ({"score_type": "PERCENT"}, "67"),
        ({"score_type": "Percentage", "points": ""}, "67"),
    ],
)
def test_a_score_is_scaled_to_the_template(form, written):
    assert fill(template(JOSE, **form)).file.decode() == template((*JOSE[:2], written), **form)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("SCORE,Note,student_num\n,hi,0042", "SCORE,Note,student_num\n2,hi,0042"),
        ("Student Num,Student Name,Score\n0042", "Student Num,Student Name,Score\n0042,,2"),
        ('Student Num,N,Score\n0042,"a\nb"\n', 'Student Num,N,Score\n0042,"a\nb",2\n'),
        (
            'Student Num,A,B,Score\n"0042", "a,""b" ,5" é,"1"',
            'Student Num,A,B,Score\n"0042", "a,""b" ,5" é,"2"',
        ),
        ('Student Num,Score\n="0042",', 'Student Num,Score\n="0042",2'),
        ("\nStudent Num,Score\n,\n 0042 ,,\n\n", "\nStudent Num,Score\n,\n 0042 ,2,\n\n"),
    ],
)
def test_columns_may_be_in_any_order_and_rows_any_length(before, after):
    top = "Points Possible:,3\n"
    assert fill(top + before).file.decode() == top + after


@pytest.mark.parametrize(
    "top", ["Points Possible:,3,checked", ",3,POINTS POSSIBLE", "Points Possible,,3"]
)
def test_the_points_are_found_beside_their_label(top):
    assert fill(f"{top}\nStudent Num,Score\n0042,").file.endswith(b"\n0042,2")


@pytest.mark.parametrize("status", [status for status in Status if status is not Status.SCORED])
def test_a_student_with_no_score_keeps_whatever_the_template_had(status):
    gap = Cell(status, Grade(1, 2))
    text = template(JOSE, ("7", "Cho, Ben", "18"))
    filled = fill(text, ("0042", gap), ("7", gap))
    assert (filled.file.decode(), [match.written for match in filled.matched]) == (text, ["", ""])


@pytest.mark.parametrize(
    ("theirs", "ours", "matches"),
    [
        (["42"], ["0042"], [("42", "0042")]),
        (["42", "0042"], ["0042"], [("0042", "0042")]),
        (["042"], ["42", "0042"], []),
        (["42"], ["42", "42"], []),
        (["42", "42"], ["42"], []),
        (["43"], ["42"], []),
        ([""], [""], []),
        (["0"], [""], []),
        (["=1+1"], ["=1+1"], [("=1+1", "=1+1")]),
    ],
)
def test_students_are_matched_by_number_alone_and_never_by_a_guess(theirs, ours, matches):
    text = template(*((number, "Peña, José", "") for number in theirs))
    filled = fill(text, *((number, TWO_THIRDS) for number in ours))
    assert [(m.line.number, m.row.student.number) for m in filled.matched] == matches
    assert len(filled.only_in_template) == len(theirs) - len(matches)
    assert len(filled.only_in_class) == len(ours) - len(matches)


@pytest.mark.parametrize(
    ("data", "code", "values"),
    [
        (b"PK\x03\x04\x14\x00", "workbook", {}),
        (GOOD + "1,a,\n" * 5000, "too_long", {"most": 5000}),
        ("Student,ID,Section\nAva,1,A", "no_header", {}),
        (GOOD.replace(",Score", ",Grade"), "no_score", {"line": 8}),
        (GOOD.replace(",Score", ",Score,Score"), "twice", {"line": 8}),
        (GOOD + GOOD, "twice", {"line": 17}),
        (GOOD.replace('"Peña, José"', "Peña, José"), "bad_line", {"line": 9}),
        (GOOD.replace('José"', "José"), "bad_line", {"line": 9}),
        (template(), "no_students", {}),
        (template(JOSE, points=""), "no_points", {}),
        *(
            (template(JOSE, points=points), "bad_points", {"found": points})
            for points in ("0.0", "-5", "ten", "NaN", "1e9", "1,000", "9" * 40)
        ),
        (GOOD.replace("20.0", "12,5"), "bad_points", {"found": "12 5"}),
        (template(JOSE, score_type="GRADESCALE"), "score_type", {"found": "GRADESCALE"}),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_file_that_is_no_template_is_refused_with_its_cause(data, code, values):
    with pytest.raises(Refusal) as refused:
        fill(data)
    assert (refused.value.code, refused.value.values) == (f"template_{code}", values)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("\ufeff \r\n", "file_empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(20), "file_picture"),
        (b"%PDF-1.7\n", "file_pdf"),
        (b"\xff\xfeS", "file_encoding"),
    ],
)
def test_a_file_that_is_no_text_is_refused_with_what_it_is(data, code):
    with pytest.raises(Refusal, match=code):
        fill(data)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.integers(0, len(GOOD)), st.integers(0, 5), st.binary(max_size=4))
def test_a_damaged_template_is_refused_or_comes_back_byte_for_byte(at, lost, noise):
    data = GOOD.encode()[:at] + noise + GOOD.encode()[at + lost :]
    try:
        filled = fill(data, ("0042", Cell(Status.ABSENT, Grade())))
    except Refusal:
        return
    assert filled.file == data
