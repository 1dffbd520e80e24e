"""How numbers are written out, in English and in Spanish."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache

from unicode_rbnf import FormatPurpose, RbnfEngine

from quizapp.geography.text import words

ORDINAL = "th"
"""Ends the term of any ordinal: "1th" is first."""
_LANGUAGES = ("en", "es")
_SPELLABLE = re.compile(r"(-?)(0|[1-9][0-9]{0,11})(?:(\.[0-9]{1,6})|/([1-9][0-9]{0,3})|(th))?")
_FILLERS = ("and", "y")
_PARTS = {2: ("half", "halves", "medio", "media"), 3: ("tercio",), 4: ("quarter",)}
_ALSO_SAID = [
    (re.compile(usual), other)
    for usual, other in [
        (r"^one (?=hundred|thousand|[mb]illion)|^zero (?=point)", ""),
        (r" coma ", " punto "),
    ]
]


@lru_cache(1024)
def spellings(term: str) -> frozenset[str]:
    """Return each way to write out a number, as letters with no spaces and no "and"."""
    found = _SPELLABLE.fullmatch(term)
    if not found:
        return frozenset()
    minus, whole, decimals, parts, ordinal = found.groups()
    if decimals:
        said = set(_said(Decimal(whole + decimals), FormatPurpose.CARDINAL))
    elif parts:
        said = set(_fractions(int(whole), int(parts)))
    else:
        said = set(_said(int(whole), FormatPurpose.CARDINAL, FormatPurpose.YEAR))
    if ordinal:
        said |= set(_said(int(whole), FormatPurpose.ORDINAL))
    said |= {usual.sub(other, text) for text in said for usual, other in _ALSO_SAID}
    signs = ("minus", "negative", "menos") if minus else ("",)
    return frozenset(sign + text.replace(" ", "") for sign in signs for text in said)


def is_number_word(word: str) -> bool:
    return word in _number_words()


@cache
def _number_words() -> frozenset[str]:
    numbers = (*range(30), *range(30, 100, 10), *range(100, 1001, 100), 10**6, 10**9)
    purposes = (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL)
    said = (word for n in numbers for text in _said(n, *purposes) for word in text.split())
    return frozenset(said).union(*_PARTS.values())


def _fractions(count: int, parts: int) -> Iterator[str]:
    names = _PARTS.get(parts, ())
    if parts > 2:
        names += tuple(_said(parts, FormatPurpose.ORDINAL))
    for number in (*_said(count, FormatPurpose.CARDINAL), *(("a", "") if count == 1 else ())):
        yield from (f"{number} {name}{plural}" for name in names for plural in ("", "s"))


def _said(number: int | Decimal, *purposes: FormatPurpose) -> Iterator[str]:
    for language in _LANGUAGES:
        for purpose in purposes:
            for text in _engine(language).format_number(number, purpose).text_by_ruleset.values():
                yield " ".join(word for word in words(text) if word not in _FILLERS)


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
