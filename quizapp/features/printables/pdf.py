"""The printed maps, state cards and tally sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from quizapp.core.pdf.maps.layout import PrintedShape, printed_shape
from quizapp.core.pdf.render import outlined_pictures, render
from quizapp.core.pdf.rows import Paper
from quizapp.core.units import StateGroup
from quizapp.features.printables import outline_maps
from quizapp.geography import Product, State, states
from quizapp.geography.landmarks import landmarks
from quizapp.lessons.kinds.registry import KINDS

MAP_KINDS = ("blank", "key", "labeled")
"""Numbered states with a line for each name; the same filled in; or with names and capitals."""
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
    shape: PrintedShape
    facts: tuple[_FactRow, ...]
    products: tuple[Product, ...]
    sentence: str


def outline_map(kind: str, title: str, postals: Collection[str], paper: Paper) -> bytes:
    """Render a map of one of `MAP_KINDS`. A large set's lines take a second page."""
    labeled = kind == "labeled"
    numbered = [states()[postal] for postal in outline_maps.west_to_east(postals)]
    return render(
        "printables/outline_map",
        paper,
        title=title,
        kind=kind,
        map=outline_maps.layout(postals, labeled=labeled),
        type_size=outline_maps.type_size(postals),
        states=[(s.postal, s.name, s.capital) for s in numbered],
    )


def tally_sheet(class_name: str, names: Sequence[str], paper: Paper) -> bytes:
    """Render a row for each name, in the order given. Empty rows fill up the last page."""
    return render("printables/tally_sheet", paper, class_name=class_name, names=list(names))


def state_cards(
    title: str, postals: Collection[str], regions: Sequence[StateGroup], paper: Paper
) -> bytes:
    """Render cards for playing the State Quiz by hand: six to a page, in order of name."""
    region_of = {postal: region.name for region in regions for postal in region.states}
    cards = [_card(state, region_of.get(p, "")) for p, state in states().items() if p in postals]
    stems = {product.picture for card in cards for product in card.products}
    return render(
        "printables/state_cards",
        paper,
        title=title,
        cards=cards,
        drawings=outlined_pictures(stems),
    )


def _card(state: State, region: str) -> _Card:
    return _Card(
        name=state.name,
        postal=state.postal,
        region=region,
        shape=printed_shape(state.postal, _OUTLINE_SIZE),
        facts=_facts(state),
        products=state.products,
        sentence=state.land_sentence,
    )


def _facts(state: State) -> tuple[_FactRow, ...]:
    fair = {code for code, kind in KINDS.items() if kind.clues[state.postal]}
    places = landmarks()[state.postal]
    if len(KINDS["landmark"].clues[state.postal]) < len(places):  # They share a row.
        fair.discard("landmark")
    day = state.statehood_date
    neighbors = sorted(states()[postal].name for postal in state.neighbours)
    rows = (
        ("nickname", "Nickname", state.nickname),
        ("capital", "Capital", f"{state.capital} ({state.capital_said})"),
        ("largest_city", "Largest city", state.largest_city),
        ("statehood", "Statehood", f"No. {state.statehood_order}, {day:%B} {day.day}, {day.year}"),
        ("bird", "Bird", state.bird),
        ("flower", "Flower", state.flower),
        ("tree", "Tree", state.tree),
        ("neighbours", "Neighbors", ", ".join(neighbors) or "None"),
        ("landmark", "Landmarks", ", ".join(one.name for one in places)),
    )
    return tuple(_FactRow(term, value, code in fair) for code, term, value in rows)
