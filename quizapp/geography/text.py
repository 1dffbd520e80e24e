"""Reduce typed text to the form in which answers are compared."""

import re
import unicodedata
from collections.abc import Collection

# Accents, the Hawaiian okina and its look-alikes, apostrophes, and emoji variation selectors.
_IGNORED = re.compile("[\u02b0-\u036f'\u2018\u2019\ufe00-\ufe0f]")
# Tidied in this order, before numbers are looked for.
_NUMBER_SPELLINGS = [
    (re.compile(written), plain)
    for written, plain in [
        ("[-\u2010-\u2015\u2212]+", "-"),
        (r"(?<=\d) *[/\u2044] *(?=\d)", "/"),
        (r"-\$", "$-"),
        (r"^(\W*)- +", r"\1-"),
        (r"^(\W*)\+", r"\1"),
        ("\u00d7", "*"),
    ]
]
_NUMBER_OR_SYMBOL = re.compile(
    r"""(
        (?:(?<![\w%¢°)])-)?  # A minus, and not the hyphen of I-95 or 1861-1865.
        (?:
            \d+(?:[/:]\d+)+
          | (?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?
          | (?<![\w.,])[.,]\d+
        )
      | [%$¢°+*÷=<>^]
    )""",
    re.VERBOSE,
)
_MIN_CODE_LENGTH = 3  # Digits: 02134 is not 2134, but July 04 is July 4.
_NUMBER_KEY = "#"


def words(text: str) -> list[str]:
    """Return the words of `text`, in any script, without case, accents or punctuation."""
    return _split(_folded(text))


def terms(text: str) -> list[str]:
    """Split as `words` does, but keep each number whole, in one form, with its symbols.

    "-$1,000.50 each" gives "$", "-1000.5" and "each".
    """
    folded = _folded("".join(map(_set_apart, text)))
    if not any(map(str.isdecimal, folded)):
        return _split(folded)
    for written, plain in _NUMBER_SPELLINGS:
        folded = written.sub(plain, folded)
    found = []
    for index, part in enumerate(_NUMBER_OR_SYMBOL.split(folded)):
        found += [_plain_number(part)] if index % 2 else _split(part)
    return found


def is_number(term: str) -> bool:
    return term.lstrip("-")[:1].isdecimal()


def normalise(text: str) -> str:
    """Return a key that ignores case, accents, punctuation, spacing and Saint for St.

    Different numbers have different keys: 5, -5 and .5, or 15 and 1.5.
    """
    if not any(map(str.isnumeric, text)) or not any(map(is_number, found := terms(text))):
        return _bare_key(text)
    return _NUMBER_KEY + run_together(found)


def run_together(found: list[str]) -> str:
    """Join terms so that spacing is lost between words, and kept between numbers."""
    return "".join(f"({t})" if is_number(t) else t for t in found).replace("saint", "st")


def key_among(text: str, keys: Collection[str]) -> str | None:
    """Return the stored key that stands for `text`, if any does.

    An older snapshot keys 1.5 as "15", and its marks were corrected by that key, so it still
    matches. `normalise` never gives a number such a key.
    """
    if not keys:
        return None
    return next((key for key in (normalise(text), _bare_key(text)) if key in keys), None)


def is_start_of(typed: str, answer: str) -> bool:
    """Return whether `typed` could be `answer`, unfinished."""
    return _bare_key(answer).startswith(_bare_key(typed))


def _bare_key(text: str) -> str:
    return "".join(words(text)).replace("saint", "st")


def _folded(text: str) -> str:
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return _IGNORED.sub("", folded)


def _split(folded: str) -> list[str]:
    # Marks (M) stay, because scripts such as Devanagari write their vowels with them.
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in folded).split()


def _set_apart(character: str) -> str:
    """Keep 1½ from folding into 11/2, and 5² into 52."""
    kind = unicodedata.decomposition(character)
    if kind.startswith("<fraction>"):
        return f" {character}"
    return f"^{character}" if kind.startswith("<super>") and character.isdigit() else character


def _plain_number(written: str) -> str:
    """Drop the commas and zeros that do not change a number. A symbol is returned as it is."""
    if not written[-1].isdecimal():
        return written
    sign, digits = ("-", written[1:]) if written[0] == "-" else ("", written)
    if "/" in digits or ":" in digits:
        return sign + re.sub(r"(:00)+$|(?<![\d:])0(?=\d)", "", digits)
    whole, _, decimals = re.sub("^,", ".", digits).replace(",", "").partition(".")
    if decimals or len(whole) < _MIN_CODE_LENGTH:
        whole = whole.lstrip("0") or "0"
    return f"{sign}{whole}.{decimals.rstrip('0')}".rstrip(".")
