"""Delimited text: its encodings, its separators and quotes, and files that are no text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.table_reader import (
    MAX_BYTES,
    best_separator,
    decode,
    is_workbook,
    read_text,
    read_workbook,
    split_rows,
)
from tests.lessons.refusals import refused

TEXT = "Last,First\r\nPeña,Inés\r\nMüller,Zoë\r\nGarcía,José\r\nLópez,Sofía\r\n"
OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read_sheets(data, score):
    if is_workbook(data):
        return read_workbook(data)
    text = decode(data).text
    return [read_text(text, best_separator(text, score))]


def widest(rows):
    return max(len(row.cells) for row in rows)


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_text_is_decoded_and_can_be_encoded_back(encoding):
    text, found = decode(TEXT.encode(encoding))
    assert (text, text.encode(found)) == (TEXT, TEXT.encode(encoding))


def test_an_accent_far_into_a_file_still_decides_its_encoding():
    text = "Ava Kim\n" * 30_000 + "Inés Peña"
    assert decode(text.encode()).text == text


@pytest.mark.parametrize("separator", "\t;|,")
def test_the_separator_that_scores_best_is_used(separator):
    data = f'sep={separator}\nName{separator}ID\n\n"Kim, Noah"{separator}="007"'.encode()
    (rows,) = read_sheets(data, widest)
    assert [row[:2] for row in rows] == [(2, ("Name", "ID")), (4, ("Kim, Noah", "007"))]


def test_a_quoted_line_break_is_one_row_and_a_stray_quote_swallows_nothing():
    rows = read_text('"a\nb" ,1\n"c,2\nd,3', ",")
    assert [(row.line, row.cells, row.has_stray_quote) for row in rows] == [
        (1, ("a b", "1"), False),
        (2, ('"c', "2"), True),
        (3, ("d", "3"), False),
    ]


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.text('a,;" \r\n\0é', max_size=30))
def test_the_rows_sources_make_up_the_text(text):
    assert "".join(row.source for row in split_rows(text, ",")) == text


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "file_empty"),
        (b"\xef\xbb\xbf \r\n", "file_empty"),
        (b"%PDF-1.7 Ava", "file_pdf"),
        (b"\x89PNG\r\n\x1a\n\0\0", "file_picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "file_picture"),
        (b"GIF89a" + bytes(range(256)), "file_picture"),
        (OFFICE, "file_old_office"),
        (OFFICE + "EncryptedPackage".encode("utf-16-le"), "file_locked"),
        (b"<!DOCTYPE html>\n<p>Sign in</p>", "file_markup"),
        (b"{\\rtf1 Ava}", "file_markup"),
        (b'{"name": "Ava"}', "file_markup"),
        (bytes(range(256)), "file_other_format"),
        (TEXT.encode("utf-16")[:-1], "file_encoding"),
        (b"a" * (MAX_BYTES + 1), "file_too_large"),
        (b"Al\n" * 20_001, "file_too_many_rows"),
        (b"\n" * 1_000_001 + b"Al", "file_too_many_cells"),
        (b"Al\t" * 5002, "file_too_many_cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, code):
    with refused(code):
        read_sheets(data, widest)
