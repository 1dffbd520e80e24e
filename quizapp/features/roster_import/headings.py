"""What a column's heading means, however it is spelled. New spellings go in SYNONYMS."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from quizapp.features.roster_import import cells
from quizapp.features.roster_import.cells import is_wordy, letters, mostly
from quizapp.features.roster_import.class_list import ListRow

Kind = Literal["first", "surname", "whole", "number", "maybe_number", "role", "status", "other"]

# Of two columns of one kind, the one on the earlier line is picked. Case, spaces and punctuation do
# not matter, nor does "student" or "legal", and a final "ID" stands for "number", "#" and "code".
SYNONYMS: list[tuple[Kind, str]] = [
    ("first", "first, given, forename, christian name, fname, name first, prenom, vorname, nombre"),
    ("first", "first middle, first and middle, first name middle name"),
    ("first", "preferred name, preferred first, nickname"),
    ("surname", "last, family, surname, lname, name last, nom, nom de famille, nachname, apellido"),
    ("surname", "preferred last, preferred family, preferred surname"),
    ("surname", "last initial, last name initial, surname initial"),
    ("whole", "name, student, full name, display name, sortable name"),
    ("whole", "nombre completo, alumno, estudiante, eleve"),
    ("number", "student ID, local student ID, SIS ID, SIS user ID, ID number, ID no, identifier"),
    ("number", "ID num, SID, org defined ID, LASID, OSIS, OSIS ID, matricula"),
    ("number", "perm ID, permanent ID, local ID, other ID, district ID"),
    ("number", "stu number, external ID, unique ID, admission ID"),
    ("number", "ID, user ID, unique user ID, UID"),
    ("number", "state ID, state unique ID, SSID, SASID, UIC"),
    # These may just count the rows, or number the school.
    ("maybe_number", "number, num, no, nr, roll ID, school ID, person ID, lunch ID"),
    ("role", "role, user role, enrollment role, account role"),
    ("role", "type, user type, enrollment type, account type"),
    ("status", "status, enroll status, enrollment status, enabled user, active"),
    ("other", "email, email address, username, password, phone, gender, sex, middle name, teacher"),
    ("other", "grade, grade level, score, points, total, section, class, homeroom, room, note"),
    ("other", "date, DOB, birthday, date of birth"),
]
NAME_KINDS: tuple[Kind, ...] = ("first", "surname", "whole")
MAX_COLUMNS = 200
"""Columns beyond these are a gradebook's marks, and are not read."""

_SEARCHED_ROWS = 60
_ALSO_NAMES = {"given", "last", "first", "family", "child", "kid", "scholar", "nom"}
_LINES = {letters(word): n for n, (_, words) in enumerate(SYNONYMS) for word in words.split(",")}
_STUDENT = re.compile(
    "(?:of)?(?:student|stu|pupil|children|child|kid|classmate|learner|scholar|participant)"
    "(?:s(?!urname|tate|tatus|chool|is|sid|ort))?"
)
_NUMBER = re.compile("(?<=.)(?:(?:id)?(?:number|num|no|nr|nbr)|identifier|code)$")
_FILLER = re.compile("^(?:whatis|whats|(?:please)?(?:enter|type))?your|legal")
_FIRST, _LAST = "(?:first|given|fore)(?:names?)?", "(?:last|family|sur)(?:names?)?"
_BOTH = re.compile(
    f"^(?:full)?(?:name)?(?:{_LAST}(?:and)?{_FIRST}|{_FIRST}(?:and)?{_LAST})(?:m|mi|middle)?$"
)
_PRIVATE = re.compile(
    "pass(?:w|c|ph|$)|pwd|secret|pin$|ssn$|socialsec|birth|bday|^dob|born$|phone|mobile|^cell|^sms"
    "|mail|address|street|^zip|parent|guardian|mother|father|contact|lunch|meal|^frl|econom|iep"
    "|^ell|^esl|sped|special|disab|medic|health|allerg|accommod|race$|ethnic|gender|sex$|note|comment"
)


@lru_cache(maxsize=256)
def _line_in_synonyms(heading: str) -> int | None:
    if heading == "Sid" or re.search(r"(?i)student\W*\d", heading):  # A name, and a stand-in.
        return None
    spelled = re.sub(r"(?<=[A-Za-z])\s*#", "number", unicodedata.normalize("NFKC", heading))
    for text in (spelled, re.sub(r"\(.*?\)|\[.*?\]", "", spelled)):
        key = _FILLER.sub("", letters(text))
        usual = _NUMBER.sub("id", _STUDENT.sub("student", key))
        bare = _BOTH.sub("name", usual.replace("student", ""))
        for form in (key, usual, bare, bare.removesuffix("s")):
            if form in _LINES:
                return _LINES[form]
        line = _LINES.get(re.sub("(?:names?|nm)$", "", bare))  # "First name" is "first".
        if line is not None and SYNONYMS[line][0] in NAME_KINDS:
            return line
    return None


def kind_of(heading: str) -> Kind | None:
    """Return what a heading's column holds, if the heading is a known one."""
    line = _line_in_synonyms(heading)
    return None if line is None else SYNONYMS[line][0]


def kinds_in(headings: Sequence[str]) -> set[Kind]:
    return {kind for kind in map(kind_of, headings) if kind}


def columns_of(headings: Sequence[str], kind: Kind) -> list[int]:
    """Return the columns whose headings are of this kind, the best first."""
    found = (column for column, cell in enumerate(headings) if kind_of(cell) == kind)
    return sorted(found, key=lambda column: _line_in_synonyms(headings[column]) or 0)


def find_row(rows: Sequence[ListRow]) -> int | None:
    """Return the index of the row that heads the names and other columns, if one does."""
    top = [row._replace(cells=row.cells[:MAX_COLUMNS]) for row in rows[:_SEARCHED_ROWS]]
    found = (n for n, row in enumerate(top) if len(row.filled) > 1 and _heads_names(top, n))
    return max(found, key=lambda n: len(set(filter(kind_of, top[n].cells))), default=None)


def _heads_names(rows: Sequence[ListRow], index: int) -> bool:
    """Return whether a row is headings. One such word may be a surname, as in "Mia", "Pupil"."""
    row, below = rows[index], rows[index + 1 :]
    kinds = kinds_in(row.cells)
    has_names = not kinds.isdisjoint(NAME_KINDS)
    if len(kinds) > 1 or not has_names:
        return has_names
    column = next(n for n, cell in enumerate(row.cells) if kind_of(cell))
    word = letters(row.cell(column))
    under = [other.cell(column) for other in below if other.cell(column)]
    if word in _ALSO_NAMES or mostly(row.cell(column).__eq__, under):
        return False
    others = [other for other in rows if other is not row and len(other.filled) > 1]
    beside = ([other.cell(n) for other in others] for n in (column - 1, column + 1) if n >= 0)
    is_half_a_name = row.cell(column).isalpha() and any(map(cells.could_be_names, beside))
    if not is_half_a_name or heads_figures(row, below) or mostly(cells.is_full_name, under):
        return True
    is_first = not any(r.line < row.line and all(map(is_wordy, r.cells[:2])) for r in others)
    return is_first and ("name" in word or (column == 0 and word.startswith("student")))


def heads_figures(row: ListRow, below: Sequence[ListRow]) -> bool:
    """Return whether a row has a word above a column of figures or of email addresses."""
    return any(
        mostly(re.compile(r"\d|@").search, [r.cell(column) for r in below if len(r.filled) > 1])
        for column, cell in enumerate(row.cells)
        if is_wordy(cell) or cell == "#"
    )


def heads_one_column(row: ListRow) -> bool:
    """Return whether a row is just a heading of names, such as "Students"."""
    first, *others = row.filled
    return not others and letters(first) not in _ALSO_NAMES and kind_of(first) in NAME_KINDS


def heads_groups(row: ListRow) -> bool:
    """Return whether a row labels groups that stand side by side, such as "Boys" and "Girls"."""
    return len(row.filled) > 1 and all(map(cells.GROUP.fullmatch, row.filled))


def is_backwards(heading: str, values: Sequence[str]) -> bool:
    """Return whether a heading gives another order than the names' commas, or none, suggest."""
    first, last = (re.search(part, letters(heading)) for part in (_FIRST, _LAST))
    has_commas = mostly(lambda value: "," in value, values)
    return bool(first and last and (last.start() < first.start()) != has_commas)


def is_private(heading: str) -> bool:
    """Return whether a heading is that of passwords, birthdays, health or the like."""
    return kind_of(heading) != "maybe_number" and bool(
        _PRIVATE.search(letters(heading)) or "504" in heading
    )
