"""Class lists in files: every layout, however it was saved, and files that are no class list."""

import csv
import io

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.table_reader import MAX_BYTES
from quizapp.features.roster_import.class_list import Guess, Skip
from quizapp.features.roster_import.opening import open_file
from quizapp.features.roster_import.reading import read
from quizapp.lessons.interface import Refusal
from tests.lessons.refusals import refused
from tests.support import class_lists as lists
from tests.support.class_lists import CLASS, LAYOUTS, delimited, workbook

FIRSTS = ["Ava", "Inés", "Mary Jo", "Jean-Luc", "Zoë", "D'Andre", "Hà", "Hạ", "芳", "Олег", "نور"]
SURNAMES = ["Kim", "Peña", "de la Cruz", "O\u2019Hara", "King Jr.", "Ruiz Soto", "Nguyễn", "Date"]
STUDENTS = st.lists(
    st.tuples(
        st.sampled_from(FIRSTS),
        st.sampled_from(SURNAMES),
        st.builds("{}{:05}".format, st.sampled_from(["", "S"]), st.integers(1, 10**9)),
    ),
    min_size=1,
    max_size=12,
    unique_by=lambda student: student[2],
)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def students_in(data):
    return [(str(entry.name), entry.number) for entry in read(open_file(data)).entries]


def encoded(text, draw):
    encodings = ["utf-8", "utf-8-sig", "utf-16"]
    if text.encode("cp1252", "replace").decode("cp1252") == text:
        encodings.append("cp1252")
    return text.encode(draw(st.sampled_from(encodings)))


@SEEDED
@given(STUDENTS, st.sampled_from(LAYOUTS), st.data())
def test_a_table_comes_back_however_it_is_saved(students, layout, data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    spell = one_of(str, str.upper, str.lower, lambda text: f" {text.replace(' ', '_')} ")
    rows = layout(students)
    heading = 2 if layout is lists.powerschool else 0
    rows[heading] = [spell(cell) for cell in rows[heading]]
    rows = one_of([], [["Room 4, spring"]], [["Students"], [], ["Printed", "1/5/2027"]]) + rows
    rows.insert(data.draw(st.integers(0, len(rows))), one_of([], ["", "", ""]))
    if separator := one_of(",", ";", "\t", "|", None):
        quoting, ending = one_of(csv.QUOTE_MINIMAL, csv.QUOTE_ALL), one_of("\n", "\r\n", "\r")
        saved = encoded(
            delimited(rows, separator, quoting=quoting, lineterminator=ending), data.draw
        )
    else:
        saved = workbook(rows)
    assert students_in(saved) == lists.expected(layout, students)


@SEEDED
@given(
    STUDENTS,
    st.sampled_from(["", "{n}. ", "{n}) ", "• ", "- ", "* ", "•\t"]),
    st.sampled_from(["{f} {s}", "{s}, {f}"]),
    st.sampled_from(["", "Name\n", "Class list\n\n"]),
    st.data(),
)
def test_a_typed_list_comes_back_however_it_is_written(students, bullet, order, top, data):
    students = [("Al", "Fox", ""), *students]  # Only "Ruiz Soto, Mary Jo" could be two children.
    lines = ((bullet + order).format(n=n, f=f, s=s) for n, (f, s, _) in enumerate(students, 1))
    text = top + data.draw(st.sampled_from(["\n", "\r\n", "\n\n"])).join(lines)
    assert students_in(encoded(text, data.draw)) == [(f"{f} {s}", "") for f, s, _ in students]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "utf-16-le", "utf-16-be", "utf-32"])
def test_rarer_encodings_keep_their_accents(encoding):
    saved = delimited(lists.two_columns(CLASS)).encode(encoding)
    assert students_in(saved) == lists.expected(lists.two_columns, CLASS)


def test_text_that_was_saved_twice_or_in_two_encodings_is_mended():
    assert students_in("InÃ©s PeÃ±a".encode()) == [("Inés Peña", "")]
    mixed = "Zoë Kim\n".encode() + "Inés Peña".encode("cp1252")
    assert students_in(mixed) == [("Zoë Kim", ""), ("Inés Peña", "")]


@pytest.mark.parametrize(
    ("cell", "number"),
    [(123, "123"), ("123.0", "123"), ('="007"', "007"), ("'007", "007"), ("N/A", "")],
)
def test_a_number_is_text_without_a_spreadsheets_trimmings(cell, number):
    rows = [["Name", "ID"], ["Ava Kim", cell]]
    for saved in (workbook(rows), delimited(rows).encode()):
        assert students_in(saved) == [("Ava Kim", number)]


def test_zeros_that_a_workbook_only_displays_are_kept():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        book.add_worksheet()
        sheet = book.add_worksheet()
        sheet.write_column("B2", ["Name", "Ava Kim", "Bo Li"])
        sheet.write_column("C2", ["ID", 318, 319])
        sheet.write("C3", 318, book.add_format({"num_format": "00000"}))
    assert students_in(data.getvalue()) == [("Ava Kim", "00318"), ("Bo Li", "319")]


def test_a_list_with_half_of_each_name_gives_that_half():
    assert students_in(b"First,Last,ID\nAva,,11\nBo,,12") == [("Ava", "11"), ("Bo", "12")]


def test_a_rounded_number_is_left_out_and_the_teacher_is_told():
    reading = read(open_file(b"Name,ID\nAva Kim,1.23E+11"))
    assert (reading.entries[0].number, reading.guesses) == ("", (Guess.BAD_NUMBER,))


def test_a_stray_quote_swallows_nobody():
    assert students_in(b'Name,ID\n"Ava Kim,11\nBo Li,12') == [("Ava Kim", "11"), ("Bo Li", "12")]


def test_each_skipped_line_has_its_number_and_reason():
    rows = [["Room 4"], [], *lists.oneroster([CLASS[0], CLASS[0]])]
    skipped = read(open_file(workbook(rows))).skipped
    reasons = {1: Skip.TITLE, 4: Skip.ADULT, 6: Skip.REPEAT, 7: Skip.LEFT}
    assert {line.line: line.skip for line in skipped} == reasons


def test_the_first_visible_sheet_with_headings_is_read_and_others_are_mentioned():
    one, other = lists.two_columns(CLASS[:1]), lists.two_columns(CLASS[1:])
    saved = workbook([["Read me first"]], other, one, hidden=[1])
    assert students_in(saved) == [("Inés Peña", "00318")]
    assert open_file(saved).guesses == ()
    assert open_file(workbook(one, other)).guesses == (Guess.SHEET,)


def test_of_two_headings_that_mean_the_same_the_first_is_picked_and_the_other_offered():
    table = open_file(b"Name,Name\nAva Kim,Bo Kim")
    assert (table.columns.name, table.labels()) == (0, {0: "Name", 1: "Name"})


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b",,\n---", "list_empty"),
        (b"1,2,3\n4,5,6", "list_no_names"),
        (b"date,amount\n2027-01-05,3.50\n2027-01-06,4", "list_no_names"),
        (b"We are going to the zoo on Friday so please bring a hat.", "list_not_names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_class_list_is_refused_with_the_cause(data, code):
    with refused(code):
        open_file(data)


@pytest.mark.slow
def test_the_limits_are_5000_students_and_5_mb():
    full = b"Name,ID\n" + b"".join(b"Ava Kim,%d\n" % n for n in range(5000))
    assert len(students_in(full)) == 5000
    with refused("list_too_many"):
        open_file(full + b"Bo Li,x1")
    assert students_in(b"Ava Kim".ljust(MAX_BYTES)) == [("Ava Kim", "")]
    with refused("file_too_large"):
        open_file(b"Ava Kim".ljust(MAX_BYTES + 1))


@SEEDED
@given(st.sampled_from([workbook, lambda rows: delimited(rows).encode()]), st.data())
def test_a_damaged_file_gives_names_or_a_refusal(save, data):
    saved = bytearray(save(lists.canvas(CLASS)))
    for _ in range(3):
        saved[data.draw(st.integers(0, len(saved) - 1))] = data.draw(st.integers(0, 255))
    try:
        found = students_in(bytes(saved))
    except Refusal:
        found = []
    assert all(0 < len(name) <= 80 for name, _ in found)
