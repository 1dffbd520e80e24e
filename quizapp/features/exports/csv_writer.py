"""Writing CSV that a spreadsheet opens with its accents, and without running any of it."""

import csv
import io
import re
from decimal import Decimal

from quizapp.features.exports.rows import Table, Value, digits

# Where commas are decimal points, Excel starts a new cell at each semicolon instead.
_FORMULA_STARTS = re.compile(r'^(?=[\t\r])|(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@])')
DASH = "-"
"""Alone, it is no formula."""


def as_text(text: str) -> str:
    """An apostrophe goes before whatever a spreadsheet would take for a formula."""
    return text if text == DASH else _FORMULA_STARTS.sub("'", text)


def write(table: Table) -> bytes:
    """Without the byte order mark, Excel would not read it as UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([_field(value) for value in row] for row in table)
    return file.getvalue().encode("utf-8-sig")


def _field(value: Value) -> Value:
    if isinstance(value, Decimal):
        return digits(value)
    return as_text(value) if isinstance(value, str) else value
