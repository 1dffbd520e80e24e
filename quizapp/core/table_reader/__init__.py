"""Read the rows of a CSV file, a workbook or pasted text, however it was saved.

`read_sheets` takes any file. `decode`, `best_separator` and `split_rows` are its steps for text.
A file that cannot be read raises a Refusal whose words, in `messages`, name the cause.
"""

from quizapp.core.table_reader import messages as messages
from quizapp.core.table_reader.cell_formats import UNSHOWABLE
from quizapp.core.table_reader.limits import MAX_BYTES, MAX_MEGABYTES
from quizapp.core.table_reader.rows import Row
from quizapp.core.table_reader.text import (
    SEPARATORS,
    Score,
    best_separator,
    decode,
    read_text,
    split_rows,
)
from quizapp.core.table_reader.workbook import is_workbook, read_workbook

__all__ = [
    "MAX_BYTES",
    "MAX_MEGABYTES",
    "SEPARATORS",
    "UNSHOWABLE",
    "Row",
    "best_separator",
    "decode",
    "is_workbook",
    "read_sheets",
    "read_text",
    "read_workbook",
    "split_rows",
]


def read_sheets(data: bytes, score: Score) -> list[list[Row]]:
    """Return the filled rows of each sheet. The contents decide the format, not the file's name."""
    if is_workbook(data):
        return read_workbook(data)
    text = decode(data).text
    return [read_text(text, best_separator(text, score))]
