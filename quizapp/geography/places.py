"""The names of real places, which are never taken for a misspelling of something else.

Smaller foreign towns are left out: a child who types "Peer" does not mean the one in Belgium.
"""

import re
from functools import cache

from quizapp.geography.atlas import states
from quizapp.geography.tables import read_table
from quizapp.geography.text import normalise

# One entry may hold two names: "San Buenaventura (Ventura)", "Hartsville/Trousdale County".
_BETWEEN_NAMES = re.compile(r"[(/,]")


def is_real_place(name: str) -> bool:
    return normalise(name) in _place_names()


@cache
def _place_names() -> frozenset[str]:
    entries = {row["city"] for row in read_table("places.csv")}
    entries |= {row["name"] for row in read_table("more_places.csv")}
    entries |= {state.name for state in states().values()}
    names = entries | {name for entry in entries for name in _BETWEEN_NAMES.split(entry)}
    return frozenset(map(normalise, names))
