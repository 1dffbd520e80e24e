"""The students in a Table's chosen columns, and the lines that are not students."""

import re
from collections.abc import Iterable

from quizapp.core import names
from quizapp.core.names import Name
from quizapp.features.roster_import.class_lists import cells, notes
from quizapp.features.roster_import.class_lists.limits import MAX_STUDENTS
from quizapp.features.roster_import.class_lists.table import (
    Columns,
    Entry,
    Guess,
    Line,
    Reading,
    Row,
    Skip,
    Table,
)
from quizapp.lessons.interface import Refusal

_SUMMARY = re.compile(
    "(?:class|grand|overall|max|maximum|due)?"
    "(?:points(?:possible)?|date|totals?|average|mean|median|count|sum)(?:students|rows|score)?"
    "|(?:total|number)?(?:absent|present)(?:today)?|total(?:boys|girls)|countsintheaverage"
    "|(?:numberof)?students|rows|endof(?:report|list|file)|pageof"
)
_TEST_STUDENT = {"teststudent", "studenttest"}
_ADULT = re.compile(r"(?:mr|mrs|ms|mx|dr|miss)\.? |teacher\b|.*\(teacher\)", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:class|classroom|roster|list|report|grade|period|room|homeroom|term|semester|school"
    r"|elementary|export|exported|generated|printed|confidential|students|teachers|table|week of"
    r"|social studies)\b"
    r"|:$|^#|^//|^```|\b(?:19|20)\d\d\b|\d/\d|^page \d",
    re.IGNORECASE,
)
_MAX_WORDS = 8


def read(table: Table) -> Reading:
    if table.columns.name is None:
        return Reading((), table.guesses, any(table.headings))
    lines, guesses, numbered = [], dict.fromkeys(table.guesses), set()
    for row in table.rows:
        name, skip = _name(row, table.columns)
        number = cells.number(row.cell(table.columns.number))
        is_title = skip is Skip.TITLE and row is table.rows[0]  # "Rivera's Rockets (2026)"
        if skip is not Skip.ADULT and not is_title and (bare := _without_notes(row, table.columns)):
            name, skip = _name(bare, table.columns)
            if table.columns.number is None:
                number = notes.number_in(row.cell(table.columns.name))
            if not skip:
                guesses[Guess.NOTES] = None
        if skip in (Skip.TITLE, Skip.HEADING):
            number = ""
        if not skip and number:
            key = names.match_key(str(name)), number
            skip = Skip.REPEAT if key in numbered else None
            numbered.add(key)
        if not skip and number is None:
            guesses[Guess.BAD_NUMBER] = None
        if not skip and (str(name).startswith(cells.FORMULA_STARTS) or "\ufffd" in str(name)):
            guesses[Guess.ODD_NAME] = None
        lines.append(Line(row.line, Entry(name, number or ""), skip))
    reading = Reading(tuple(lines), tuple(guesses), any(table.headings))
    if len(reading.entries) > MAX_STUDENTS:
        raise Refusal("list_too_many", most=MAX_STUDENTS)
    return reading


def refuse_shared_numbers(lines: Iterable[Line]) -> None:
    first_seen: dict[str, Line] = {}
    for line in lines:
        number = line.entry.number
        if number and not line.skip and first_seen.setdefault(number.casefold(), line) is not line:
            one = first_seen[number.casefold()].line
            raise Refusal("list_number_twice", line=one, other=line.line, number=number)


def _without_notes(row: Row, columns: Columns) -> Row | None:
    """None if the name has no note."""
    bare = list(row.cells)
    for place in (columns.name, columns.surname):
        text = cells.without_email(cells.without_bullet(row.cell(place)))
        name = text if text.startswith(cells.FORMULA_STARTS) else notes.without_note(text)
        if place is not None and name != text:
            bare[place] = name
    return None if row.skip or tuple(bare) == row.cells else row._replace(cells=tuple(bare))


def _name(row: Row, columns: Columns) -> tuple[Name, Skip | None]:
    if row.skip in (Skip.TITLE, Skip.HEADING, Skip.NOT_A_NAME):
        return Name(row.cell(0)), row.skip
    halves = (cells.without_bullet(row.cell(place)) for place in (columns.name, columns.surname))
    parts = [cells.without_email(half) for half in halves if not cells.is_blank(half)]
    text = " ".join(parts)
    is_alone = len(parts) == 1 and not row.cell(columns.number)
    if len(parts) == 1 and not text.startswith(cells.FORMULA_STARTS):
        parts = cells.name_parts(text)
        parts = parts if columns.backwards else parts[::-1]
    skip = _why_not_a_name(text, parts, is_alone)
    if skip:
        return Name(text), row.skip or skip
    if len(parts) == 2:
        return cells.name_from(parts[0], " ".join(cells.name_parts(parts[1]))), row.skip
    return (names.split_backwards if columns.backwards else names.split)(parts[0]), row.skip


def _why_not_a_name(text: str, parts: list[str], is_alone: bool) -> Skip | None:
    """A lone cell may be a title or a footer. Beside a number or another name, it is a student."""
    label = cells.letters(text)
    if not parts:
        return Skip.NO_NAME
    if max(len(text), len(" ".join(parts))) > names.MAX_NAME_LENGTH:
        return Skip.TOO_LONG
    if _SUMMARY.fullmatch(label):
        return Skip.SUMMARY
    if label in _TEST_STUDENT:
        return Skip.TEST_STUDENT
    if is_alone and _ADULT.match(text):
        return Skip.ADULT
    if is_alone and cells.is_group(text) and len(parts) == 1:
        return Skip.TITLE
    if is_alone and _TITLE.search(text) and not (len(parts) == 2 and cells.is_wordy(text)):
        return Skip.TITLE
    if text.startswith(cells.FORMULA_STARTS):
        return None
    is_other = not label or cells.is_email(text) or cells.is_number(text) or re.search("[:=]", text)
    is_many = len(parts) > 2 or len(text.split()) > _MAX_WORDS or re.search("[;|]", text)
    return Skip.NOT_A_NAME if is_other or is_many else None
