"""What one student's map test remembers. These classes are its snapshot format."""

from dataclasses import dataclass, field
from enum import StrEnum

from quizapp.lessons.interface import MatchState, Outcome
from quizapp.lessons.map_test.sheet import Row, Sheet, Version


class Phase(StrEnum):
    WRITING = "writing"
    HANDED_IN = "handed_in"
    COLLECTED = "collected"
    """The test closed first, and what had been typed was graded."""
    ON_PAPER = "on_paper"
    """The teacher enters its marks, and it has no screen."""


@dataclass(frozen=True)
class Copy:
    """One student's copy of the test."""

    sheet: Sheet
    version: Version
    items: tuple[int, ...]
    """The cells that this student is asked."""
    phase: Phase = Phase.WRITING
    continues: int | None = None
    """The id of the match whose answers it took over. Marks are final, so going on needs a copy."""

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.sheet.rows(self.version, self.items)


@dataclass(frozen=True)
class Answer:
    """What is in a cell, graded in the language of the page on which it was typed."""

    text: str = ""
    known: bool = False
    """Right, once spelling is forgiven."""
    exact: bool = False


@dataclass(frozen=True)
class Answers:
    """Both are by item."""

    typed: dict[int, Answer] = field(default_factory=dict)
    late: dict[int, Answer] = field(default_factory=dict)
    """Changes that arrived after the copy was collected. They count if the teacher says so."""

    @property
    def with_late(self) -> "Answers":
        latest = self.typed | self.late
        return Answers({item: answer for item, answer in latest.items() if answer.text})


@dataclass(frozen=True)
class Start:
    """The settings of a match: a copy, and any answers that are in it already."""

    copy: Copy
    answers: Answers = field(default_factory=Answers)


SEAT = 0
CopyState = MatchState[Copy, Answers]
CopyOutcome = Outcome[Copy, Answers]
