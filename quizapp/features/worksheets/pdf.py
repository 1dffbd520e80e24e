"""A quiz as a sheet for a child to fill in, and its answer keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.core.pdf.us_map import us_map
from quizapp.paths import PICTURES


@dataclass(frozen=True)
class Task:
    number: int
    twin: int
    """Its number in the other version."""
    text: str
    answer: str
    postal: str
    way: str
    """One of "choice", "typed" and "map"."""
    choices: tuple[str, ...] = ()
    products: tuple[tuple[str, str], ...] = ()
    """(file stem, word) pairs. With no stem, the word stands alone."""
    outlined: bool = False
    marked: bool = False
    """Whether its number is printed in its state, on the map."""


@dataclass(frozen=True)
class Sheet:
    version: str
    tasks: tuple[Task, ...]
    labelled_map: bool
    spelling_counts: bool


def worksheet(heading: Heading, sheet: Sheet, paper: Paper) -> bytes:
    """The template is given no answers, and a state only where it must draw one."""
    stems = {stem for task in sheet.tasks for stem, _ in task.products if stem}
    return render(
        "worksheets/worksheet",
        paper,
        heading=heading,
        map=us_map(),
        sheet={**vars(sheet), "tasks": [_asked(task) for task in sheet.tasks]},
        drawings={stem: _drawing(stem) for stem in stems},
    )


def answer_keys(heading: Heading, sheets: Sequence[Sheet], paper: Paper) -> bytes:
    """Each starts on a page of its own."""
    keys = [{**vars(sheet), "tasks": [_answered(task) for task in sheet.tasks]} for sheet in sheets]
    return render("worksheets/worksheet_keys", paper, heading=heading, map=us_map(), sheets=keys)


def _asked(task: Task) -> dict[str, object]:
    return {
        "number": task.number,
        "text": task.text,
        "way": task.way,
        "choices": task.choices,
        "products": task.products,
        "outline": task.postal if task.outlined else None,
        "marked": task.postal if task.marked else None,
    }


def _answered(task: Task) -> dict[str, object]:
    letter = ascii_lowercase[task.choices.index(task.answer)] if task.choices else None
    return {**vars(task), "letter": letter}


def _drawing(stem: str) -> str:
    """With a line round every shape, or a copier would lose the pale ones."""
    svg = (PICTURES / f"{stem}.svg").read_text(encoding="utf-8")
    return svg.replace("<svg ", '<svg stroke="#222" stroke-width="0.45" ', 1)
