"""How a map test is presented."""

from dataclasses import dataclass

from flask_babel import lazy_gettext as _

from quizapp.core.i18n import facts, map_words
from quizapp.geography import outlines
from quizapp.geography.shapes import Point
from quizapp.lesson_ui.solo.pages import SoloPages
from quizapp.lessons.map_test.lesson import cell_prompt
from quizapp.lessons.map_test.sheet import Column, Row
from quizapp.lessons.map_test.state import Copy

MAP_TEST = SoloPages(_("Map test"), "map", "map_test")


@dataclass(frozen=True)
class ShownRow:
    """A row of the table, with nothing in it that names a state which is asked for."""

    number: int
    at: Point
    in_words: str
    name: str
    """Empty if the student has to give it."""
    prompts: dict[Column, str]


def rows(copy: Copy) -> list[ShownRow]:
    return list(map(_shown, copy.rows))


def _shown(row: Row) -> ShownRow:
    return ShownRow(
        row.number,
        outlines()[row.postal].inside,
        map_words.describe(row.postal),
        facts.states()[row.postal].name if row.names_state else "",
        {cell.column: cell_prompt(cell.item) for cell in row.cells},
    )


def columns(copy: Copy) -> list[Column]:
    """Return the columns that the student fills in, after State, which is always shown."""
    asked = {Column.STATE, *(cell.column for row in copy.rows for cell in row.cells)}
    return [column for column in Column if column in asked]


def word_bank(english: dict[Column, tuple[str, ...]]) -> dict[Column, list[str]]:
    """Return a word bank in the reader's language, and in that language's order."""
    return {c: facts.places_in_order(words) for c, words in english.items()}
