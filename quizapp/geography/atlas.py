"""The facts about each state."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cache
from types import MappingProxyType

from quizapp.geography.tables import read_table, split_cell


class Region(StrEnum):
    """The five regions that schools teach."""

    NORTHEAST = "northeast"
    SOUTHEAST = "southeast"
    MIDWEST = "midwest"
    SOUTHWEST = "southwest"
    WEST = "west"


@dataclass(frozen=True)
class Product:
    name: str
    picture: str  # The stem of a file in data/pictures/.


@dataclass(frozen=True)
class State:
    postal: str
    name: str
    name_said: str  # A child's respelling, with the stressed syllable in capitals.
    capital: str
    capital_said: str
    nickname: str
    other_nicknames: tuple[str, ...]
    statehood_date: date
    statehood_order: int
    region: Region
    largest_city: str
    bird: str
    flower: str
    tree: str
    neighbours: tuple[str, ...]  # Postal codes of the states that really touch this one.
    products: tuple[Product, ...]
    other_cities: tuple[str, ...]  # Well-known cities, largest first; never the capital.


@cache
def states() -> Mapping[str, State]:
    """Return every state by its postal code, in order of name."""
    neighbours, products = _neighbours(), _products()
    by_postal = {
        row["postal"]: _state(row, neighbours[row["postal"]], products[row["postal"]])
        for row in sorted(read_table("states.csv"), key=lambda row: row["name"])
    }
    return MappingProxyType(by_postal)


def _state(row: Mapping[str, str], neighbours: list[str], products: list[Product]) -> State:
    return State(
        postal=row["postal"],
        name=row["name"],
        name_said=row["name_said"],
        capital=row["capital"],
        capital_said=row["capital_said"],
        nickname=row["nickname"],
        other_nicknames=split_cell(row["other_nicknames"]),
        statehood_date=date.fromisoformat(row["statehood_date"]),
        statehood_order=int(row["statehood_order"]),
        region=Region(row["region"]),
        largest_city=row["largest_city"],
        bird=row["bird"],
        flower=row["flower"],
        tree=row["tree"],
        neighbours=tuple(sorted(neighbours)),
        products=tuple(products),
        other_cities=split_cell(row["other_cities"]),
    )


def _neighbours() -> defaultdict[str, list[str]]:
    neighbours = defaultdict(list)
    for link in read_table("borders.csv"):
        if link["kind"] != "game":  # T9's links to Alaska and Hawaii are no real borders.
            neighbours[link["a"]].append(link["b"])
            neighbours[link["b"]].append(link["a"])
    return neighbours


def _products() -> defaultdict[str, list[Product]]:
    products = defaultdict(list)
    for row in read_table("products.csv"):
        products[row["postal"]].append(Product(row["name"], row["picture"]))
    return products
