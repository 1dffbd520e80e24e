"""How large a class list may be."""

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * MEGABYTE
MAX_STUDENTS = 5000
MAX_ROWS = 4 * MAX_STUDENTS  # A district's file also lists parents and staff.
MAX_COLUMNS = MAX_STUDENTS + 1  # A whole class may be on one line.
MAX_CELLS = 1_000_000
MAX_UNPACKED_MEGABYTES = 25
MAX_CELL_LENGTH = 200  # More than any name, so a cell that is cut short is still too long for one.
