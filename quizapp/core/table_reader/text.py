"""Read delimited text: CSV, TSV and what is pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import chardet

from quizapp.core.table_reader import limits
from quizapp.core.table_reader.rows import Row, clean_cell, filled_rows
from quizapp.lessons.interface import Refusal

SEPARATORS = "\t;|,"
"""A comma comes last, since it is also found inside names and sentences."""
Score = Callable[[list[Row]], float]
"""Says how well a table's first rows fit what the caller expects, such as its headings."""

# Excel's plain CSV on Windows and on a Mac, and its "CSV (MS-DOS)", come after Unicode's forms.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "latin-1", "mac-roman", "cp850"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LOCKED = "EncryptedPackage".encode("utf-16-le")  # A locked .xlsx is wrapped in the old format.
_MARKUP = re.compile(r'\s*(?:<(?:!doctype|\?xml|html|table)|\{\\rtf|\{\s*"|\[\s*[{"]|#!)', re.I)
_DECLARED_SEPARATOR = re.compile(r'\ufeff?"?sep=.?"?[,;\s]*', re.IGNORECASE)
_SCORED_ROWS = 60
_SCORED_CHARACTERS = 100_000
_MAX_LINES_IN_A_ROW = 50


class Decoded(NamedTuple):
    """A file's text, and the name of the codec that gave it."""

    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Return a file's text, or refuse it with what it is instead."""
    limits.check_size(data)
    found = chardet.detect(
        data, max_bytes=limits.MAX_BYTES, include_encodings=_ENCODINGS, prefer_superset=True
    )
    if found["encoding"] is None or data.startswith(_OLD_OFFICE):
        raise Refusal(_binary_refusal(data, found["mime_type"] or ""))
    try:
        text = data.decode(found["encoding"])
    except UnicodeDecodeError:
        raise Refusal("file_encoding") from None
    if not text.strip():
        raise Refusal("file_empty")
    if _MARKUP.match(text):
        raise Refusal("file_markup")
    return Decoded(text, found["encoding"])


def _binary_refusal(data: bytes, mime_type: str) -> str:
    """Return the refusal code for a file that is not text."""
    if data.startswith(_OLD_OFFICE):
        return "file_locked" if _LOCKED in data else "file_old_office"
    if mime_type.startswith("image/"):
        return "file_picture"
    return "file_pdf" if mime_type == "application/pdf" else "file_other_format"


def best_separator(text: str, score: Score, separators: Sequence[str] = SEPARATORS) -> str:
    """Return the separator whose first rows score highest. A tie goes to the earliest."""

    def scored(separator: str) -> float:
        rows = (row for row in split_rows(text[:_SCORED_CHARACTERS], separator) if any(row.cells))
        first = list(islice(rows, _SCORED_ROWS))
        return score(first) if first else 0

    return max(separators, key=scored)


def read_text(text: str, separator: str) -> list[Row]:
    """Return the rows of a text that are not blank."""
    return filled_rows(split_rows(text, separator))


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield every row, blank or not, so that their sources make up the whole text.

    Excel's "sep=;" line is a blank row. A stray quote spoils neither its own row nor later ones.
    """
    limits.check_size(text)
    if max(map(text.count, (separator, "\n", "\r"))) > limits.MAX_CELLS:
        raise Refusal("file_too_many_cells")
    lines = io.StringIO(text, newline="").readlines()
    start = number = 0
    while start < len(lines):
        line, used, is_stray = lines[start], 1, False
        cells = line.split(separator)
        if start == 0 and _DECLARED_SEPARATOR.fullmatch(line):
            cells = []
        elif '"' in line and len(separator) == 1:
            try:
                cells, used = _quoted_record(lines[start : start + _MAX_LINES_IN_A_ROW], separator)
            except csv.Error:
                is_stray = True
        if any(cell.strip() for cell in cells[limits.MAX_COLUMNS :]):
            raise Refusal("file_too_many_cells")
        cleaned = tuple(cell and clean_cell(cell) for cell in cells[: limits.MAX_COLUMNS])
        number += 1
        yield Row(number, cleaned, "".join(lines[start : start + used]), is_stray)
        start += used


def _quoted_record(lines: list[str], separator: str) -> tuple[list[str], int]:
    """Return the first record's cells and how many lines it takes. Spaces may surround quotes."""
    closing = re.compile(rf'" +(?=[{re.escape(separator)}\r\n]|$)')
    trimmed = (closing.sub('"', line) for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num
