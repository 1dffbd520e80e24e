"""Fill one score for each student into the teacher's own PowerSchool template."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from quizapp.core import names
from quizapp.core.names import Name
from quizapp.core.similar_names import Likeness, likeness
from quizapp.features.exports import cells
from quizapp.features.exports.powerschool_template import StudentLine, Template
from quizapp.features.gradebook.cells import Status
from quizapp.features.gradebook.grades import Grade
from quizapp.features.gradebook.operations import Column, Gradebook, Row


@dataclass(frozen=True)
class Matched:
    line: StudentLine
    row: Row
    status: Status
    written: str
    """Empty if there was no score, and the line was left as it was."""


@dataclass(frozen=True)
class Filled:
    template: Template
    matched: list[Matched]
    doubtful: list[tuple[StudentLine, Row]]
    """Lines with a student's number but another name. They were left as they were."""
    only_in_template: list[StudentLine]
    only_in_class: list[Row]

    @property
    def file(self) -> bytes:
        scores = {match.line.row_number: match.written for match in self.matched if match.written}
        return self.template.with_scores(scores)


def fill(
    template: Template, book: Gradebook, column: Column | None, confirmed: Collection[str]
) -> Filled:
    """Give a column's score, or else the average, to each line with a student's number and name.

    A number may pass to another child, so the name must fit unless the number is `confirmed`.
    """
    rows = _match_numbers(template.students, book.rows)
    listed = [line.name for line in template.students]
    roster = [Name(row.student.first_name, row.student.surname) for row in book.rows]
    matched, doubtful = [], []
    for line in template.students:
        if not (row := rows.get(line.number)):
            continue
        ours = Name(row.student.first_name, row.student.surname)
        if line.number in confirmed or is_same_child(line.name, ours, listed, roster):
            cell = row.cells[book.columns.index(column)] if column else cells.total_cell(row.total)
            written = _score(cell.score, template) if cell.status is Status.SCORED else ""
            matched.append(Matched(line, row, cell.status, written))
        else:
            doubtful.append((line, row))
    only_in_template = [line for line in template.students if line.number not in rows]
    only_in_class = [row for row in book.rows if row not in rows.values()]
    return Filled(template, matched, doubtful, only_in_template, only_in_class)


def _match_numbers(lines: Sequence[StudentLine], rows: Sequence[Row]) -> dict[str, Row]:
    """Return the students by the template's numbers.

    Excel drops leading zeros, so 417 is 00417 if nobody else is.
    """
    exact = cells.by_number(rows)
    listed = Counter(line.number for line in lines)
    theirs = Counter(line.number.lstrip("0") for line in lines)
    ours = Counter(row.student.number.lstrip("0") for row in rows)
    bare = {number.lstrip("0"): row for number, row in exact.items()}
    found = {}
    for number, times in listed.items():
        short = number.lstrip("0")
        if number in exact and times == 1:
            found[number] = exact[number]
        elif short.isdecimal() and theirs[short] == ours[short] == 1:
            found[number] = bare[short]
    return found


def is_same_child(written: str, ours: Name, listed: Sequence[str], roster: Sequence[Name]) -> bool:
    """Return whether a line's name is this student's, and fits nobody else better on either side.

    That keeps twins' scores apart. A line with no name has only its number to go by.
    """
    if not (theirs := _parse_name(written)).first:
        return True
    found = likeness(theirs, ours)
    if found is not Likeness.NEAR:
        return found is Likeness.SAME
    rivals = [likeness(theirs, other) for other in roster]
    rivals += [likeness(_parse_name(other), ours) for other in listed]
    return Likeness.SAME not in rivals


def _parse_name(written: str) -> Name:
    """Return the name in PowerSchool's "Bell, Ava", or in a teacher's retyped "Ava Bell"."""
    text = written[: names.MAX_NAME_LENGTH]
    if not any(map(str.isalnum, text)):
        return Name("")
    surname, _, first = (part.strip() for part in text.rpartition(","))
    return Name(first, surname) if first and surname else names.split(text)


def _score(score: Grade, template: Template) -> str:
    """Return a score in the template's own points or percent."""
    if template.points is None:
        return str(score.percent)
    return cells.scaled(score, template.points).replace(".", template.decimal_point)
