"""What teachers jot after a name: "(IEP)", "- peanut allergy", "*". It must not be stored."""

import re

from quizapp.core import names

_MARKED = re.compile(r"(?<=\S)(?: ?(?:\([^()]*\)|\[[^\[\]]*\]|\*)| #\d+)+(?=,|$)")
_DASH = re.compile(r" (?:--?|\u2013) | ?\u2014 ?")
_NUMBER = re.compile(r"[(#]([A-Z]?\d{4,})\)?$")


def without_note(text: str) -> str:
    """A nickname inside a name stays, and so does the second half of "Carter - Diaz"."""
    name, *after = _DASH.split(text, maxsplit=1)
    if after and after[0].isalpha() and after[0].istitle() and not names.looks_full(name):
        name = text
    return _MARKED.sub("", name)


def number_in(text: str) -> str:
    """Some reports write "Brooks, Ava #100234"."""
    found = _NUMBER.search(text)
    return found[1] if found else ""
