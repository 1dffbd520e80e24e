"""Choices that speak of the other choices, such as "All of the above", in English or Spanish."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from quizapp.geography.text import words

_THESE = (
    r"(?:(?: of| de)?(?: the| las| los)?"
    r"(?: (?:answers?|choices?|options?|respuestas|opciones))?"
    r"(?: (?:above|these|those|them|anteriores|lo anterior|est[ao]s|ell[ao]s|arriba|de arriba))?"
    r"(?: (?:answers|choices|options|respuestas|opciones))?"
    r"(?: (?:are|is|son|es))?(?: (?:correct|right|true|correct[ao]s?))?)"
)
_LETTERS = re.compile(
    r"(?:(?:both|neither|only|either|ni|tanto|solo|amb[ao]s) )?"
    r"[a-e](?: [a-e])? (?:(?:and|or|nor|y|o|ni|como) [a-e]|only)"
    r"(?: only| are correct| son correctas)?|both [a-e] [a-e]|(?:only|solo) [a-e]"
)


class Summary(IntEnum):
    """What a choice says of the others, in the order in which such choices are listed."""

    NOTHING = 0
    SOME = 1
    ALL = 2
    NONE = 3


_PATTERNS = {
    Summary.NONE: rf"(?:none|neither(?: one)?|ningun[ao]){_THESE}|neither .+ nor .+|ni .+ ni .+",
    Summary.ALL: rf"(?:all(?: three)?|any|tod[ao]s?){_THESE}",
    Summary.SOME: rf"(?:both|amb[ao]s|l[ao]s dos){_THESE}|(?:both|amb[ao]s) .+ (?:and|y) .+"
    rf"|tanto .+ como .+|{_LETTERS.pattern}",
}


@lru_cache(1024)
def summary(choice: str) -> Summary:
    text = _plain(choice)
    fits = (kind for kind, pattern in _PATTERNS.items() if re.fullmatch(pattern, text))
    return next(fits, Summary.NOTHING)


def letters_named(choice: str) -> list[int]:
    """Return the indexes of the choices that one such as "Both A and C" names."""
    text = _plain(choice)
    named = text.split() if _LETTERS.fullmatch(text) else []
    return ["abcde".index(word) for word in named if word in ("a", "b", "c", "d", "e")]


def lone_distractors(choices: Sequence[str], answer: str) -> list[str]:
    """Return the wrong choices that are still plainly wrong with only the right one beside them.

    There are none if the answer is "All of the above", as each of them is then true.
    """
    if summary(answer) in (Summary.SOME, Summary.ALL) or letters_named(answer):
        return []
    return [choice for choice in choices if choice != answer and not summary(choice)]


def _plain(choice: str) -> str:
    return " ".join(words(choice.replace("&", " and ")))
