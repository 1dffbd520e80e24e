"""What a column's heading means, however it is spelt."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from quizapp.features.roster_import.class_lists.cells import letters
from quizapp.features.roster_import.class_lists.table import Row

SEARCHED_ROWS = 60


class Kind(Enum):
    FIRST = auto()
    SURNAME = auto()
    WHOLE = auto()
    NUMBER = auto()
    ROLE = auto()
    STATUS = auto()
    OTHER = auto()


class Meaning(NamedTuple):
    kind: Kind
    rank: int
    """Among columns of one kind, the lowest is chosen."""


_WHO = "(?:student|stu|pupil|child|children|kid|classmate|learner|scholar|participant)s?"
_FIRST = "(?:(?:first|given)(?:names?|nm)?|(?:fore|christian)names?|fname|namefirst)"
_LAST = "(?:(?:last|family)(?:names?|nm)?|surnames?|lname|namelast)"
_NUMBER = "(?:id|number|num|no|nr|nbr|idnumber|idnum|idno|identifier|code)"
_PATTERNS = {
    Kind.FIRST: [
        f"(?:{_WHO})?(?:legal)?{_FIRST}|prenom|vorname|nombres?",
        f"(?:{_WHO})?(?:preferred(?:first)?name|nickname)",
    ],
    Kind.SURNAME: [
        f"(?:{_WHO})?(?:legal)?{_LAST}|nom|nomdefamille|nachname|apellidos?",
        f"(?:{_WHO})?(?:preferred{_LAST}|{_LAST}initial)",
    ],
    Kind.WHOLE: [
        f"(?:{_WHO})?(?:full|legal|display|sortable)?names?(?:of{_WHO})?|{_WHO}|nombrecompleto"
        f"|(?:{_WHO})?(?:full)?(?:name)?(?:{_LAST}(?:and)?{_FIRST}|{_FIRST}(?:and)?{_LAST})"
        "(?:m|mi|middle)?|alumnos?|estudiantes?|eleves?",
    ],
    Kind.NUMBER: [
        f"(?:local)?{_WHO}{_NUMBER}|sis(?:user)?id|id(?:number|num|no)|identifier|sid|matricula",
        f"(?:local|perm|other|district){_NUMBER}",
        "id|(?:unique)?userid",
        f"state(?:{_WHO})?{_NUMBER}|ssid",
        "(?:roll)?(?:number|num|no|nr)",
    ],
    Kind.ROLE: ["roles?|(?:user|enrollment|account)(?:type|role)|type"],
    Kind.STATUS: ["(?:enroll|enrollment)?status|enableduser|active"],
    Kind.OTHER: [
        "email(?:address)?|username|grade(?:level)?|score|section|class|homeroom|room|gender|sex"
        "|date|dob|birthday|dateofbirth|password|phone|notes?|teacher|points|total|middlename"
    ],
}
_QUESTION = re.compile("^(?:whatis|whats|(?:please)?(?:enter|type))?your")  # From a form.
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_PRIVATE = re.compile(
    "pass|pwd|secret|^pin|pin$|ssn|social|birth|dob|born|phone|mobile|cell|sms|mail|address|street"
    "|zip|parent|guardian|mother|father|contact|lunch|meal|iep|disab|medic|health|allerg|race|ethn"
    "|gender|note|comment|login|username|score|grade"
)
_ALSO_NAMES = {"given", "last", "first", "family", "child", "kid", "scholar", "nom", "sid"}


@lru_cache(maxsize=256)
def _meaning(key: str) -> Meaning | None:
    key = _QUESTION.sub("", key)
    for kind, patterns in _PATTERNS.items():
        for rank, pattern in enumerate(patterns):
            if re.fullmatch(pattern, key):
                return Meaning(kind, rank)
    return None


def meaning(heading: str) -> Meaning | None:
    spelt = re.sub(r"(?<=[A-Za-z])\s*#", "number", heading)
    if re.search(r"(?i)student\W*\d", spelt):  # A stand-in for a name: "Student 1".
        return None
    return _meaning(letters(spelt)) or _meaning(letters(_ASIDE.sub("", spelt)))


def columns_of(row: Row, kind: Kind) -> list[tuple[int, int]]:
    """The rank and place of each column of this kind, the best first."""
    found = ((meaning(cell), place) for place, cell in enumerate(row.cells) if cell)
    return sorted((meant.rank, place) for meant, place in found if meant and meant.kind is kind)


def score(row: Row) -> int:
    """How well a row does as the headings of several columns. 0 if it heads no names."""
    if len(row.filled) < 2:
        return 0
    known = {cell: meant.kind for cell in row.filled if (meant := meaning(cell))}
    if not {Kind.FIRST, Kind.SURNAME, Kind.WHOLE} & set(known.values()):
        return 0
    if len(known) == 1 and letters(next(iter(known))) in _ALSO_NAMES:
        return 0
    return len(known)


def heads_one_column(row: Row) -> bool:
    if len(row.filled) != 1 or letters(row.filled[0]) in _ALSO_NAMES:
        return False
    meant = meaning(row.filled[0])
    return meant is not None and meant.kind in (Kind.FIRST, Kind.SURNAME, Kind.WHOLE)


def puts_surname_first(heading: str) -> bool | None:
    """None if the heading of a column of whole names does not say."""
    first, last = (re.search(part, letters(heading)) for part in (_FIRST, _LAST))
    return last.start() < first.start() if first and last else None


def is_private(heading: str) -> bool:
    return bool(_PRIVATE.search(letters(heading)))
