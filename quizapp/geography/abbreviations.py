"""Postal abbreviations: grading a typed one, and finding those that are easy to mix up."""

from random import Random

from quizapp.geography.atlas import State, states
from quizapp.geography.grading import grade_state
from quizapp.geography.spelling import EXACT, WRONG, Grade
from quizapp.geography.text import words


def letters_of(typed: str) -> str:
    """Return typed text in capitals, without periods or spaces: "n. y." gives "NY"."""
    return "".join(typed.replace(".", "").split()).upper()


def grade_abbreviation(postal: str, typed: str) -> Grade:
    """Grade `typed` as a state's abbreviation. No slip is forgiven: it may be another state."""
    return EXACT if letters_of(typed) == postal else WRONG


def grade_state_in_full(postal: str, typed: str, language: str = "en") -> Grade:
    """Grade `typed` as the state that an abbreviation stands for. Repeating it is no answer."""
    grade = grade_state(postal, typed, language)
    if grade.exact:
        return grade
    rest = f" {' '.join(words(typed))} "
    for echo in (postal, " ".join(postal)):
        rest = rest.replace(f" {echo.lower()} ", " ")
    if rest.split() == words(typed):
        return grade
    return min(grade, grade_state(postal, rest, language))


def wrong_abbreviations(state: State, rng: Random) -> list[str]:
    """Return wrong abbreviations that start with the right letter, the most tempting first.

    Other states' come first. Where those are too few, the rest are made from the state's name.
    """
    alike = sorted(_same_initial(state, rng), key=lambda other: -_likeness(other, state))
    real = [other.postal for other in alike]
    initial, rest = state.postal[0], letters_of(state.name)[1:]
    # The last letter is for Hawaii and Utah, whose names have too few of their own.
    made_up = (initial + letter for letter in (rest[0], rest[-1], *rest, "E") if letter != initial)
    return [code for code in dict.fromkeys([*real, *made_up]) if code != state.postal]


def wrong_states(state: State, rng: Random) -> list[str]:
    """Return the names of other states for which this one's abbreviation could be taken."""
    alike = sorted(_same_initial(state, rng), key=lambda other: -_likeness(state, other))
    return [other.name for other in alike]


def _same_initial(state: State, rng: Random) -> list[State]:
    found = [s for s in states().values() if s is not state and s.postal[0] == state.postal[0]]
    return rng.sample(found, len(found))


def _likeness(owner: State, other: State) -> int:
    """Return how well one state's abbreviation would suit another with the same initial."""
    return (owner.postal[1] in other.name[1:].upper()) + (owner.name[1] == other.name[1])
