"""What states and cities are called in Spanish. Most keep their English names."""

from collections.abc import Mapping
from functools import cache

from quizapp.geography.atlas import read_data, split_cell

SPANISH = "es"


def spanish_name(english: str) -> str:
    """Return the Spanish name that is shown, of those that are accepted."""
    return spanish_names(english)[0]


def spanish_names(english: str) -> tuple[str, ...]:
    return _names().get(english, (english,))


@cache
def _names() -> Mapping[str, tuple[str, ...]]:
    return {
        row["english"]: (row["spanish"], *split_cell(row["also"]))
        for row in read_data("spanish_names.csv")
    }
