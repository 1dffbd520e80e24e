"""Grade a typed answer against a teacher's own."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from jellyfish import damerau_levenshtein_distance

from quizapp.geography import own_wordings as wordings
from quizapp.geography.names import is_real_place
from quizapp.geography.number_words import ORDINAL, is_number_word, spellings
from quizapp.geography.sentences import OPENER
from quizapp.geography.spelling import EXACT, FORGIVEN, WRONG, Grade
from quizapp.geography.text import is_number, normalise, run_together, terms, words

_MIN_FORGIVEN_LENGTH = 5
_OPENER = re.compile(rf"^(?:{OPENER} )?(?:(?:in|en) (?=\d))?")
_ROMAN = re.compile("[ivxlc]+")
_SCALED = re.compile(rf"(?<!\S)(-?[0-9.]+) ({'|'.join(wordings.POWERS)})\b")
_DAYS = tuple(f"{day}{ORDINAL}" for day in range(1, 32))


@dataclass(frozen=True)
class _Reading:
    """An answer, with the parts set aside that the other answer may leave out but not change."""

    terms: tuple[str, ...]
    article: str = ""
    feature: str = ""
    """The "ocean" of Pacific Ocean."""
    units: tuple[str, ...] = ()

    def agrees_with(self, other: "_Reading") -> bool:
        parts = zip(self._optional(), other._optional(), strict=True)
        return all(mine == theirs or not (mine and theirs) for mine, theirs in parts)

    def _optional(self) -> tuple[object, ...]:
        return self.article, self.feature, self.units


def grade(answer: str, typed: str, question: str = "") -> Grade:
    """Grade `typed` against one answer. The question tells what kind of thing is wanted."""
    if normalise(typed) == normalise(answer):
        return EXACT
    asked = " ".join(words(question))
    counted = wordings.counted(asked)
    rights = [replace(r, units=r.units or counted.units) for r in _readings(terms(answer), counted)]
    as_typed = terms(typed)
    found = (
        min(_compare(right, given), EXACT if said == as_typed else FORGIVEN)
        for said in _respellings(as_typed, counted)
        for given in _readings(said, counted)
        for right in rights
        if right.agrees_with(given)
        and (right.feature or not given.feature or wordings.may_add(given.feature, asked))
    )
    best = max(found, default=WRONG)
    return WRONG if best is FORGIVEN and is_real_place(typed) else best


def _respellings(found: list[str], counted: wordings.Counted) -> Iterator[list[str]]:
    """Yield the terms as typed, then with slips mended in words that the answer need not have."""
    yield found
    known = [*sorted(counted.words), *wordings.FEATURES, *wordings.UNITS, *wordings.POWERS]
    mended = [t if t in known else next((w for w in known if _is_slip(w, t)), t) for t in found]
    if len(found) > 1 and mended != found:
        yield mended


def _readings(said: list[str], counted: wordings.Counted) -> Iterator[_Reading]:
    whole = " ".join(said)
    for text in {whole, _OPENER.sub("", whole)}:
        plain = tuple(wordings.plain(text).split())
        yield from _without_counted(plain, counted)
        found, units = _without_units(plain)
        if not found:
            continue
        reading = _Reading(found, units=units)
        yield from _with_features(reading)
        if len(found) > 1 and found[0] in wordings.SPANISH_ARTICLES:
            yield from _with_features(replace(reading, terms=found[1:], article=found[0]))


def _without_counted(found: tuple[str, ...], counted: wordings.Counted) -> Iterator[_Reading]:
    """Yield the number without what the question counts: "5 Great Lakes" is read as 5."""
    for end in range(1, len(found)):
        names_it = found[-1] in counted.nouns and counted.words.issuperset(found[end:])
        if names_it and _is_numeric(found[end - 1]):
            yield _Reading(found[:end], units=counted.units)


def _without_units(found: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Split "$1.50" or "89 percent" into its terms and its units."""
    kept: list[str] = []
    units = []
    for term in found:
        if term == "$" or (term in wordings.UNITS and kept and _is_numeric(kept[-1])):
            units.append(wordings.UNITS[term])
        else:
            kept.append(term)
    return tuple(kept), tuple(units)


def _is_numeric(term: str) -> bool:
    return is_number(term) or is_number_word(term)


def _with_features(reading: _Reading) -> Iterator[_Reading]:
    yield reading
    found = reading.terms
    for word, rest in ((found[0], found[1:]), (found[-1], found[:-1])):
        if rest and (feature := wordings.FEATURES.get(word)):
            yield replace(reading, terms=rest, feature=feature)


def _compare(answer: _Reading, typed: _Reading) -> Grade:
    answered, said = _multiplied(answer.terms), _multiplied(typed.terms)
    numbers = list(filter(is_number, (*answer.terms, *typed.terms, *answered, *said)))
    if any(term in wordings.MONTHS for term in answer.terms):
        numbers += _DAYS
    right, _ = _in_digits(answered, numbers, forgiving=False)
    given, misspelt = _in_digits(said, numbers, forgiving=True)
    # Digits spell nothing, so they are not exact for a number that the teacher wrote out.
    unspelt = not any(map(is_number, answer.terms)) and any(map(is_number, typed.terms))
    if run_together(right) == run_together(given):
        return FORGIVEN if misspelt or unspelt else EXACT
    # Word by word, so that North is not taken for South.
    is_slip = len(right) == len(given) and all(
        one == other or _is_slip(one, other) for one, other in zip(right, given, strict=True)
    )
    return FORGIVEN if is_slip and not is_real_place(" ".join(given)) else WRONG


def _in_digits(
    found: list[str], numbers: Collection[str], forgiving: bool
) -> tuple[list[str], bool]:
    """Put digits for any of `numbers` that is written out, and say if one was misspelt."""
    written = {spelling: number for number in numbers for spelling in spellings(number)}
    done, misspelt, start = [], False, 0
    while start < len(found):
        term, length = found[start], 1
        runs = [found[start:end] for end in range(len(found), start, -1)] if written else []
        for run in runs:
            letters = "".join(run)
            meant = letters if letters in written else ""
            if not meant and forgiving and any(len(w) > 2 and not is_number_word(w) for w in run):
                alike = (s for s in written if abs(len(s) - len(letters)) <= 1)
                meant = min((s for s in alike if _is_slip(s, letters)), default="")
            if meant:
                term, length, misspelt = written[meant], len(run), misspelt or meant != letters
                break
        done.append(term.removesuffix(ORDINAL) if is_number(term) else term)
        start += length
    return wordings.with_plain_dates(" ".join(_multiplied(done))).split(), misspelt


def _multiplied(found: Iterable[str]) -> list[str]:
    """Make "2.5 million" into "2500000"."""
    text = _SCALED.sub(
        lambda n: f"{Decimal(n[1]).scaleb(wordings.POWERS[n[2]]):f}", " ".join(found)
    )
    return text.split()


def _is_slip(right: str, given: str) -> bool:
    """Return whether a long word is one edit off. One edit changes a short word or a number."""
    return (
        len(right) >= _MIN_FORGIVEN_LENGTH
        and right[0] == given[0]
        and not any(map(str.isdecimal, right + given))
        and damerau_levenshtein_distance(right, given) == 1
        and not (is_number_word(given) or _ROMAN.fullmatch(given))
    )
