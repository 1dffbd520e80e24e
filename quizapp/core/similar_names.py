"""Whether two names could be one child's. Twins' names are alike too, so only the teacher knows."""

import re
from collections.abc import Mapping
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from jellyfish import damerau_levenshtein_distance
from nicknames import NickNamer

from quizapp.core import names
from quizapp.core.names import Name

Key = TypeVar("Key")

_LETTERS_FOR_TWO_TYPOS = 8
_nick_namer = cache(NickNamer)


class Likeness(IntEnum):
    """From the least alike to the most."""

    NONE = 0
    FIRST_NAME = 1
    """Ava Bell and Ava Stone: two children, unless a surname has changed."""
    NEAR = 2
    """A nickname, a typo, an initial, a missing name, or the names the other way round."""
    SAME = 3
    """But for case, accents, spaces and punctuation."""


class _Words(NamedTuple):
    first: tuple[str, ...]
    surname: tuple[str, ...]
    every: frozenset[str]
    joined: str


def similar(name: Name, candidates: Mapping[Key, Name]) -> list[Key]:
    """Return the keys of the candidates with this name or one near it, the closest first."""
    found = {key: likeness(name, other) for key, other in candidates.items()}
    return sorted((key for key in found if found[key] >= Likeness.NEAR), key=lambda k: -found[k])


def likeness(one: Name, other: Name) -> Likeness:
    """Return how alike two names are, in either order."""
    a, b = _words(one), _words(other)
    if not (a.first and b.first):
        return Likeness.NONE
    if a.joined == b.joined:
        return Likeness.SAME
    if a.every == b.every or (a.first[0] == b.first[0] and _nested(a.every, b.every)):
        return Likeness.NEAR
    if _surnames_agree(a.surname, b.surname) and _first_names_agree(a.first, b.first):
        return Likeness.NEAR
    return Likeness.FIRST_NAME if a.first == b.first else Likeness.NONE


@lru_cache(maxsize=2048)
def _words(name: Name) -> _Words:
    first, surname = (tuple(re.findall(r"[^\s.,-]+", _plain(part))) for part in name)
    return _Words(first, surname, frozenset(first + surname), "".join(first + surname))


def _plain(text: str) -> str:
    return names.sort_key(names.match_key(text)).replace("'", "")


def _first_names_agree(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    short, long = sorted(("".join(a), "".join(b)), key=len)
    return (
        long.startswith(short)
        or _nested(frozenset(a), frozenset(b))
        or _mistyped(short, long, min_letters=3)
        or long in _nicknames(short)
        or short in _nicknames(long)
    )


def _surnames_agree(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    short, long = sorted(("".join(a), "".join(b)), key=len)
    return (
        short in (long, "", long[:1])
        or _nested(frozenset(a), frozenset(b))
        or _mistyped(short, long, min_letters=4)
    )


def _nested(a: frozenset[str], b: frozenset[str]) -> bool:
    return a <= b or b <= a


def _mistyped(short: str, long: str, min_letters: int) -> bool:
    typos = 2 if len(long) >= _LETTERS_FOR_TWO_TYPOS else int(len(long) >= min_letters)
    return len(long) - len(short) <= typos and damerau_levenshtein_distance(short, long) <= typos


@lru_cache(maxsize=2048)
def _nicknames(first_name: str) -> set[str]:
    return _nick_namer().nicknames_of(first_name)
