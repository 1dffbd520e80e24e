"""Read the students in a Table's picked columns, and say why other lines are not students."""

import re
from collections.abc import Iterable, Sequence

from quizapp.core import names
from quizapp.core.name_notes import without_notes
from quizapp.core.names import Name
from quizapp.features.roster_import import cells, headings
from quizapp.features.roster_import.class_list import (
    Columns,
    Guess,
    Line,
    ListRow,
    Reading,
    Skip,
    Table,
)
from quizapp.features.roster_import.headings import Kind
from quizapp.features.roster_import.matching import Entry
from quizapp.lessons.interface import Refusal

MAX_STUDENTS = 5000
_MAX_WORDS = 8
_SUMMARY = re.compile(
    "(?:class|grand|overall|max|maximum|due)?"
    "(?:points(?:possible)?|date|totals?|average|mean|median|count|sum)(?:students|rows|score)?"
    "|(?:total|number)?(?:absent|present)(?:today)?|total(?:boys|girls)|countsintheaverage"
    "|(?:numberof)?students|rows|endof(?:report|list|file)|pageof"
)
_ADULT = re.compile(
    r"(?:mr|mrs|ms|mx|dr|miss|coach|principal)\.? |teacher\b"
    rf"|.*(?:\(|\[| [-\u2013] |\w \w+, )(?:[\w-]+[ -])?(?:{cells.STAFF})[)\]]?$",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:class|classroom|roster|list|report|grade|period|room|homeroom|term|semester|school"
    r"|elementary|export|exported|generated|printed|confidential|students|teachers|table|week of"
    r"|social studies)\b"
    r"|:$|^#|^//|^```|\b(?:19|20)\d\d\b|\d/\d|^page \d",
    re.IGNORECASE,
)
_NUMBER_IN_NOTE = re.compile(r"(?:[(#]|, )([A-Z]?\d{4,})\)?$")


def read(table: Table) -> Reading:
    """Return what each row says, and all that the teacher should check."""
    if table.columns.name is None:
        return Reading((), table.guesses, any(table.headings))
    lines: list[Line] = []
    guesses, numbered, written = list(table.guesses), set(), []
    cut_at_comma = table.columns.surname is None and _commas_start_notes(table)
    for row in table.rows:
        texts = [cells.bare_name(row.cell(column)) for column in table.columns.used[:2]]
        bare = [_without_notes(text, "".join(texts), cut_at_comma) for text in texts]
        line, doubts = _read_row(row, table.columns, texts, bare, is_first=not lines)
        key = names.match_key(str(line.entry.name)), line.entry.number
        if not line.skip and line.entry.number:
            line = line._replace(skip=Skip.REPEAT if key in numbered else None)
            numbered.add(key)
        lines.append(line)
        if not line.skip:
            guesses += doubts
            written.append(bare[0])
    if len(written) > MAX_STUDENTS:
        raise Refusal("list_too_many", most=MAX_STUDENTS)
    if _may_have_notes(written):
        guesses.append(Guess.MAYBE_NOTES)
    if not numbered and _has_unused_numbers(table):
        guesses.append(Guess.UNUSED_NUMBERS)
    return Reading(tuple(lines), tuple(dict.fromkeys(guesses)), any(table.headings))


def refuse_shared_numbers(lines: Iterable[Line]) -> None:
    """Refuse a list in which two students have one number."""
    first_seen: dict[str, Line] = {}
    for line in lines:
        number = line.entry.number
        if number and not line.skip and first_seen.setdefault(number.casefold(), line) is not line:
            one = first_seen[number.casefold()].line
            raise Refusal("list_number_twice", line=one, other=line.line, number=number)


def _without_notes(text: str, beside: str, cut_at_comma: bool) -> str:
    if text.startswith(cells.FORMULA_STARTS):
        return text
    name = without_notes(text, beside)
    parts = _comma_parts(name)
    return parts[0] if cut_at_comma and len(parts) == 2 and names.looks_full(parts[0]) else name


def _read_row(
    row: ListRow, columns: Columns, written: list[str], bare: list[str], is_first: bool
) -> tuple[Line, list[Guess]]:
    """Return a row's line and its doubts, given its name's cells with and without their notes."""
    if row.is_label:
        return Line(row.line, Entry(Name(row.cell(0))), row.skip), []
    number, has_number = cells.number(row.cell(columns.number)), bool(row.cell(columns.number))
    name, skip = _name(written, columns.backwards, has_number)
    doubts, with_note = [], ""
    # A note makes no student of "Ana Rivera (teacher)", or of the title "Rockets (2026)".
    if bare != written and skip is not Skip.ADULT and not (skip is Skip.TITLE and is_first):
        name, skip = _name(bare, columns.backwards, has_number)
        doubts, with_note = [Guess.NOTES], " ".join(written).strip()
        if columns.number is None and (found := _NUMBER_IN_NOTE.search(written[0])):
            number = found[1]
    if number is None:
        doubts.append(Guess.BAD_NUMBER)
    if str(name).startswith(cells.FORMULA_STARTS) or "\ufffd" in str(name):
        doubts.append(Guess.ODD_NAME)
    return Line(row.line, Entry(name, number or ""), row.skip or skip, with_note), doubts


def _name(halves: Sequence[str], backwards: bool, has_number: bool) -> tuple[Name, Skip | None]:
    parts = [half for half in halves if not cells.is_blank(half)]
    text, is_alone = " ".join(parts), len(parts) == 1 and not has_number
    if len(parts) == 1 and not text.startswith(cells.FORMULA_STARTS):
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
    return cells.with_suffixes_joined([part for part in parts if not cells.is_blank(part)])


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
    if is_alone and cells.GROUP.fullmatch(text) and len(parts) == 1:
        return Skip.TITLE
    if is_alone and _TITLE.search(text) and not (len(parts) == 2 and cells.is_wordy(text)):
        return Skip.TITLE
    if text.startswith(cells.FORMULA_STARTS):
        return None
    is_other = not label or cells.EMAIL.search(text) or cells.is_number(text)
    is_many = len(parts) > 2 or len(text.split()) > _MAX_WORDS
    return Skip.NOT_A_NAME if is_other or is_many or re.search("[:=;|]", text) else None


def _commas_start_notes(table: Table) -> bool:
    """Return whether "Noah Kim, Band" is among names as "Ava Bell", and none as "Cho, Ben"."""
    texts = (without_notes(cells.bare_name(text)) for text in table.values(table.columns.name))
    parts = [found for found in map(_comma_parts, texts) if found]
    heads = [first for first, *rest in parts if rest]
    others = [first for first, *rest in parts if not rest and names.looks_full(first)]
    return len(heads) <= len(others) and all(map(names.looks_full, heads))


def _may_have_notes(written: Sequence[str]) -> bool:
    """Return whether names could end in notes of the teacher's own, as "Noah Kim has asthma"."""
    heads = [parts[0] for parts in map(_comma_parts, written) if len(parts) > 1]
    long = [words for words in map(str.split, written) if len(words) > 2 and words[0].istitle()]
    ends = [words[-1] for words in long if words[-1].casefold() not in names.SUFFIXES]
    is_odd = any(end.islower() or (end.isupper() and len(end.rstrip(".")) > 1) for end in ends)
    is_mixed = len(heads) < len(written) and any(map(names.looks_full, heads))
    return is_odd or is_mixed or cells.mostly(names.looks_full, heads)


def _has_unused_numbers(table: Table) -> bool:
    return any(
        cells.could_be_numbers(table.values(column)) or Kind.NUMBER in headings.kinds_in([heading])
        for column, heading in enumerate(table.headings)
        if column not in table.columns.used
    )
