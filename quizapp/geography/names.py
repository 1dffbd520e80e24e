"""The names that a child may be trying to spell: states, capitals and well-known cities."""

from collections.abc import Mapping
from functools import cache

from quizapp.geography.atlas import states
from quizapp.geography.spanish import spanish_names
from quizapp.geography.spelling import Name
from quizapp.geography.tables import read_table, split_cell
from quizapp.geography.text import normalise

_SHORT_CAPITALS = {"UT": ("Salt Lake",)}
_SAID_IN_SPANISH = {"Hawaii": ("Jawai",)}
_NO_SUCH_STATES = ("Virginia del Este",)  # One letter from West Virginia, Virginia del Oeste.


@cache
def state_names() -> Mapping[str, Name]:
    return {postal: Name.of(state.name, state.name_said) for postal, state in states().items()}


@cache
def capital_names() -> Mapping[str, Name]:
    return {
        postal: Name.of(state.capital, state.capital_said, *_SHORT_CAPITALS.get(postal, ()))
        for postal, state in states().items()
    }


@cache
def in_spanish(name: Name) -> tuple[Name, ...]:
    """Return a name's Spanish forms, where they are spelt differently."""
    forms = (*spanish_names(name.written), *_SAID_IN_SPANISH.get(name.written, ()))
    return tuple(Name.of(form) for form in forms if normalise(form) != normalise(name.written))


@cache
def postal_codes() -> Mapping[str, str]:
    """Return each postal code, by its state's normalised names and by the normalised code."""
    return {
        normalise(key): postal
        for postal, state in states().items()
        for key in (postal, state.name, *spanish_names(state.name))
    }


def written_out(short: str) -> str | None:
    """Return the state or capital that a usual short form stands for: "W. Va.", "Jeff City"."""
    return _by_short_form().get(normalise(short))


@cache
def _by_short_form() -> Mapping[str, str]:
    rows = read_table("short_names.csv")
    return {normalise(short): row["name"] for row in rows for short in split_cell(row["short"])}


@cache
def rivals(answer: Name) -> tuple[Name, ...]:
    """Return the other names at which a near miss for `answer` could have been aimed."""
    return tuple(
        name
        for forms in _all_places()
        if all(form.written != answer.written for form in forms)
        for name in forms
        if name.resembles(answer)
    )


@cache
def _all_places() -> tuple[tuple[Name, ...], ...]:
    """Return every state and city, each as all of its names."""
    cities = {city for state in states().values() for city in state.other_cities}
    others = map(Name.of, (*cities, *_NO_SUCH_STATES))
    names = (*state_names().values(), *capital_names().values(), *others)
    return tuple((name, *in_spanish(name)) for name in names)
