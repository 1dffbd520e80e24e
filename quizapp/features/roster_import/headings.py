"""What a column's heading means, however it is spelled. New spellings go in SYNONYMS."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from quizapp.features.roster_import.cells import is_full_name, is_wordy, letters, mostly
from quizapp.features.roster_import.class_list import ListRow


class Kind(Enum):
    """What a column holds."""

    FIRST = auto()
    SURNAME = auto()
    WHOLE = auto()
    NUMBER = auto()
    ROLE = auto()
    STATUS = auto()
    OTHER = auto()


class Meaning(NamedTuple):
    """A heading's kind, and its rank. Among columns of one kind, the lowest rank is picked."""

    kind: Kind
    rank: int


# Each string is one rank. Case, spaces and punctuation do not matter, nor does a "student", "pupil"
# or "legal" in the heading, and "ID" at the end stands for "number", "no.", "#" and "code" too.
SYNONYMS = {
    Kind.FIRST: [
        "first, given, forename, christian name, fname, name first, first middle, first and middle,"
        "first name middle name, prenom, vorname, nombre",
        "preferred name, preferred first, nickname",
    ],
    Kind.SURNAME: [
        "last, family, surname, lname, name last, nom, nom de famille, nachname, apellido",
        "preferred last, preferred family, preferred surname,"
        "last initial, last name initial, surname initial",
    ],
    Kind.WHOLE: [
        "name, student, full name, display name, sortable name, nombre completo, alumno,"
        "estudiante, eleve"
    ],
    Kind.NUMBER: [
        "perm ID, permanent ID",
        "student ID, local student ID, SIS ID, SIS user ID, ID number, ID num, ID no, identifier,"
        "SID, org defined ID, LASID, OSIS, OSIS ID, matricula",
        "local ID, other ID, district ID, external ID, unique ID, admission ID, stu number",
        "ID, user ID, unique user ID, UID",
        "state ID, state unique ID, SSID, SASID, UIC",
        "number, num, no, nr, roll ID, school ID, person ID, lunch ID",
    ],
    Kind.ROLE: [
        "role, type, position, user type, user role, enrollment type, enrollment role,"
        "account type, account role, title, job title"
    ],
    Kind.STATUS: ["status, enroll status, enrollment status, enabled user, active"],
    Kind.OTHER: [
        "email, email address, username, grade, grade level, score, section, class, homeroom, room,"
        "gender, sex, date, DOB, birthday, date of birth, password, phone, note, teacher, points,"
        "total, middle name"
    ],
}
DOUBTFUL_NUMBER = Meaning(Kind.NUMBER, len(SYNONYMS[Kind.NUMBER]) - 1)
"""Such a column may just count the rows, or number the school."""
NAME_KINDS = frozenset({Kind.FIRST, Kind.SURNAME, Kind.WHOLE})
SEARCHED_ROWS = 60
SEARCHED_COLUMNS = 200

_ALSO_NAMES = {"given", "last", "first", "family", "child", "kid", "scholar", "nom"}
_MEANINGS = {
    letters(synonym): Meaning(kind, rank)
    for kind, ranks in SYNONYMS.items()
    for rank, synonyms in enumerate(ranks)
    for synonym in synonyms.split(",")
}
_STUDENT = re.compile(
    "(?:of)?(?:student|stu|pupil|children|child|kid|classmate|learner|scholar|participant)"
    "(?:s(?!urname|tate|tatus|chool|is|sid|ort))?"
)
_NUMBER = re.compile("(?<=.)(?:(?:id)?(?:number|num|no|nr|nbr)|identifier|code)$")
_FILLER = re.compile("^(?:whatis|whats|(?:please)?(?:enter|type))?your|legal")
_FIRST, _LAST = "(?:first|given|fore)(?:names?)?", "(?:last|family|sur)(?:names?)?"
_BOTH = re.compile(
    f"(?:full)?(?:name)?(?:{_LAST}(?:and)?{_FIRST}|{_FIRST}(?:and)?{_LAST})(?:m|mi|middle)?"
)
_PRIVATE = re.compile(
    "pass(?:w|c|ph|$)|pwd|secret|pin$|ssn$|socialsec|birth|bday|^dob|born$|phone|mobile|^cell|^sms"
    "|mail|address|street|^zip|parent|guardian|mother|father|contact|lunch|meal|^frl|econom|iep"
    "|^ell|^esl|sped|special|disab|medic|health|allerg|accommod|race$|ethnic|gender|sex$|note|comment"
)


@lru_cache(maxsize=256)
def meaning(heading: str) -> Meaning | None:
    """Return what a heading means, if it is a known one."""
    if heading == "Sid" or re.search(r"(?i)student\W*\d", heading):  # A name, and a stand-in.
        return None
    spelled = re.sub(r"(?<=[A-Za-z])\s*#", "number", unicodedata.normalize("NFKC", heading))
    for text in (spelled, re.sub(r"\(.*?\)|\[.*?\]", "", spelled)):
        key = _FILLER.sub("", letters(text))
        usual = _NUMBER.sub("id", _STUDENT.sub("student", key))
        bare = usual.replace("student", "")
        if _BOTH.fullmatch(bare):
            return Meaning(Kind.WHOLE, 0)
        for form in (key, usual, bare, bare.removesuffix("s")):
            if form in _MEANINGS:
                return _MEANINGS[form]
        half = _MEANINGS.get(re.sub("(?:names?|nm)$", "", bare))  # "First name" is "first".
        if half and half.kind in NAME_KINDS:
            return half
    return None


def columns_of(cells: Sequence[str], kind: Kind) -> list[int]:
    """Return the columns whose headings are of this kind, the best first."""
    found = ((meaning(cell), column) for column, cell in enumerate(cells) if cell)
    return [c for _, c in sorted((m.rank, c) for m, c in found if m and m.kind is kind)]


def kinds_in(cells: Sequence[str]) -> set[Kind]:
    """Return the kinds of heading that a row has."""
    return {meant.kind for cell in cells if cell and (meant := meaning(cell))}


def score(cells: Sequence[str]) -> int:
    """Return how many known headings a row of several cells has, or 0 if none heads names."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or not NAME_KINDS & kinds_in(filled):
        return 0
    return len(set(filter(meaning, filled)))


def find_row(rows: Sequence[ListRow]) -> int | None:
    """Return the index of the row that heads the names and other columns, if one does."""
    top = [row._replace(cells=row.cells[:SEARCHED_COLUMNS]) for row in rows[:SEARCHED_ROWS]]
    found = [n for n, row in enumerate(top) if score(row.cells) and not _is_a_child(top, n)]
    return max(found, key=lambda n: score(top[n].cells), default=None)


def _is_a_child(rows: Sequence[ListRow], index: int) -> bool:
    """Return whether a row's one heading word is rather a surname, as in "Mia", "Pupil"."""
    row, above = rows[index], rows[:index]
    below = [other for other in rows[index + 1 :] if len(other.filled) > 1] or rows[index + 1 :]
    if len(kinds_in(row.cells)) > 1:
        return False
    column = next(n for n, cell in enumerate(row.cells) if meaning(cell))
    word = letters(row.cell(column))
    under = [[other.cell(n) for other in below if other.cell(n)] for n in range(len(row.cells))]
    if word in _ALSO_NAMES or mostly(row.cell(column).__eq__, under[column]):
        return True
    heads_figures = any(
        (is_wordy(cell) or cell == "#") and mostly(lambda value: not is_wordy(value), values)
        for cell, values in zip(row.cells, under, strict=True)
    )
    if heads_figures or mostly(is_full_name, under[column]):
        return False
    is_among_names = any(len(r.filled) > 1 and is_wordy(r.cell(column)) for r in above[-1:])
    return is_among_names or not ("name" in word or (column == 0 and word.startswith("student")))


def heads_one_column(row: ListRow) -> bool:
    """Return whether a row is just a heading of names, such as "Students"."""
    first, *others = row.filled
    return not others and letters(first) not in _ALSO_NAMES and bool(kinds_in([first]) & NAME_KINDS)


def puts_surname_first(heading: str) -> bool | None:
    """Return the order that a heading of whole names gives, or None if it gives none."""
    first, last = (re.search(part, letters(heading)) for part in (_FIRST, _LAST))
    return last.start() < first.start() if first and last else None


def is_private(heading: str) -> bool:
    """Return whether a heading is that of passwords, birthdays, health or the like."""
    is_wanted = kinds_in([heading]) & {*NAME_KINDS, Kind.NUMBER}
    return not is_wanted and bool(_PRIVATE.search(letters(heading)) or "504" in heading)
