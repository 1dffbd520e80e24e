"""What one cell holds: a name, a student number, or something else."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from quizapp.core import names
from quizapp.core.names import Name
from quizapp.features.roster_import.class_lists.limits import MAX_CELL_LENGTH

FORMULA_STARTS = ("=", "+", "-", "@")
_BULLET = re.compile(
    r"^(?:[(#]?\d{1,4} ?[.):](?!\d) ?|#?\d{1,3} (?:[-\u2013] )?(?=\D)|[a-z][.)] |\[[ xX]?\] ?"
    r"|[+o>] |[-*•·▪◦●○■□☐‣➢✓\uf0b7\uf0a7\u2013\u2014] ?)"
)
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-=+@\d].*)""")
_READ_TWICE = re.compile("[ÂÃÄÅ][^\x00-\x7f]|â€|áº|á»")
_EMAIL = re.compile(r"\S@\S+\.\w")
_TRAILING_EMAIL = re.compile(r"(?<=\S) [<(]?[^\s@]+@[^\s@]+\.\w+[>)]?$")
_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T].*)?|\d{1,2}/\d{1,2}")
_NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\d-]*[A-Za-z]?")
_WHOLE = re.compile(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+")
_GROUP = re.compile(
    r"boys|girls|(?-i:AM|PM)|(?:group|team|table|row|pod) #?\w+|\w+ (?:group|team|table)",
    re.IGNORECASE,
)
_NOTHING = {"n/a", "#n/a", "na", "none", "null", "nan", "tbd", "unknown"}


def clean(text: str) -> str:
    """Without what a spreadsheet wraps around a value, and with "JosÃ©" made "José" again."""
    text = text.strip()[:MAX_CELL_LENGTH]
    if _READ_TWICE.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    text = names.tidy(text)
    if len(text) > 4 and text[:2] == text[-2:] == "**":
        text = text[2:-2].strip()
    if wrapped := _KEPT_AS_TEXT.fullmatch(text):
        return (wrapped[1] or wrapped[2] or "").strip()
    bare = text.strip('" ')
    return text if bare.count('"') % 2 else bare  # A nickname keeps its quotes: "Bo" Smith.


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def without_email(text: str) -> str:
    bare = _TRAILING_EMAIL.sub("", text)
    return text if bare == text else clean(bare)  # Mail programs quote the name.


def letters(text: str) -> str:
    """For comparing labels, whatever their case, accents, spacing and punctuation."""
    return "".join(filter(str.isalpha, names.sort_key(text)))


def is_email(text: str) -> bool:
    return bool(_EMAIL.search(text))


def is_group(text: str) -> bool:
    return bool(_GROUP.fullmatch(text.rstrip(":")))


def is_blank(text: str) -> bool:
    return not any(map(str.isalnum, text))


def is_wordy(text: str) -> bool:
    """Could be a name, or a part of one."""
    text = without_bullet(text)
    return any(map(str.isalpha, text)) and not any(c.isdigit() or c in "@:=" for c in text)


def is_number(text: str) -> bool:
    """Could be a student number. A score, a grade and a date could not."""
    return len(text) > 2 and bool(_NUMBER.fullmatch(text)) and not _DATE.fullmatch(text)


def number(text: str) -> str | None:
    """None if something else is there, or a spreadsheet has rounded the number away."""
    if is_blank(text) or text.casefold() in _NOTHING:
        return ""
    if len(text) > names.MAX_NUMBER_LENGTH or _ROUNDED.fullmatch(text) or is_email(text):
        return None
    whole = _WHOLE.fullmatch(text)
    return whole[1].replace(",", "") if whole else text


def mostly(test: Callable[[str], object], values: Sequence[str]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2


def counts_rows(values: Sequence[str]) -> bool:
    """1, 2, 3, ... in any order, with a few gaps."""
    return mostly(lambda v: v.isdecimal() and v[:2] != "00" and int(v) <= 2 * len(values), values)


def with_suffixes_joined(parts: Sequence[str]) -> list[str]:
    """ "Jr." belongs to the part before it."""
    joined: list[str] = []
    for part in parts:
        if joined and joined[-1] and part.casefold() in names.SUFFIXES:
            joined[-1] += f" {part}"
        else:
            joined.append(part)
    return joined


def name_parts(text: str) -> list[str]:
    parts = map(names.tidy, text.split(","))
    return with_suffixes_joined([part for part in parts if not is_blank(part)])


def name_from(first: str, surname: str) -> Name:
    rest, _, last_word = first.rpartition(" ")
    if rest and last_word.casefold() in names.SUFFIXES:  # "King, Martin, Jr."
        return Name(rest.rstrip(", ") or rest, f"{surname} {last_word}")
    return Name(first, surname)
