"""The names that a child may be trying to spell: states, capitals, cities and other places."""

import re
from collections.abc import Mapping
from functools import cache

from quizapp.geography.atlas import read_data, split_cell, states
from quizapp.geography.spanish import spanish_names
from quizapp.geography.spelling import Name
from quizapp.geography.text import normalise

_SHORT_CAPITALS = {"UT": ("Salt Lake",)}
_SAID_IN_SPANISH = {"Hawaii": ("Jawai",)}
_NO_SUCH_STATES = ("Virginia del Este",)  # One letter from West Virginia, Virginia del Oeste.
# One entry may hold two names: "San Buenaventura (Ventura)", "Hartsville/Trousdale County".
_BETWEEN_NAMES = re.compile(r"[(/,]")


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
    rows = read_data("short_names.csv")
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


def is_real_place(name: str) -> bool:
    """Return whether a name is a real place's, and so no misspelling of something else.

    Smaller foreign towns are left out: a child who types "Peer" does not mean the one in Belgium.
    """
    return normalise(name) in _place_names()


@cache
def _place_names() -> frozenset[str]:
    entries = {row["city"] for row in read_data("places.csv")}
    entries |= {row["name"] for row in read_data("more_places.csv")}
    entries |= {state.name for state in states().values()}
    names = entries | {name for entry in entries for name in _BETWEEN_NAMES.split(entry)}
    return frozenset(map(normalise, names))
