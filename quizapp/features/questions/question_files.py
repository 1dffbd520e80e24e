"""Read a teacher's questions from a file or a paste. Nothing here touches the database.

A file has headings, like our example and the templates of Kahoot, Blooket, Gimkit and Quizizz
(see `columns`), or else it is a list in two columns (see `flashcards`).
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from quizapp.core import table_reader
from quizapp.core.table_reader import Row
from quizapp.features.questions import flashcards
from quizapp.features.questions.columns import Layout, columns_of
from quizapp.features.questions.operations import MAX_QUESTIONS, Entry
from quizapp.lessons.interface import Refusal

MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_SEARCHED_ROWS = 30
# Quizlet lets its users choose what goes between a card's sides, and between cards.
_BETWEEN_SIDES = (
    *("::", "=>", "->", "--", "##", "//", "**"),
    *(" - ", " \u2013 ", " \u2014 ", "=", "~", ":", " / "),
    *(",", "\u2014", "\u2013", "-"),  # Last, since they are also found inside sentences.
)
_BETWEEN_CARDS = (";;", "||", "##", "//", "**", ";", "|", "~")
_CSV_COMMA = re.compile(r",[^\s\d]|\D,\d")


@dataclass
class ParsedFile:
    """The questions in a file, and what was left out of them."""

    entries: list[Entry] = field(default_factory=list)
    errors: list[tuple[Row, Refusal]] = field(default_factory=list)
    """The rows that cannot be used, each with its cause."""
    notes: list[Refusal] = field(default_factory=list)
    """What else was left out, for the teacher to check."""
    is_two_columns: bool = False


def read(data: bytes, topic: str, swap: bool = False) -> ParsedFile:
    """Return a file's questions, or refuse a file that has none.

    `topic` is for rows that name none. `swap` takes a two-column list's questions from its second.
    """
    if len(data) > MAX_BYTES:
        raise Refusal("upload_too_large", megabytes=MAX_MEGABYTES)
    sheets, settings = _sheets(data)
    parsed = ParsedFile()
    if headed := [rows for rows in sheets if _count_headings(rows)]:
        layout, rows = _under_headings(_only_sheet(headed), parsed)
    else:
        narrowed = (flashcards.card_columns(rows, settings) for rows in sheets)
        lists = [rows for rows in narrowed if (settings and rows) or _is_two_columns(rows)]
        layout, rows = _as_cards(_only_sheet(lists), settings, swap, parsed)

    rows = list(filter(layout.holds_a_question, rows))
    if not rows:
        raise Refusal("own_file_empty")
    if len(rows) > MAX_QUESTIONS:
        raise Refusal("own_too_many", most=MAX_QUESTIONS)
    if unread := layout.unread_headings(rows):
        parsed.notes.append(Refusal("own_columns_unread", headings=", ".join(unread)))
    first_rows: dict[object, int] = {}
    for row in rows:
        try:
            entry = layout.entry(row, topic)
            if (first := first_rows.setdefault(entry.key, row.line)) != row.line:
                raise Refusal("own_row_twice", row=first)
            parsed.entries.append(entry)
        except Refusal as refusal:
            parsed.errors.append((row, refusal))
    return parsed


def _sheets(data: bytes) -> tuple[list[list[Row]], dict[str, str]]:
    """Return the rows of each sheet, and Anki's settings if it wrote the file."""
    if table_reader.is_workbook(data):
        return table_reader.read_workbook(data), {}
    settings, text = flashcards.anki_settings(table_reader.decode(data).text)
    separators = [settings.get("separator") or "\t", *"\t;|"]
    separators += [",", *_BETWEEN_SIDES] if _CSV_COMMA.search(text) else _BETWEEN_SIDES
    texts = [text]
    if len(text.strip().splitlines()) == 1 and not settings:
        texts += [text.replace(between, "\n") for between in _BETWEEN_CARDS if between in text]
    tables = (
        table_reader.read_text(each, table_reader.best_separator(each, _score, separators))
        for each in texts
    )
    return [max(tables, key=_score)], settings


def _score(rows: Sequence[Row]) -> float:
    """Return how well a text was split: into headings, or else into rows of several cells."""
    split = sum(0.5 if row.has_stray_quote else 1 for row in rows if len(row.filled) > 1)
    return _count_headings(rows) * table_reader.MAX_BYTES or split


def _count_headings(rows: Sequence[Row]) -> int:
    """Return how many columns the best row of headings names, or 0 if there is none."""
    return max((len(columns_of(row)) for row in rows[:_SEARCHED_ROWS]), default=0)


def _is_two_columns(rows: Sequence[Row]) -> bool:
    """Return whether pairs are at least half of the rows that follow any titles."""
    widths = [len(row.filled) for row in rows]
    return 2 in widths and widths.count(2) >= (len(widths) - _count_titles(rows)) / 2


def _count_titles(rows: Sequence[Row]) -> int:
    """Return how many rows at the top have only one cell."""
    return next((index for index, row in enumerate(rows) if len(row.filled) > 1), 0)


def _only_sheet(sheets: list[list[Row]]) -> list[Row]:
    if len(sheets) != 1:
        raise Refusal("own_file_many_sheets" if sheets else "own_file_no_heading")
    return sheets[0]


def _under_headings(rows: list[Row], parsed: ParsedFile) -> tuple[Layout, list[Row]]:
    """Return the headings and the rows under them, and note any above that are more than titles."""
    top = next(index for index, row in enumerate(rows) if columns_of(row))
    parsed.notes += [_skipped_note(row) for row in rows[:top] if len(row.filled) > 1]
    return Layout(rows[top]), rows[top + 1 :]


def _as_cards(
    rows: list[Row], settings: dict[str, str], swap: bool, parsed: ParsedFile
) -> tuple[Layout, list[Row]]:
    """Return a two-column list's cards, with headings made for them, and note what is left out."""
    parsed.is_two_columns = True
    if pictured := [str(row.line) for row in rows if flashcards.has_picture(row)]:
        parsed.notes.append(Refusal("own_pictures_unread", rows=", ".join(pictured)))
    cards = [card for row in rows for card in flashcards.cards(row, settings)]
    top = _count_titles(cards)
    headings = cards[top].cells if flashcards.is_headings(cards[top]) else None
    parsed.notes += map(_skipped_note, cards[: top + bool(headings)])
    cards = [card for card in cards[top:] if card.cells != headings]
    width = max((len(card.cells) for card in cards), default=0) if settings else 2
    sides = ("Answer", "Question") if swap else ("Question", "Answer")
    return Layout(Row(0, (*sides, *(f"Field {n + 1}" for n in range(2, width))))), cards


def _skipped_note(row: Row) -> Refusal:
    return Refusal("own_row_skipped", row=row.line, text=", ".join(row.filled)[:80])
