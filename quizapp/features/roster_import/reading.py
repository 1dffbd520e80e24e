"""Read the students in a Table's picked columns, and say why other lines are not students."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from quizapp.core import names
from quizapp.core.name_notes import without_notes
from quizapp.core.names import Name
from quizapp.features.roster_import import cells
from quizapp.features.roster_import.class_list import Columns, Guess, ListRow, Skip, Table
from quizapp.features.roster_import.matching import Entry
from quizapp.lessons.interface import Refusal

MAX_STUDENTS = 5000
FORMULA_STARTS = ("=", "+", "-", "@")
_MAX_WORDS = 8
_SUMMARY = re.compile(
    "(?:class|grand|overall|max|maximum|due)?"
    "(?:points(?:possible)?|date|totals?|average|mean|median|count|sum)(?:students|rows|score)?"
    "|(?:total|number)?(?:absent|present)(?:today)?|total(?:boys|girls)|countsintheaverage"
    "|(?:numberof)?students|rows|endof(?:report|list|file)|pageof"
)
_ADULT = re.compile(
    r"(?i)(?:mr|mrs|ms|mx|dr|miss|coach|principal)\.? |teacher\b"
    rf"|.*(?:\(|\[| [-\u2013] |\w \w+, )(?:[\w-]+[ -])?(?:{cells.STAFF})[)\]]?$"
)
_TITLE = re.compile(
    r"(?i)\b(?:class|classroom|roster|list|report|grade|period|room|homeroom|term|semester|school"
    r"|elementary|export|exported|generated|printed|confidential|students|teachers|table|week of"
    r"|social studies)\b|:$|^#|^//|^```|\b(?:19|20)\d\d\b|\d/\d|^page \d"
)
_NUMBER_IN_NOTE = re.compile(r"(?:[(#]|, )([A-Z]?\d{4,})\)?$")


class Line(NamedTuple):
    """What one row was understood to say. A skipped one keeps its text as its name."""

    line: int
    entry: Entry
    skip: Skip | None = None
    with_note: str = ""
    """The name as it was written, if a note was left out of it."""


class Reading(NamedTuple):
    """What a Table says in its picked columns."""

    lines: list[Line]
    guesses: tuple[Guess, ...]
    is_plain: bool
    """It has only names, with nothing for the teacher to check."""

    @property
    def entries(self) -> list[Entry]:
        return [line.entry for line in self.lines if not line.skip]

    @property
    def skipped(self) -> list[Line]:
        return [line for line in self.lines if line.skip]


def read(table: Table) -> Reading:
    """Return what each row says, and all that the teacher should check."""
    if table.columns.name is None:
        return Reading([], table.guesses, is_plain=False)
    commas_start_notes = table.columns.surname is None and _commas_start_notes(table)
    lines, numbered = [], set()
    for row in table.rows:
        line = _read_row(row, table.columns, commas_start_notes, is_first=row is table.rows[0])
        key = names.match_key(str(line.entry.name)), line.entry.number
        if not line.skip and line.entry.number:
            line = line._replace(skip=Skip.REPEAT if key in numbered else None)
            numbered.add(key)
        lines.append(line)
    students = [line for line in lines if not line.skip]
    if len(students) > MAX_STUDENTS:
        raise Refusal("list_too_many", most=MAX_STUDENTS)
    guesses = (*table.guesses, *_doubts(table, students))
    is_plain = not (any(table.headings) or guesses or len(students) < len(lines))
    return Reading(lines, guesses, is_plain)


def refuse_shared_numbers(lines: Iterable[Line]) -> None:
    """Refuse a list in which two students have one number."""
    if pair := first_repeat(lines, lambda entry: entry.number.casefold()):
        one, other = pair
        raise Refusal("list_number_twice", line=one.line, other=other.line, number=one.entry.number)


def first_repeat(lines: Iterable[Line], key: Callable[[Entry], object]) -> tuple[Line, Line] | None:
    """Return the first two students whose keys are equal and not empty."""
    seen: dict[object, Line] = {}
    for line in lines:
        if not line.skip and key(line.entry) and seen.setdefault(key(line.entry), line) is not line:
            return seen[key(line.entry)], line
    return None


def _read_row(row: ListRow, columns: Columns, commas_start_notes: bool, is_first: bool) -> Line:
    if row.is_label:
        return Line(row.line, Entry(Name(row.cell(0))), row.skip)
    written = [cells.bare_name(row.cell(column)) for column in (columns.name, columns.surname)]
    number, has_number = cells.number(row.cell(columns.number)), bool(row.cell(columns.number))
    name, skip = _name(written, columns.backwards, has_number)
    bare = [
        t if t.startswith(FORMULA_STARTS) else without_notes(t, "".join(written)) for t in written
    ]
    if commas_start_notes and len(parts := _comma_parts(bare[0])) == 2:
        bare[0] = parts[0]
    # A note makes no student of "Ana Rivera (teacher)", or of the title "Rockets (2026)".
    if bare == written or skip is Skip.ADULT or (skip is Skip.TITLE and is_first):
        return Line(row.line, Entry(name, number or ""), row.skip or skip)
    name, skip = _name(bare, columns.backwards, has_number)
    if columns.number is None and (found := _NUMBER_IN_NOTE.search(written[0])):
        number = found[1]
    return Line(row.line, Entry(name, number or ""), row.skip or skip, " ".join(written).strip())


def _name(halves: Sequence[str], backwards: bool, has_number: bool) -> tuple[Name, Skip | None]:
    parts = [half for half in halves if any(map(str.isalnum, half))]
    text, is_alone = " ".join(parts), len(parts) == 1 and not has_number
    if len(parts) == 1 and not text.startswith(FORMULA_STARTS):
        parts = _comma_parts(text) if backwards else _comma_parts(text)[::-1]
    if skip := _why_not_a_name(text, parts, is_alone):
        return Name(text), skip
    if len(parts) == 1:
        return (names.split_backwards if backwards else names.split)(parts[0]), None
    first, surname = parts[0], " ".join(_comma_parts(parts[1]))
    rest, _, last_word = first.rpartition(" ")
    if rest and last_word.casefold() in names.SUFFIXES:  # "King, Martin, Jr."
        return Name(rest.rstrip(", ") or rest, f"{surname} {last_word}"), None
    return Name(first, surname), None


def _comma_parts(text: str) -> list[str]:
    parts = map(names.tidy, text.split(","))
    return cells.with_suffixes_joined(part for part in parts if any(map(str.isalnum, part)))


def _why_not_a_name(text: str, parts: list[str], is_alone: bool) -> Skip | None:
    """Return why a line is no student. Only a lone cell can be a title or a footer."""
    label = cells.letters(text)
    if not parts:
        return Skip.NO_NAME
    if max(len(text), len(" ".join(parts))) > names.MAX_NAME_LENGTH:
        return Skip.TOO_LONG
    if _SUMMARY.fullmatch(label):
        return Skip.SUMMARY
    if label in ("teststudent", "studenttest"):
        return Skip.TEST_STUDENT
    if _ADULT.match(text):
        return Skip.ADULT
    is_surname_first = len(parts) == 2 and cells.is_wordy(text)
    if is_alone and not is_surname_first and (cells.GROUP.fullmatch(text) or _TITLE.search(text)):
        return Skip.TITLE
    if text.startswith(FORMULA_STARTS):
        return None
    is_other = not label or cells.EMAIL.search(text) or cells.is_number(text)
    is_many = len(parts) > 2 or len(text.split()) > _MAX_WORDS
    return Skip.NOT_A_NAME if is_other or is_many or re.search("[:=;|]", text) else None


def _commas_start_notes(table: Table) -> bool:
    """Return whether "Noah Kim, Band" is among names as "Ava Bell", and none as "Cho, Ben"."""
    texts = (without_notes(cells.bare_name(text)) for text in table.values(table.columns.name))
    whole_names = list(map(_comma_parts, texts))
    heads = [parts[0] for parts in whole_names if len(parts) > 1]
    others = [parts for parts in whole_names if len(parts) == 1 and names.looks_full(parts[0])]
    return 0 < len(heads) <= len(others) and all(map(names.looks_full, heads))


def _doubts(table: Table, students: list[Line]) -> Iterator[Guess]:
    if any(line.with_note for line in students):
        yield Guess.NOTES
    # "Noah Kim, Band" cannot be told from "Ruiz Soto, Ana".
    is_ambiguous = not any(table.headings) and any(
        names.looks_full(line.entry.name.surname) for line in students
    )
    if is_ambiguous or any(_is_odd(str(line.entry.name)) for line in students):
        yield Guess.ODD_NAME
    if None in map(cells.number, table.values(table.columns.number)):
        yield Guess.BAD_NUMBER


def _is_odd(name: str) -> bool:
    """Return whether a name is a formula, is damaged, or ends as "Noah Kim has asthma" does."""
    words = [word for word in name.split() if word.casefold() not in names.SUFFIXES]
    end = words[-1].rstrip(".") if len(words) > 2 and words[0].istitle() else ""
    has_note = end.islower() or (end.isupper() and len(end) > 1)
    return has_note or name.startswith(FORMULA_STARTS) or "\ufffd" in name
