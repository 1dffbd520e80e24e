"""Decide whether a typed answer names a state or its capital."""

import re
from collections.abc import Sequence
from functools import cache

from quizapp.geography import names, own_answers
from quizapp.geography.atlas import State, states
from quizapp.geography.sentences import Statement, statements
from quizapp.geography.spanish import SPANISH, spanish_names
from quizapp.geography.spelling import EXACT, FORGIVEN, WRONG, Grade, Name, Spelling
from quizapp.geography.text import normalise, words

_MAX_ANSWER_LENGTH = 200
_DENIALS = {"no", "not", "isnt", "never", "ni"}
_STATE_LENGTHS = (3, 2, 1)  # In words, so that "West Virginia" is found before "Virginia".
_COMPASS_INITIAL = re.compile(r"^[nsw](?= ?(d.[kc]|car|v.r))")  # "N. Dakota", "WVirginia"
_COMPASS_POINTS = {"n": "north", "s": "south", "w": "west"}


def grade_capital(postal: str, typed: str, language: str = "en") -> Grade:
    """Grade `typed` as the capital of a state. An unknown postal code raises ValueError."""
    return _grade(postal, typed, language, of_capital=True)


def grade_state(postal: str, typed: str, language: str = "en") -> Grade:
    """Grade `typed` as the name of a state. An unknown postal code raises ValueError."""
    return _grade(postal, typed, language, of_capital=False)


def grade_text(answers: Sequence[str], typed: str, question: str = "") -> Grade:
    """Grade `typed` against a teacher's own answers. A different number is never forgiven."""
    if len(typed) > _MAX_ANSWER_LENGTH:
        return WRONG
    return max(own_answers.grade(answer, typed, question) for answer in answers)


def _grade(postal: str, typed: str, language: str, of_capital: bool) -> Grade:
    """Grade a name, or a sentence that gives one. A sentence is as exact as its names are."""
    if (state := states().get(postal)) is None:
        raise ValueError(f"No state has the postal code {postal!r}")
    capital, state_name = names.capital_names()[postal], names.state_names()[postal]
    answer, other = (capital, state_name) if of_capital else (state_name, capital)
    typed = typed.strip()
    if len(typed) > _MAX_ANSWER_LENGTH:
        return WRONG
    plain = _grade_name(typed, answer, state, language)
    if plain.exact or names.is_real_place(typed):
        return plain
    said = statements(words(typed), of_capital)
    # "Columbia US" is near Columbus, but is no slip.
    grades = [WRONG if any(names.is_real_place(name) for name, _ in said) else plain]
    if of_capital:
        said += _with_state_first(said[0].answer if said else typed, state)
    for name, about in said:
        grade = _grade_name(name, answer, state, language)
        grades.append(min(grade, _grade_about(about, other, state, language)) if about else grade)
    return max(grades)


def _with_state_first(text: str, state: State) -> list[Statement]:
    """Read "Texas, Austin". It takes the whole name or its code, so a guess cannot pass for it."""
    typed = words(text)
    cuts = ((" ".join(typed[:cut]), " ".join(typed[cut:])) for cut in range(1, len(typed)))
    return [Statement(rest, first) for first, rest in cuts if _postal_of(first) == state.postal]


def _grade_about(typed: str, other: Name, state: State, language: str) -> Grade:
    """Grade the other place that a sentence names, which may be a code or a possessive."""
    forms = {typed, typed.removesuffix("s")}
    if other.written == state.name and state.postal.lower() in map(normalise, forms):
        return EXACT
    return max(_grade_name(form, other, state, language) for form in forms)


def _postal_of(name: str) -> str | None:
    return names.postal_codes().get(normalise(names.written_out(name) or name))


def _grade_name(typed: str, answer: Name, state: State, language: str) -> Grade:
    """Grade one name. A Spanish name is right from anybody, but is exact only in Spanish."""
    if normalise(typed) in _exact_forms(answer.written, state.postal):
        return EXACT
    if normalise(typed) in _spanish_forms(answer.written, state.postal):
        return EXACT if language == SPANISH else FORGIVEN
    name_in_full = names.written_out(typed)
    if names.is_real_place(typed) and not (name_in_full and typed.endswith(".")):
        return WRONG  # Colo is in Iowa.
    if name_in_full:
        return FORGIVEN if name_in_full == answer.written else WRONG
    for form in (answer, *names.in_spanish(answer)):
        name = _without_trailing_state(words(typed), form, state)
        if name and _is_attempt_at(form, name):
            return FORGIVEN
    return WRONG


@cache
def _exact_forms(name: str, postal: str) -> frozenset[str]:
    state = states()[postal]
    forms = [name, f"{name} {postal}", f"{name} {state.name}"]
    if name == state.name:
        forms += [f"{name} State", f"State of {name}"]
    return frozenset(map(normalise, forms))


@cache
def _spanish_forms(english: str, postal: str) -> frozenset[str]:
    state = states()[postal]
    endings = ("", postal, state.name, *spanish_names(state.name))
    forms = [f"{name} {ending}" for name in spanish_names(english) for ending in endings]
    if english == state.name:
        forms += (f"Estado de {name}" for name in spanish_names(english))
    return frozenset(map(normalise, forms))


def _without_trailing_state(typed: list[str], answer: Name, state: State) -> list[str] | None:
    """Return the words before a trailing state, or None if that state is a wrong one."""
    for length in _STATE_LENGTHS:
        rest, ending = typed[:-length], typed[-length:]
        if not rest or ending == words(answer.written)[1:]:  # "W. Virginia" has no trailing state.
            continue
        if postal := _postal_of("".join(ending)):
            return rest if postal == state.postal else None
        if _is_capital(answer, state) and _loosely_names(state, ending):
            return rest
    return typed


def _is_capital(answer: Name, state: State) -> bool:
    return answer.written in (state.capital, *spanish_names(state.capital))


def _loosely_names(state: State, ending: list[str]) -> bool:
    letters, codes = "".join(ending), names.postal_codes()
    shortened = {postal for name, postal in codes.items() if name.startswith(letters)}
    if len(letters) > len(state.postal) and shortened == {state.postal}:  # "Mass.", "Calif."
        return True
    name = names.state_names()[state.postal]
    return any(_is_attempt_at(form, ending) for form in (name, *names.in_spanish(name)))


def _is_attempt_at(answer: Name, typed: list[str]) -> bool:
    """Return whether these words are the answer, misspelt, and no other name."""
    if name_in_full := names.written_out(" ".join(typed)):
        return name_in_full == answer.written
    if len(typed) > 1 and typed[0] in _DENIALS:  # "Not Dakota" is two letters from North Dakota.
        return False
    text = _COMPASS_INITIAL.sub(lambda initial: _COMPASS_POINTS[initial[0]], " ".join(typed))
    attempt = Spelling.of(text)
    if normalise(attempt.letters) == normalise(answer.written):
        return True
    return (
        answer.is_near(attempt)
        and not names.is_real_place(attempt.letters)
        and not _has_extra_words(answer, typed)
        and not _is_half_of(answer, attempt)
        and not _fits_a_rival(answer, attempt)
    )


def _is_half_of(answer: Name, attempt: Spelling) -> bool:
    """Return whether it is nearer to one word of the name, as "Santa" is, than to the whole."""
    parts = words(answer.written)
    distance = answer.distance(attempt)
    return len(parts) > 1 and any(Spelling.of(part).distance(attempt) < distance for part in parts)


def _fits_a_rival(answer: Name, attempt: Spelling) -> bool:
    """Return whether another name is nearer, or is as near and could just as well be meant."""
    distance = answer.distance(attempt)
    gaps = ((rival, rival.distance(attempt)) for rival in names.rivals(answer))
    return any(
        gap < distance or (gap == distance and rival.is_near(attempt)) for rival, gap in gaps
    )


def _has_extra_words(answer: Name, typed: list[str]) -> bool:
    """Return whether the name comes with a short second guess, as in "Sacramento SF"."""
    parts = (part for cut in range(1, len(typed)) for part in (typed[:cut], typed[cut:]))
    return normalise(answer.written) in (normalise("".join(part)) for part in parts)
