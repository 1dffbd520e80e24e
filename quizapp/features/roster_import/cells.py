"""What a cell, or a column of them, holds: names, student numbers, or something else."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from quizapp.core import names
from quizapp.core.table_reader import UNSHOWABLE

EMAIL = re.compile(r"[<(]?[^\s@]+@[^\s@]+\.\w+[>)]?")
DATE = re.compile(r"\d{1,4}([-/.])(?:\d{1,2}|[A-Za-z]{3})\1\d{1,4}(?:[ T].*)?|\d{1,2}/\d{1,2}")
GROUP = re.compile(
    r"(?i)(?:boys|girls|(?-i:AM|PM)|(?:group|team|table|row|pod) #?\w+|\w+ (?:group|team|table)):?"
)
STAFF = (
    "teacher|instructor|admin|aide|staff|parent|guardian|relative|observer|proctor|designer|manager"
    "|principal|counselor|faculty|assistant|coach|librarian|nurse|tutor|mentor|substitute|volunteer"
    "|specialist|therapist|employee|educator|paraprofessional"
)
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,4} ?[.):](?!\d) ?|#?\d{1,3} (?:[-\u2013] )?(?=\D)|[a-z][.)] |\[[ xX]?\] ?"
    r"|[+o>] |[-*•·▪◦●○■□☐‣➢✓\uf0b7\uf0a7\u2013\u2014] ?)"
)
_NUMBER = re.compile(r"(?=.{3})#?[A-Za-z]{0,4}-?\d[\d-]*[A-Za-z]?")
_WHOLE = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?")
_LOST_NUMBER = re.compile(rf"\d(?:[.,]\d+)?[eE]\+\d+|{UNSHOWABLE}|{EMAIL.pattern}")
_NO_NUMBER = re.compile(r"(?i)[\W_]*|#?n/?a|none|null|nan|tbd|unknown")


def unwrapped(text: str) -> str:
    """Return a cell without quotes or bold marks around it. "Bo" Smith keeps its quotes."""
    text = re.sub(r"^\*\*(.+)\*\*$", r"\1", text).strip()
    bare = text.strip('" ')
    return text if bare.count('"') % 2 else bare


def bare_name(text: str) -> str:
    """Return a cell without a bullet or a list's number before it, or an email address after it."""
    name, _, last_word = _BULLET.sub("", text).rpartition(" ")
    return unwrapped(name) if name and EMAIL.fullmatch(last_word) else _BULLET.sub("", text)


def letters(text: str) -> str:
    """Return just the letters, for comparing labels whatever their case, accents and spacing."""
    return "".join(filter(str.isalpha, names.sort_key(text)))


def is_wordy(text: str) -> bool:
    """Return whether a cell could be a name, or a part of one."""
    return any(map(str.isalpha, text)) and not re.search(r"[\d@:=]", _BULLET.sub("", text))


def is_full_name(text: str) -> bool:
    return names.looks_full(bare_name(text))


def is_number(text: str) -> bool:
    """Return whether a cell could be a student number. A score, a grade and a date could not."""
    return bool(_NUMBER.fullmatch(text)) and not DATE.fullmatch(text)


def number(text: str) -> str | None:
    """Return a cell's student number, or None if it holds something else or was rounded away."""
    if len(text) > names.MAX_NUMBER_LENGTH or _LOST_NUMBER.fullmatch(text):
        return None
    if whole := _WHOLE.fullmatch(text := unicodedata.normalize("NFKC", text)):
        return whole[1].replace(",", "")
    return "" if _NO_NUMBER.fullmatch(text) else text.removeprefix("#")


def with_suffixes_joined(parts: Iterable[str]) -> list[str]:
    """Return the parts with each "Jr." joined to the one before it."""
    joined: list[str] = []
    for part in parts:
        if joined and joined[-1] and part.casefold() in names.SUFFIXES:
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def mostly(test: Callable[[str], object], values: Sequence[str]) -> bool:
    """Return whether more than half of the values pass a test."""
    return sum(bool(test(value)) for value in values) > len(values) / 2


def could_be_names(values: Sequence[str]) -> bool:
    """Return whether a column could be names. Grades and codes say a few things over and over."""
    varied = len(set(values)) > min(len(values) / 2, 8) or len(values) < 3
    return varied and mostly(lambda v: is_wordy(v) and not (len(v) == 1 and v.isascii()), values)


def tells_apart(values: Sequence[str]) -> bool:
    """Return whether a column's values differ, and are not just 1, 2, 3 with a few gaps."""
    counts = mostly(lambda v: v.isdecimal() and v[:2] != "00" and int(v) <= 2 * len(values), values)
    return len(set(values)) > len(values) * 0.8 and not counts
