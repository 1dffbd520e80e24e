"""Reading a teacher's own questions from a spreadsheet. Nothing here touches the database."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from quizapp.features.questions import operations
from quizapp.features.questions.operations import MAX_KEPT, Entry
from quizapp.features.roster_import.class_lists import cell_formats, cells, decoding, workbook
from quizapp.features.roster_import.class_lists.table import Row
from quizapp.geography.text import words
from quizapp.lessons.interface import Refusal

MAX_MEGABYTES = 1
_SEPARATORS = ",;\t|"
_SEARCHED_ROWS = 30
_LABELS = ("1234567890", "abcdefghij")
_YES_OR_NO = {
    "": None,
    **dict.fromkeys(("yes", "y", "true", "1", "x", "si", "sí", "✓"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
}


class Column(Enum):
    QUESTION = auto()
    ANSWER = auto()
    WRONG = auto()
    CHOICE = auto()
    """One of several, among which the answer is."""
    ALSO = auto()
    TOPIC = auto()
    IS_STATE = auto()


# Tried in this order against a heading's words.
_HEADINGS = {
    Column.IS_STATE: r"(the )?(answer )?is (it |(the )?answer )?(a )?state( yes( or)? no| y n)?",
    Column.WRONG: r"(wrong|incorrect|distractor|decoy)s?( ?\w+){0,2}",
    Column.ALSO: r"(also|alternat\w+|other|accept\w*)( ?\w+){0,3}",
    Column.CHOICE: r"(answer|choice|option) ?[\da-f]( max .*)?|[a-f]|(choice|option)s?",
    Column.ANSWER: r"(right|correct) ?(answers?|choice|option)?( s\b.*)?|answers?( key)?|key",
    Column.QUESTION: r"(question|prompt|clue)s? ?(text)?( max .*)?",
    Column.TOPIC: r"topics?|category|unit|subject",
}


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    faults: list[tuple[int, Refusal]] = field(default_factory=list)
    """Each with its row's number, as a spreadsheet shows it."""


def read(data: bytes, topic: str) -> Reading:
    """`topic` is for rows that name none."""
    if len(data) > MAX_MEGABYTES * 1024 * 1024:
        raise Refusal("upload_too_large", megabytes=MAX_MEGABYTES)
    headed = [found for rows in _tables(data) if (found := _under_heading(rows))]
    if not headed:
        raise Refusal("own_file_no_heading")
    if len(headed) > 1:
        raise Refusal("own_file_many_sheets")
    columns, rows = headed[0]
    reading, first_at = Reading(), dict[tuple[str, str], int]()
    for row in rows:
        if _columns(row) == columns or not any(row.cell(place) for place in columns):
            continue
        try:
            entry = _entry(columns, row, topic)
            if (first := first_at.setdefault(entry.key, row.line)) != row.line:
                raise Refusal("own_row_twice", row=first)
            reading.entries.append(entry)
        except Refusal as refusal:
            reading.faults.append((row.line, refusal))
        if len(reading.entries) + len(reading.faults) > MAX_KEPT:
            raise Refusal("own_too_many", most=MAX_KEPT)
    if not reading.entries and not reading.faults:
        raise Refusal("own_file_empty")
    return reading


def _tables(data: bytes) -> list[list[Row]]:
    """A workbook's sheets, or a text cut by each separator that it could have."""
    try:
        if data.startswith(b"PK\x03\x04"):
            return workbook.sheets_of(data, as_shown=_has_headings)
        text = decoding.decode(data)
    except Refusal:
        raise Refusal("own_file_unreadable") from None
    lines = text.splitlines()[:_SEARCHED_ROWS]

    def headings_shown(separator: str) -> int:
        rows = (Row(0, tuple(line[:5000].split(separator))) for line in lines)
        return max((len(_columns(row)) for row in rows), default=0)

    return [list(_records(text, max(_SEPARATORS, key=headings_shown)))]


def _records(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text.replace("\0", ""), newline="")
    try:
        for number, record in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
        ):
            yield Row(number, tuple(map(cells.clean, record)))
    except csv.Error:
        raise Refusal("own_file_unreadable") from None


def _columns(row: Row) -> dict[int, Column]:
    """What each place holds, if this is a row of headings."""
    found = {}
    for place, cell in enumerate(row.cells[:100]):
        heading = "" if cell.endswith("#") else " ".join(words(cell))
        fits = (column for column, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading))
        if column := next(fits, None):
            found[place] = column
    return found if {Column.QUESTION, Column.ANSWER} <= set(found.values()) else {}


def _has_headings(rows: Sequence[Row]) -> bool:
    return any(map(_columns, rows[:_SEARCHED_ROWS]))


def _under_heading(rows: Sequence[Row]) -> tuple[dict[int, Column], Sequence[Row]] | None:
    for number, row in enumerate(rows[:_SEARCHED_ROWS], 1):
        if columns := _columns(row):
            kinds = list(columns.values())
            if max(map(kinds.count, (Column.QUESTION, Column.ANSWER, Column.TOPIC))) > 1:
                raise Refusal("own_file_heading_twice", row=row.line)
            width = max(place for place, cell in enumerate(row.cells, 1) if cell)
            return columns, [_no_wider(later, width) for later in rows[number:]]
    return None


def _no_wider(row: Row, width: int) -> Row:
    """A comma that was not put in quotes moves every later cell along."""
    if any(row.cells[width:]):
        raise Refusal("own_row_too_wide", row=row.line)
    return row


def _entry(columns: dict[int, Column], row: Row, topic: str) -> Entry:
    held = {kind: [row.cell(p) for p, k in columns.items() if k is kind] for kind in Column}
    if any(cell_formats.UNSHOWABLE in texts for texts in held.values()):
        raise Refusal("own_cell_unshowable")
    is_state = "".join(held[Column.IS_STATE])
    if is_state.casefold() not in _YES_OR_NO:
        raise Refusal("own_state_unclear", text=is_state)
    answer, choices = held[Column.ANSWER][0], held[Column.CHOICE]
    if answer and any(choices):
        right = _place_of(answer, choices)
        answer, choices = choices[right], choices[:right] + choices[right + 1 :]
    return operations.checked(
        "".join(held[Column.TOPIC]) or topic,
        held[Column.QUESTION][0],
        answer,
        [*held[Column.WRONG], *choices],
        [wording for cell in held[Column.ALSO] for wording in cell.split(";")],
        _YES_OR_NO[is_state.casefold()],
    )


def _place_of(answer: str, choices: Sequence[str]) -> int:
    """The answer repeats one of the choices, or gives its number or letter."""
    key = answer.casefold()
    places = {
        place
        for place, (choice, *labels) in enumerate(zip(choices, *_LABELS, strict=False))
        if choice and key in (choice.casefold(), *labels)
    }
    if len(places) != 1:
        raise Refusal("own_answer_unclear" if places else "own_answer_not_a_choice", answer=answer)
    return places.pop()
