"""The state cards, to cut out for playing the State Quiz by hand."""

from dataclasses import dataclass

from quizapp.core.pdf.pictures import outlined
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Paper
from quizapp.features.printables.fitting import fit
from quizapp.features.printables.regions import states_of, title_of
from quizapp.geography import Product, Region, State, outlines, states
from quizapp.geography.shapes import Point, Ring
from quizapp.lessons.clues import Fact, clues

_OUTLINE_SIZE = (70, 48)


@dataclass(frozen=True)
class _FactRow:
    term: str
    value: str
    fair: bool
    """Q5: it fits this state alone, and does not give away its name."""


@dataclass(frozen=True)
class _Card:
    name: str
    postal: str
    region: str
    rings: tuple[Ring, ...]
    star: Point
    facts: tuple[_FactRow, ...]
    products: tuple[Product, ...]


def state_cards(region: Region | None, paper: Paper) -> bytes:
    """Six cards to a page, in order of name."""
    cards = [_card(state) for state in states_of(region)]
    stems = {product.picture for card in cards for product in card.products}
    return render(
        "printables/state_cards",
        paper,
        title=title_of(region),
        cards=cards,
        outline_size=_OUTLINE_SIZE,
        drawings={stem: outlined(stem) for stem in stems},
    )


def _card(state: State) -> _Card:
    shape = outlines()[state.postal]
    page = fit((shape.bounds[:2], shape.bounds[2:]), *_OUTLINE_SIZE)
    return _Card(
        name=state.name,
        postal=state.postal,
        region=state.region.value.title(),
        rings=page.rings(shape.polygons),
        star=page.point(shape.capital),
        facts=_facts(state),
        products=state.products,
    )


def _facts(state: State) -> tuple[_FactRow, ...]:
    fair = {clue.code for fact in Fact for clue in clues(state.postal, fact)}
    day = state.statehood_date
    neighbours = sorted(states()[postal].name for postal in state.neighbours)
    rows = (
        ("nickname", "Nickname", state.nickname),
        ("capital", "Capital", f"{state.capital} ({state.capital_said})"),
        ("largest_city", "Largest city", state.largest_city),
        ("statehood", "Statehood", f"No. {state.statehood_order}, {day:%B} {day.day}, {day.year}"),
        ("bird", "Bird", state.bird),
        ("flower", "Flower", state.flower),
        ("tree", "Tree", state.tree),
        ("neighbours", "Neighbors", ", ".join(neighbours) or "None"),
    )
    return tuple(_FactRow(term, value, code in fair) for code, term, value in rows)
