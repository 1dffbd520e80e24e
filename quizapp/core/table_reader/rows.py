"""A row of a table, and the text of its cells."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import ftfy

from quizapp.core import names
from quizapp.core.table_reader.limits import MAX_CELL_LENGTH, MAX_ROWS
from quizapp.lessons.interface import Refusal

_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-=+@\d].*)""")


class Row(NamedTuple):
    """One row of a sheet, or one record of delimited text."""

    line: int
    """Its number as a spreadsheet shows it."""
    cells: tuple[str, ...]
    source: str = ""
    """The exact text that it was split from, with its line end."""
    has_stray_quote: bool = False

    def cell(self, column: int | None) -> str:
        """Return the text in a column, or "" if the row has no such column."""
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


def clean_cell(text: str) -> str:
    """Return a cell as one tidy line, without the marks that keep it text, as in ="007".

    A value that some earlier program garbled is mended: "JosÃ©" is "José".
    """
    text = text.strip()[:MAX_CELL_LENGTH]
    text = names.tidy(text if text.isascii() else ftfy.fix_encoding(text))
    wrapped = _KEPT_AS_TEXT.fullmatch(text)
    return (wrapped[1] or wrapped[2] or "").strip() if wrapped else text


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Return the rows that are not blank, or refuse if there are too many."""
    filled = list(islice((row for row in rows if any(row.cells)), MAX_ROWS + 1))
    if len(filled) > MAX_ROWS:
        raise Refusal("file_too_many_rows", most=MAX_ROWS)
    return filled
