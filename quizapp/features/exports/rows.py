"""The plain rows that every layout takes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum

Value = str | int | Decimal | None
Table = list[list[Value]]


class Gap(StrEnum):
    """Why there is no score. None of these is a zero."""

    ABSENT = "Absent"
    NOT_STARTED = "Not started"
    UNFINISHED = "Unfinished"
    EXCUSED = "Excused"
    NO_SCORE = "No score"


@dataclass(frozen=True)
class Points:
    right: int
    asked: int
    percent: int

    def out_of(self, possible: int | Decimal) -> Decimal:
        """The same share of another total, so that being asked less costs nothing."""
        exact = Decimal(self.right) * possible / self.asked
        return exact.quantize(Decimal("0.01"), ROUND_HALF_UP)


Grade = Points | Gap


@dataclass(frozen=True)
class Assignment:
    title: str
    possible: int
    """The same in every export, whatever is thrown out or corrected in between."""
    counts: bool
    total: Grade


@dataclass(frozen=True)
class StudentGrades:
    name: str
    number: str
    grades: tuple[Grade, ...]
    """One for each assignment."""
    total: Grade


@dataclass(frozen=True)
class Book:
    class_name: str
    dates: str
    assignments: tuple[Assignment, ...]
    students: tuple[StudentGrades, ...]
    total: Grade


def by_number(students: Sequence[StudentGrades]) -> dict[str, StudentGrades]:
    """A number that two students share says nothing about either."""
    uses = Counter(student.number for student in students)
    return {s.number: s for s in students if s.number and uses[s.number] == 1}


def digits(number: Decimal) -> str:
    """With no exponent and no trailing zeros: 7.5, 100."""
    return f"{number.normalize():f}"
