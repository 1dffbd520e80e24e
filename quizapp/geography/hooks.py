"""The memory hooks of data/hooks.csv. Each language has its own, since a pun does not translate."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from quizapp.geography.atlas import read_data

_BRACKETED = re.compile(r"(\[.+?\]|\{.+?\})")
_SOUNDS_LIKE = {"[": "state", "{": "capital"}


class Span(NamedTuple):
    text: str
    sounds_like: str | None  # "state", "capital" or neither.


@dataclass(frozen=True)
class Hook:
    picture: str  # The stem of a file in data/pictures/.
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@cache
def hooks(language: str) -> Mapping[str, Hook]:
    """Return a language's hooks by postal code."""
    rows = (row for row in read_data("hooks.csv") if row["language"] == language)
    return {row["postal"]: Hook(row["picture"], _spans(row["text"])) for row in rows}


def _spans(text: str) -> tuple[Span, ...]:
    """Split a hook, in which [this] sounds like the state and {this} like its capital."""
    parts = filter(None, _BRACKETED.split(text))
    return tuple(Span(part.strip("[]{}"), _SOUNDS_LIKE.get(part[0])) for part in parts)
