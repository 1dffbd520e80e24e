"""Reading and writing a paper as a line of text, such as "3 7c 9sh 12-14", or as a total.

A number is a question, or a map test's whole row. The letters s, c and a pick cells of the row. A
last h means half credit, and a last b left blank. `paper_notation.js` does the same in the page.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from itertools import groupby

from quizapp.features.paper_entry.layouts import Box, Layout
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.lessons.quiz.paper import Entry

# Some number pads have only a point or a comma.
_SEPARATORS = re.compile(r"[\s,;.]+|(?<=[a-z])(?=[0-9])")
_PART = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?([sca]*)([hb]?)")
_TOTAL = re.compile(r"(-?)([0-9]{0,3}) ?([.,]50?|½|1/2|h)?(?:[.,]0)?(?: ?/ ?([0-9]{1,3}))?")
_ENDINGS = {"h": Verdict.HALF, "b": Verdict.UNANSWERED}
_MAX_QUOTED = 12


class Method(StrEnum):
    """What the teacher types for a paper."""

    MISSED = "missed"
    RIGHT = "right"
    TOTAL = "total"


def parts_of(text: str) -> list[str]:
    return list(filter(None, _SEPARATORS.split(text.lower())))


def read_list(text: str, method: Method, layout: Layout) -> Entry:
    """Read a list of the misses, or of the right answers, or refuse."""
    listed, others = _verdicts_of(method)
    found: dict[int, Verdict] = {}
    for part in parts_of(text):
        boxes, ending = _named(part, layout)
        verdict = _ENDINGS.get(ending, listed)
        for box in boxes:
            both = {verdict, found.get(box.item, verdict)}
            if len(both) > 1 and Verdict.UNANSWERED in both:
                raise Refusal("paper_blank_and_not", number=f"{box.number}{box.letter}")
            found[box.item] = Verdict.HALF if Verdict.HALF in both else verdict
    return layout.entry({box.item: found.get(box.item, others) for box in layout.boxes})


def _verdicts_of(method: Method) -> tuple[Verdict, Verdict]:
    """Return the verdict of what is listed, and that of all the rest."""
    if method is Method.RIGHT:
        return Verdict.RIGHT, Verdict.WRONG
    return Verdict.WRONG, Verdict.RIGHT


def _named(part: str, layout: Layout) -> tuple[list[Box], str]:
    """Return the boxes that one part of a list names, and its ending."""
    least, most = layout.boxes[0].number, layout.boxes[-1].number
    quoted = part if len(part) <= _MAX_QUOTED else f"{part[:_MAX_QUOTED]}…"
    found = _PART.fullmatch(part)
    if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= most:
        raise Refusal("paper_not_numbers", part=quoted, least=least, most=most)
    first, last, letters = int(found[1]), int(found[2] or found[1]), set(found[3])
    in_rows = [box for box in layout.boxes if first <= box.number <= last]
    if not in_rows or not letters <= {box.letter for box in in_rows}:
        raise Refusal("paper_not_asked", part=quoted)
    return [box for box in in_rows if not letters or box.letter in letters], found[4]


def write_list(entry: Entry, method: Method, layout: Layout) -> str:
    """Return the list that `read_list` reads as this paper."""
    endings = {verdict: ending for ending, verdict in _ENDINGS.items()}
    endings[_verdicts_of(method)[0]] = ""
    numbers = defaultdict(list)
    for number, boxes in groupby(layout.boxes, lambda box: box.number):
        row = {box.letter: entry.verdict(box.position) for box in boxes}
        for verdict, ending in endings.items():
            if letters := [letter for letter in row if row[letter] is verdict]:
                numbers[("" if len(letters) == len(row) else "".join(letters)) + ending].append(
                    number
                )
    runs = sorted((*run, suffix) for suffix in numbers for run in _runs(numbers[suffix]))
    return " ".join(f"{a}{suffix}" if a == b else f"{a}-{b}{suffix}" for a, b, suffix in runs)


def _runs(numbers: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the first and last of each run of three or more, and any other number twice."""
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        yield from [(run[0], run[-1])] if len(run) > 2 else zip(run, run, strict=True)


def read_total(text: str, asked: int) -> int:
    """Read "17", "17.5", "17/20" or the points off, "-3", as half points, or refuse."""
    found = _TOTAL.fullmatch(text.strip().lower())
    if found and (found[2] or found[3]) and int(found[4] or asked) == asked:
        halves = 2 * int(found[2] or 0) + bool(found[3])
        if halves <= 2 * asked:
            return 2 * asked - halves if found[1] else halves
    raise Refusal("paper_not_total", most=asked)


def write_total(halves: int) -> str:
    return f"{halves / 2:g}"
