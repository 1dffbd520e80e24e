"""Turns whatever someone typed into one line of text that a PDF can hold."""

import re
import unicodedata

# The zero-width joiner and non-joiner are left alone: Persian and Indic names are spelt with them.
_UNPRINTABLE = re.compile(
    "["
    r"\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # Controls, but for those that are white space
    r"\u202a-\u202e\u2066-\u2069"  # Direction overrides, which would reverse the words around them
    r"\ud800-\udfff"  # Halves of surrogate pairs
    r"\ufeff\ufffe\uffff"  # The byte-order mark and non-characters
    "]"
)


def printable(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", text).split()))
