"""Reading a class list, pasted or from a file. Nothing here touches the database.

`open_file` and `open_text` give a Table, and `read` gives the students in its chosen columns.
"""

from quizapp.features.roster_import.class_lists.opening import open_file, open_text
from quizapp.features.roster_import.class_lists.reading import read

__all__ = ["open_file", "open_text", "read"]
