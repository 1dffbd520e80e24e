"""Workbooks: their sheets, their cells as shown, and those that must not be opened."""

import io
import zipfile
from datetime import date

import pytest
import xlsxwriter

from quizapp.core.table_reader import cell_formats, read_workbook
from quizapp.core.table_reader import workbook as workbook_module
from tests.lessons.refusals import refused
from tests.support.class_lists import workbook

SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"


def changed(part, old, new):
    data = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(workbook([["Name"], ["Ava Kim"]])))
    with source, zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as target:
        assert old in source.read(part)
        for name in source.namelist():
            xml = source.read(name)
            target.writestr(name, xml.replace(old, new) if name == part else xml)
    return data.getvalue()


def archive(part):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as target:
        target.writestr(part, "<a/>")
    return data.getvalue()


def formatted(*cells):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for column, (value, code) in enumerate(cells):
            sheet.write(0, column, value, book.add_format({"num_format": code}))
    return data.getvalue()


def test_each_visible_sheet_gives_its_filled_rows_with_their_numbers():
    saved = workbook([["a"], [], ["", 0]], [["hidden"]], [], [[" b\nc "]], hidden=[1])
    assert [[(row.line, row.cells) for row in rows] for rows in read_workbook(saved)] == [
        [(1, ("a", "")), (3, ("", "0"))],
        [(1, ("b c",))],
    ]


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (417, "00000", "00417"),
        (123456789012, "General", "123456789012"),
        (0.5, "# ?/?", "1/2"),
        (0.89, "0%", "89%"),
        (date(2027, 7, 4), "mmmm d", "July 4"),
        (True, "General", "TRUE"),
    ],
)
def test_a_cell_is_read_as_it_is_shown(value, code, text):
    assert read_workbook(formatted((value, code)))[0][0].cells == (text,)


def test_formatting_is_limited_and_plain_whole_numbers_do_not_count(monkeypatch):
    monkeypatch.setattr(cell_formats, "_MAX_FORMATTED", 2)
    assert read_workbook(formatted(*[(7, "General")] * 3))[0][0].cells == ("7", "7", "7")
    with refused("file_too_many_cells"):
        read_workbook(formatted((7, "0" * 30)))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (workbook([]), "file_empty"),
        (workbook([["Ava"]])[:900], "file_damaged"),
        (changed(SHEET, b"<v>1</v>", b"<v>77</v>"), "file_damaged"),
        (archive("word/document.xml"), "file_word"),
        (archive("Index/Document.iwa"), "file_other_spreadsheet"),
        (archive("notes.txt"), "file_other_format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_cannot_be_read_is_refused_with_the_cause(data, code):
    with refused(code):
        read_workbook(data)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: changed(STRINGS, b"Ava", b"a" * 27_000_000), "file_unpacks_too_large"),
        (lambda: workbook([["a" * 30_000] * 1000]), "file_unpacks_too_large"),
        (lambda: changed(SHEET, b'"A1:A2"', b'"A1:XFD1048576"'), "file_too_many_cells"),
        (lambda: changed(SHEET, b'r="A2"', b'r="XFD1048576"'), "file_too_many_cells"),
        (lambda: changed(STRINGS, b'Count="2"', b'Count="4000000000"'), "file_too_many_cells"),
        (lambda: changed(STRINGS, b"<sst", b"<!DOCTYPE sst><sst"), "file_damaged"),
    ],
)
def test_a_small_workbook_that_would_be_huge_is_refused_unopened(monkeypatch, make, code):
    monkeypatch.setattr(workbook_module.CalamineWorkbook, "from_filelike", pytest.fail)
    data = make()
    assert len(data) < 100_000
    with refused(code):
        read_workbook(data)
