"""People's names: tidying, splitting, sorting and shortening them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from quizapp.lessons.interface import Refusal

MAX_NAME_LENGTH = 80
MAX_NUMBER_LENGTH = 40

PARTICLES = {"al", "bin", "da", "de", "del", "della", "der", "di", "dos", "du", "el", "la"}
PARTICLES |= {"las", "le", "los", "st.", "ter", "van", "von"}
SUFFIXES = {"jr", "jr.", "sr", "sr.", "ii", "iii", "iv"}
_JOINERS = "\u200c\u200d"  # Invisible, but part of Persian and Indic spelling.
_BLANK = re.compile(r"[\s\u115f\u1160\u3164\uffa0]")  # Hangul fillers are letters with no ink.


class Name(NamedTuple):
    first: str
    surname: str = ""

    def __str__(self) -> str:
        return f"{self.first} {self.surname}".strip()


def tidy(text: str) -> str:
    """Return the text as one line of visible characters, with single spaces."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = _BLANK.sub(" ", text)
    visible = "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(unicodedata.normalize("NFC", visible).split())


def checked(text: str) -> str:
    """Return a tidy name for a person, a class or a set of states, or refuse it."""
    name = tidy(text)
    if not any(character.isalnum() for character in name):
        raise Refusal("name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("name_too_long", most=MAX_NAME_LENGTH)
    return name


def checked_name(name: Name) -> Name:
    checked(str(name))
    return Name(checked(name.first), tidy(name.surname))


def checked_number(text: str) -> str:
    """Return a tidy student number, or refuse it. It is text, and may be empty."""
    number = tidy(text)
    if len(number) > MAX_NUMBER_LENGTH:
        raise Refusal("student_number_too_long", most=MAX_NUMBER_LENGTH)
    return number


def split(text: str) -> Name:
    """Split a whole name, guessing where the surname starts. The teacher can correct it."""
    words = checked(text).split()
    start = len(words) - 1
    if start > 1 and words[start].casefold() in SUFFIXES:
        start -= 1
    while start > 1 and words[start - 1].casefold() in PARTICLES:
        start -= 1
    start = max(start, 1)
    return Name(" ".join(words[:start]), " ".join(words[start:]))


def split_backwards(text: str) -> Name:
    """Split a name that is written surname first, with no comma."""
    words = checked(text).split()
    end = 1
    while end < len(words) - 1 and words[end - 1].casefold() in PARTICLES:
        end += 1
    return Name(" ".join(words[end:]), " ".join(words[:end])) if words[end:] else Name(words[0])


def looks_full(text: str) -> bool:
    """Return whether this could be a first name and a surname, unlike "De la Cruz" or "Ava M."."""
    words = set(text.casefold().split()) - PARTICLES - SUFFIXES
    return sum(len(word.rstrip(".")) > 1 for word in words) > 1


def sort_key(text: str) -> str:
    """Return the text without case or accents, so that Émile sorts with the Es."""
    if text.isascii():  # The same, and live screens ask for it hundreds of times each.
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def match_key(text: str) -> str:
    """Return the text without case, but with accents: Hà and Hạ are different children."""
    return re.sub("[\u2018\u2019\u02bc]", "'", unicodedata.normalize("NFC", text.casefold()))


def short_names(names: Mapping[int, Name]) -> dict[int, str]:
    """Return each first name, with as much of the surname as tells classmates apart."""
    namesakes: dict[str, list[str]] = {}
    for name in names.values():
        namesakes.setdefault(sort_key(name.first), []).append(name.surname)
    return numbered({key: _shorten(n, namesakes[sort_key(n.first)]) for key, n in names.items()})


def numbered(names: Mapping[int, str]) -> dict[int, str]:
    """Return the names with equal ones numbered: Ava Bell, Ava Bell (2)."""
    taken: set[str] = set()
    result = {}
    for key, name in names.items():
        shown, count = name, 1
        while sort_key(shown) in taken:
            count += 1
            shown = f"{name} ({count})"
        taken.add(sort_key(shown))
        result[key] = shown
    return result


def _shorten(name: Name, surnames: list[str]) -> str:
    if len(surnames) == 1:
        return name.first
    keys = [sort_key(surname) for surname in surnames]
    for length in range(1, len(name.surname) - 1):
        start = name.surname[:length]
        if start[-1].isalnum() and sum(key.startswith(sort_key(start)) for key in keys) == 1:
            return f"{name.first} {start}."
    return str(name)
