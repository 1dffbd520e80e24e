"""Read the rows of a CSV file, a workbook or pasted text, however it was saved.

If `is_workbook`, `read_workbook`. Otherwise `decode`, find the `best_separator`, and `read_text`.
A file that cannot be read raises a Refusal whose words, in `messages`, name the cause.
"""

from quizapp.core.table_reader import messages as messages
from quizapp.core.table_reader.cell_formats import UNSHOWABLE
from quizapp.core.table_reader.limits import MAX_BYTES, MAX_MEGABYTES
from quizapp.core.table_reader.rows import Row
from quizapp.core.table_reader.text import (
    SEPARATORS,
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
    "read_text",
    "read_workbook",
    "split_rows",
]
