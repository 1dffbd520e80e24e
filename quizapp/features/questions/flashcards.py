"""Two-column lists, such as Quizlet's and Anki's exports. The first column is the question."""

import html
import re
from collections.abc import Iterator, Sequence

from quizapp.core.table_reader import Row
from quizapp.geography.text import words

_ANKI_SETTING = re.compile(
    r'(?<![^\r\n])"?#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):'
    r'([^\r\n]?[^\r\n,;\t"]*)[^\r\n]*',
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td)\b[^<>]*>|\[sound:[^][]*\]", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:[abiu]|em|strong|span|font|su[bp]|[ou]l|img)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w+;")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_NUMBERING = re.compile(r"\d{1,4}[.)]?|#")
# A typed line whose answer is a date or a long number: "When?, July 4, 1776", "How far?, 2,300".
_COMMA_IN_ANSWER = re.compile(
    r"[^,\t]+, ([A-Za-z.]+ \d\d?(?:st|nd|rd|th)?, \d{4}|[^,\t]*\d(?:,\d{3})+\b[^,\t]*)"
)
_HEADING_WORD = re.compile(
    r"(the|u|s|us|its|of|or|and|term|word|vocab|vocabulary|definition|meaning|front|back|side|q|a"
    r"|question|pregunta|answer|respuesta|clue|prompt|response|fact|description|name|state|estado"
    r"|capital|capitol|city|cities|largest|nickname|abbreviation|postal|code|region|landmark|index"
    r"|location|river|lake|bird|flower|tree|motto|product|event|date|year|statehood|english"
    r"|spanish)s?"
)


def anki_settings(text: str) -> tuple[dict[str, str], str]:
    """Return the settings in Anki's lines such as "#html:true", and the text with them blanked."""
    settings = {name: value.strip().lower() for name, value in _ANKI_SETTING.findall(text)}
    if separator := settings.get("separator"):
        settings["separator"] = _ANKI_SEPARATORS.get(separator, separator)
    return settings, _ANKI_SETTING.sub("", text)


def card_columns(rows: Sequence[Row], settings: dict[str, str]) -> list[Row]:
    """Return the rows without their empty columns, their numbering and Anki's own columns."""
    rows = list(map(_with_answer_rejoined, rows))
    anki = {value for name, value in settings.items() if name.endswith(" column")}
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    kept = {index for index in filled if str(index + 1) not in anki}
    numbered = [row for row in rows if len(row.filled) > 2 and _NUMBERING.fullmatch(row.filled[0])]
    if len(numbered) > len(rows) / 2 and not settings:
        kept.remove(min(kept))
    narrowed = (
        row._replace(cells=tuple(cell for index, cell in enumerate(row.cells) if index in kept))
        for row in rows
    )
    return [row for row in narrowed if row.filled]


def _with_answer_rejoined(row: Row) -> Row:
    found = _COMMA_IN_ANSWER.fullmatch(row.source.strip())
    if found and len(row.cells) == row.source.count(",") + 1:
        return row._replace(cells=(row.cells[0], found[1]))
    return row


def is_headings(row: Row) -> bool:
    """Return whether both cells only name what is under them, as "State" and "Capital" do."""
    sides = [words(row.cell(index).rstrip("12")) for index in (0, 1)]
    return all(side and all(map(_HEADING_WORD.fullmatch, side)) for side in sides)


def has_picture(row: Row) -> bool:
    """Return whether a card shows a picture, which an export does not bring along."""
    return any("<img" in cell for cell in row.cells)


def cards(row: Row, settings: dict[str, str]) -> Iterator[Row]:
    """Yield a row as plain text: once, or once for each of Anki's blanks, as in {{c1::Ohio}}."""
    cells = tuple(_strip_html(cell, settings.get("html")) for cell in row.cells)
    blanks = list(_CLOZE.finditer(cells[0]))
    for blank in blanks:
        question = _CLOZE.sub(r"\1", f"{cells[0][: blank.start()]}____{cells[0][blank.end() :]}")
        yield row._replace(cells=(question, blank[1], *cells[1:]))
    if not blanks:
        yield row._replace(cells=cells)


def _strip_html(text: str, is_html: str | None) -> str:
    """Return a cell without HTML. An export that does not say may still hold the common tags."""
    if is_html == "false":
        return text
    bare = (_TAG if is_html else _STYLE).sub("", _BREAK.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), bare).strip()
