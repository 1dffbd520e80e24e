"""How large a table may be."""

from quizapp.lessons.interface import Refusal

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
MAX_UNPACKED_MEGABYTES = 25
MAX_SHEETS = 100
MAX_ROWS = 20_000
MAX_COLUMNS = 5001
MAX_CELLS = 1_000_000
MAX_CELL_LENGTH = 2000
"""More than any name or question, so a cell that is cut short is still too long for one."""


def check_size(data: bytes | str) -> None:
    """Refuse a file or a paste that is too large to read."""
    if len(data) > MAX_BYTES:
        raise Refusal("file_too_large", megabytes=MAX_MEGABYTES)
