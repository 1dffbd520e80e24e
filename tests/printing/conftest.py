"""Builders for the rows that printables take, and a reader for the PDFs that they give."""

from functools import cached_property
from itertools import pairwise

import pytest

from quizapp.core.pdf.rows import (
    AnswerRow,
    GameAnswerRow,
    Heading,
    Ledger,
    PlaceRow,
    PlayerPage,
    QuestionRow,
    StudentRow,
    TableRow,
)
from quizapp.geography import states
from tests.support.pdfs import without_drawings

VERDICTS = {"r": "right", "w": "wrong", "u": "unanswered", "a": "away", "t": "thrown_out"}


class Pdf:
    def __init__(self, content):
        self.reader = without_drawings(content)

    @cached_property
    def pages(self):
        return [" ".join(page.extract_text().split()) for page in self.reader.pages]

    @cached_property
    def text(self):
        return " ".join(self.pages)

    @property
    def letters(self):
        """The text without its spaces, for words that wrap."""
        return self.text.replace(" ", "").replace("\u200b", "")

    @property
    def is_tagged(self):
        return "/StructTreeRoot" in self.reader.root_object

    @property
    def claims_ua(self):
        return b"pdfuaid:part" in self.reader.root_object["/Metadata"].get_data()

    def fonts(self):
        return {
            font.get_object()["/BaseFont"].split("+")[-1]
            for page in self.reader.pages
            for font in page["/Resources"]["/Font"].values()
        }

    def descriptions(self):
        """What a screen reader says for each picture, in reading order."""

        def walk(node):
            node = node.get_object()
            if isinstance(node, list):
                for child in node:
                    yield from walk(child)
            elif isinstance(node, dict):
                if "/Alt" in node:
                    yield node["/Alt"]
                if "/K" in node:
                    yield from walk(node["/K"])

        return list(walk(self.reader.root_object["/StructTreeRoot"]))


@pytest.fixture
def read():
    return Pdf


@pytest.fixture
def heading():
    return Heading("State Quiz", "Room 12", "December 25, 2026", "Midwest · typed answers")


@pytest.fixture
def questions():
    """Builds questions on the first `count` states by name: Alabama, Alaska, Arizona..."""

    def build(count, text="Which state has the capital in clue {number}?"):
        ordered = sorted(states().items(), key=lambda item: item[1].name)[:count]
        return [
            QuestionRow(number, postal, text.format(number=number), state.name)
            for number, (postal, state) in enumerate(ordered, 1)
        ]

    return build


@pytest.fixture
def student():
    """Builds a student from one letter of `VERDICTS` for each question."""

    def build(name, letters, given="Narnia", cards=0):
        right = letters.count("r")
        asked = right + letters.count("w") + letters.count("u")
        return StudentRow(
            name=name,
            right=right,
            asked=asked,
            unanswered=letters.count("u"),
            away=letters.count("a"),
            percent=round(100 * right / asked) if asked else None,
            cards=cards,
            answers=tuple(
                AnswerRow(number, VERDICTS[letter], given if letter == "w" else "")
                for number, letter in enumerate(letters, 1)
            ),
        )

    return build


@pytest.fixture
def player():
    """Builds a board-game player's page, with every other answer right."""

    def build(name, loads=2, asked=2, given="Narnia"):
        postals = sorted(states())
        ledger = Ledger(
            title="Your ledger",
            header=("No.", "Product", "Paid"),
            text_columns=2,
            rows=tuple((str(n), f"Load{n}", f"${n}00") for n in range(1, loads + 1)),
            totals=(("Total", "$5,400"),),
            route=tuple(postals[: loads + 1]),
            trips=tuple(pairwise(postals[: loads + 1])),
        )
        answers = tuple(
            GameAnswerRow(
                f"Capital number {n}?", "Austin" if n % 2 else given, "Austin", n % 2 == 1
            )
            for n in range(1, asked + 1)
        )
        return PlayerPage(name, 1, ledger, sum(row.right for row in answers), answers)

    return build


@pytest.fixture
def table():
    """Builds a table's standings, with the names in order of place."""

    def build(number, *names):
        places = (
            PlaceRow(n, name, f"${9 - n},000", "1 of 2", n) for n, name in enumerate(names, 1)
        )
        return TableRow(number, "Finished", tuple(places))

    return build
