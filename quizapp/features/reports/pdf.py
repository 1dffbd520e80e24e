"""What goes home at the end of a term: a report for each student, and certificates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.core.pdf.us_map import us_map


@dataclass(frozen=True)
class ScoreRow:
    """`percent` is None when nothing was asked."""

    label: str
    right: int
    asked: int
    percent: int | None


@dataclass(frozen=True)
class Report:
    total: ScoreRow
    """Its label is the student's name."""
    attendance: str
    skills: tuple[ScoreRow, ...]
    periods: tuple[ScoreRow, ...]
    marks: Mapping[str, str]
    """By postal code: "right" if it was mostly right, and "wrong" for a state to practice."""
    to_practice: tuple[str, ...]


@dataclass(frozen=True)
class Certificate:
    name: str
    achievement: str


def term_reports(heading: Heading, reports: Sequence[Report], paper: Paper) -> bytes:
    """One page each, with no rank and no class average."""
    return render("reports/term_reports", paper, heading=heading, map=us_map(), reports=reports)


def certificates(
    heading: Heading, reason: str, teacher: str, awards: Sequence[Certificate], paper: Paper
) -> bytes:
    data = {"reason": reason, "teacher": teacher, "awards": awards}
    return render("reports/certificates", paper, heading=heading, map=us_map(), **data)
