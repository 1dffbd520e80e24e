"""Where each question is on a student's paper, so that worksheets and map tests are read alike."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from quizapp.geography import states
from quizapp.lessons.interface import Verdict
from quizapp.lessons.map_test import sheet as map_sheets
from quizapp.lessons.quiz.paper import Entry, Sheets, Version


@dataclass(frozen=True)
class Box:
    """The space for one answer."""

    position: int
    """Counted from 1, in reading order, on the whole class's paper of this version."""
    item: int
    number: int
    """As printed. On a map test, the cells of a row share it."""
    letter: str = ""
    """The initial of its column, on a map test."""
    answer: str = ""
    state: str = ""
    """The name of its row's state, on a map test."""


@dataclass(frozen=True)
class Layout:
    """The boxes of one version of a paper, in reading order."""

    version: Version
    boxes: tuple[Box, ...]

    def only(self, items: Collection[int]) -> "Layout":
        return Layout(self.version, tuple(box for box in self.boxes if box.item in items))

    def verdicts(self, entry: Entry) -> dict[int, Verdict]:
        """Return a paper's verdicts by item. A total alone has none."""
        if entry.total is not None:
            return {}
        return {box.item: entry.verdict(box.position) for box in self.boxes}

    def entry(self, verdicts: Mapping[int, Verdict]) -> Entry:
        """Return the paper that has these verdicts by item, and is otherwise right."""

        def having(verdict: Verdict) -> frozenset[int]:
            return frozenset(b.position for b in self.boxes if verdicts.get(b.item) is verdict)

        missed, blank = having(Verdict.WRONG), having(Verdict.UNANSWERED)
        return Entry(self.version, missed, blank, having(Verdict.HALF))


Layouts = Mapping[Version, Layout]


def of_worksheet(sheets: Sheets) -> Layouts:
    return {
        version: Layout(version, tuple(Box(n, item, n) for n, item in enumerate(items, 1)))
        for version, items in sheets.items.items()
    }


def of_map_test(sheet: map_sheets.Sheet) -> Layouts:
    def boxes(version: Version) -> tuple[Box, ...]:
        rows = sheet.rows(map_sheets.Version(version))
        cells = ((row.number, cell) for row in rows for cell in row.cells)
        return tuple(
            Box(at, c.item, number, c.column[0], c.column.answer(c.postal), states()[c.postal].name)
            for at, (number, c) in enumerate(cells, 1)
        )

    return {version: Layout(version, boxes(version)) for version in Version}
