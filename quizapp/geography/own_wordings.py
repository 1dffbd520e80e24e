"""The usual ways to word one answer: short forms, articles, units, dates and kinds of place.

Everything here works on text as `text.terms` leaves it, joined by single spaces.
"""

import re
from typing import NamedTuple

from quizapp.geography.number_words import ORDINAL


def _by_any_name(*groups: str) -> dict[str, str]:
    """Map each word of a group to the group's first."""
    return {word: group.split()[0] for group in groups for word in group.split()}


SPANISH_ARTICLES = ("el", "la", "los", "las")
UNITS = _by_any_name(
    "% percent",
    "$ dollar dollars dolar dolares",
    "¢ cent cents penny pennies centavo centavos",
    "° degree degrees grado grados",
)
POWERS = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9}
POWERS |= {"mil": 3, "millon": 6, "millones": 6}
FEATURES = _by_any_name(
    "ocean oceano",
    "river rio",
    "lake lago",
    "mount mountain mountains monte montes montanas",
    "desert desierto",
    "president presidente",
)
MONTHS = _by_any_name(
    "january jan enero",
    "february feb febrero",
    "march mar marzo",
    "april apr abril",
    "may mayo",
    "june jun junio",
    "july jul julio",
    "august aug agosto",
    "september sep sept septiembre",
    "october oct octubre",
    "november nov noviembre",
    "december dec diciembre",
)
_MONTH_NAMES = tuple(dict.fromkeys(MONTHS.values()))
_SHORT_FORMS = _by_any_name(
    *("mount mt", "mountain mtn", "mountains mts mtns", "fort ft", "saint st", "point pt"),
    *("avenue ave", "road rd", "national natl", "president pres", "general gen", "governor gov"),
    *("doctor dr", "mister mr", "junior jr", "miles mi", "pounds lb lbs", "kilometers km"),
)
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_ROMAN_VALUES = {numeral: value for value, numeral in enumerate(_ROMAN.split(), 1)}
# Applied in this order.
_REWORDINGS = [
    (re.compile(wording), plain)
    for wording, plain in [
        (r"(?<=\d) (st|nd|rd|th)\b", ORDINAL),
        (r"(?<=\d) ft\b", " feet"),
        (r"(?<=\w) st$", " street"),
        (r"(?<=\d) (to|through) (?=\d)", " "),
        (r" and half\b", " a half"),
        (r"\b(per cent|por ciento)\b", "percent"),
        (r"\b(u ?s ?a|u ?s|united states of america)\b", "united states"),
        (r"^an? (?!and )(?=[a-z]{3})|(?<!\S)the |(?<= )(and|y) ", ""),
    ]
]
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_DATES = [
    re.compile(rf"(?<!\S)(?:el )?(?P<day>\d\d?) (?:of |de )?{_MONTH}(?: del?(?= \d))?(?!\S)"),
    re.compile(rf"(?<!\S){_MONTH} (?:of |del? )?(?P<day>\d+)"),
]
_DATE_IN_DIGITS = re.compile(r"(?<!\S)(1[0-2]|[1-9])/(\d\d?)/(\d{4})(?!\S)")
_LINK = "(?:is|are|was|were|do|does|did|has|have|had|can|will|in|on|of|to|an?|es|son|hay|de|en) "
_PLURAL = rf"(?!{_LINK})(?:\w+s|feet|teeth|people|children|\w*men|percent|{'|'.join(POWERS)}) "
_DESCRIBING = rf"(?:united states |(?!{_LINK}|{_PLURAL})\w+ )"
# Tried in this order. Each finds the describing words, and then the nouns.
_COUNTED = [
    re.compile(rf"\b(?:how many|cuant[oa]s) (?:of )?({_DESCRIBING}{{0,3}})((?:{_PLURAL})+)"),
    re.compile(r"\b(?:how many|cuant[oa]s) ()(\w+)"),
    re.compile(rf"\b(?:what (?=percent )|(?:in|en) (?=\w+ $))()({'|'.join(UNITS)}) "),
]
_WANTS_A_KIND = re.compile(
    r"^(who|quien)\b|\b(?:which|what|que|cual) (?:\w+ )?"
    rf"(state|estado|city|ciudad|country|pais|colou?r|{'|'.join(FEATURES)})\b"
)


class Counted(NamedTuple):
    """What a question asks how many of, such as "original colonies"."""

    units: tuple[str, ...] = ()
    """Its one unit: a sign of `UNITS`, or else its noun."""
    nouns: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    """The nouns, and the words that describe them."""


def plain(text: str) -> str:
    """Drop "the" and "and", and write out short forms. A word alone may be the very point."""
    text = _DATE_IN_DIGITS.sub(lambda d: f"{_MONTH_NAMES[int(d[1]) - 1]} {d[2]} {d[3]}", text)
    for wording, replacement in _REWORDINGS:
        text = wording.sub(replacement, text)
    found = text.split()
    if len(found) < 2:
        return text
    if len(found[1]) > 1:  # "N. America", but no row of initials.
        found[0] = _COMPASS.get(found[0], found[0])
    if found[-1] in _ROMAN_VALUES and len(found[-2]) > 2:  # "World War II"
        found[-1] = f"{_ROMAN_VALUES[found[-1]]}{ORDINAL}"
    return " ".join(_SHORT_FORMS.get(word, word) for word in found)


def with_plain_dates(text: str) -> str:
    """Make "4 jul" and "4 de julio" into "july 4"."""
    for date in _DATES:
        text = date.sub(lambda found: f"{MONTHS[found['month']]} {found['day']}", text)
    return text


def counted(question: str) -> Counted:
    """Return what a question asks how many of. It is empty if the question counts nothing."""
    text = f"{plain(question)} "
    found = next(filter(None, (pattern.search(text) for pattern in _COUNTED)), None)
    if not found:
        return Counted()
    plurals = found[2].split()
    endings = (("ies$", "y"), ("es$", ""), ("s$", ""), ("^feet$", "foot"), ("^people$", "person"))
    nouns = frozenset(plurals).union(re.sub(*end, noun) for noun in plurals for end in endings)
    unit = next(filter(None, map(UNITS.get, plurals)), plurals[0])
    return Counted((unit,), nouns, nouns.union(found[1].split()))


def may_add(feature: str, question: str) -> bool:
    """Return whether "Lake" may be added to Michigan: not if the question wants a state."""
    wanted = _WANTS_A_KIND.search(question)
    if not wanted:
        return True
    return feature == ("president" if wanted[1] else FEATURES.get(wanted[2]))
