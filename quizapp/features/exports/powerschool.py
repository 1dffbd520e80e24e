"""Filling one score for each student into the teacher's own PowerSchool template."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quizapp.features.exports.powerschool_template import Entry, Template
from quizapp.features.exports.rows import Book, Gap, Grade, Points, StudentGrades, by_number, digits


@dataclass(frozen=True)
class Matched:
    entry: Entry
    student: StudentGrades
    grade: Grade
    written: str
    """Empty if there was no score, and the line was left as it was."""


@dataclass(frozen=True)
class Filled:
    template: Template
    file: bytes
    matched: tuple[Matched, ...]
    doubtful: tuple[tuple[Entry, StudentGrades], ...]
    """Lines with a student's number but another name. They were left as they were."""
    only_in_template: tuple[Entry, ...]
    only_in_class: tuple[StudentGrades, ...]

    @property
    def count(self) -> int:
        return sum(bool(match.written) for match in self.matched)


def fill(
    template: Template,
    book: Book,
    assignment: int | None,
    is_same_child: Callable[[Entry, StudentGrades], bool],
) -> Filled:
    """Write a score on each line whose number is a student's, if `is_same_child` agrees.

    `assignment` is a place in the book, or None for the average.
    """
    students = _find_students(template.entries, book.students)
    matched, doubtful, changes = [], [], {}
    for entry in template.entries:
        student = students.get(entry.number)
        if student and not is_same_child(entry, student):
            doubtful.append((entry, student))
        elif student:
            grade = student.total if assignment is None else student.grades[assignment]
            written = "" if isinstance(grade, Gap) else _score(grade, template)
            matched.append(Matched(entry, student, grade, written))
            if written:
                changes.update(entry.record.change(template.score_column, written))
    found = {student.number for student in students.values()}
    return Filled(
        template=template,
        file=template.source.with_changes(changes),
        matched=tuple(matched),
        doubtful=tuple(doubtful),
        only_in_template=tuple(e for e in template.entries if e.number not in students),
        only_in_class=tuple(s for s in book.students if s.number not in found),
    )


def _find_students(
    entries: Sequence[Entry], students: Sequence[StudentGrades]
) -> dict[str, StudentGrades]:
    """By the template's numbers. Excel drops leading zeros, so 417 is 00417 if nobody else is."""
    exact = by_number(students)
    listed = Counter(entry.number for entry in entries)
    theirs = Counter(entry.number.lstrip("0") for entry in entries)
    ours = Counter(student.number.lstrip("0") for student in students)
    bare = {number.lstrip("0"): student for number, student in exact.items()}
    found = {}
    for number, times in listed.items():
        short = number.lstrip("0")
        if number in exact and times == 1:
            found[number] = exact[number]
        elif short.isdecimal() and theirs[short] == ours[short] == 1:
            found[number] = bare[short]
    return found


def _score(grade: Points, template: Template) -> str:
    if template.points is None:
        return str(grade.percent)
    return digits(grade.out_of(template.points)).replace(".", template.decimal_point)
