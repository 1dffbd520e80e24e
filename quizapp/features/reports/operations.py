"""Printing progress reports and certificates from the gradebook."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from flask_babel import gettext, ngettext

from quizapp.core import clock, names
from quizapp.core.formats import day
from quizapp.core.i18n.refusals import N_
from quizapp.core.marks import Score
from quizapp.core.pdf.maps.layout import PrintedMap, printed_map
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Gradebook, Row, Status, Topics
from quizapp.geography import states
from quizapp.lessons.interface import Refusal, Skill

_SKILLS = {
    Skill.LOCATION: N_("Where states are"),
    Skill.CAPITAL: N_("Capitals"),
    Skill.ABBREVIATION: N_("Postal abbreviations"),
    Skill.FACTS: N_("Facts about states"),
    Skill.LAND_AND_WATER: N_("Rivers, lakes and more"),
    Skill.MONEY: N_("Working with money"),
    Skill.OWN: N_("The teacher's own questions"),
}
USUAL_REASON = N_("for hard work in learning the fifty states")
MAX_REASON_LENGTH = 120
_MAX_PERIODS = 12
_MAX_TO_PRACTICE = 12


def term_reports(book: Gradebook, rows: Sequence[Row], paper: Paper) -> bytes:
    """Render a page for each student, with no rank and no class average."""
    heading = Heading(gettext("Progress report"), book.school_class.name, _dates(book))
    topics, periods = gradebook.by_topic(book, rows), _periods(book)
    reports = [_report(row, topics[row.student.id], periods) for row in rows]
    return render(
        "reports/term_reports", paper, heading=heading, map=_report_map(), reports=reports
    )


def certificates(book: Gradebook, rows: Sequence[Row], reason: str, paper: Paper) -> bytes:
    """Render a certificate for each student, with `reason` under their name."""
    reason = names.tidy(reason) or gettext(USUAL_REASON)
    if len(reason) > MAX_REASON_LENGTH:
        raise Refusal("reason_too_long", most=MAX_REASON_LENGTH)
    heading = Heading(gettext("Certificates"), book.school_class.name, day(clock.now()))
    topics = gradebook.by_topic(book, rows)
    awards = [
        {"name": row.student.name, "achievement": _achievement(topics[row.student.id])}
        for row in rows
    ]
    data = {"reason": reason, "teacher": book.school_class.teacher.name, "awards": awards}
    return render("reports/certificates", paper, heading=heading, map=_emblem(), **data)


def _report_map() -> PrintedMap:
    return printed_map((400, 258), label=(8, 8))


def _emblem() -> PrintedMap:
    return printed_map((340, 219))


def _achievement(topics: Topics) -> str:
    count = sum(score.right > 0 for score in _by_state(topics).values())
    words = ngettext(
        "You gave a right answer about %(num)s state!",
        "You gave right answers about %(num)s states!",
        count,
    )
    return str(words) if count else ""


def _dates(book: Gradebook) -> str:
    """Word the dates that the teacher chose, or else those of the first and last lessons."""
    if not book.columns:
        return day(clock.now())
    chosen, held = book.date_range, [column.session.started_at for column in book.columns]
    first = day(held[0] if chosen.first == date.min else chosen.first)
    last = day(held[-1] if chosen.last == date.max else chosen.last)
    return first if first == last else gettext("%(first)s to %(last)s", first=first, last=last)


def _periods(book: Gradebook) -> dict[str, list[int]]:
    """Group the indexes of the columns that count by day, by month, or by runs of months."""
    counting = {n: c.session.started_at for n, c in enumerate(book.columns) if c.counts}
    for form in ("MMMM d, y", "MMMM y"):
        groups = defaultdict(list)
        for number, moment in counting.items():
            groups[day(moment, form)].append(number)
        if len(groups) <= _MAX_PERIODS:
            return groups
    months, size = list(groups), math.ceil(len(groups) / _MAX_PERIODS)
    runs = (months[start : start + size] for start in range(0, len(months), size))
    return {
        gettext("From %(month)s", month=run[0]): [n for month in run for n in groups[month]]
        for run in runs
    }


def _report(row: Row, topics: Topics, periods: Mapping[str, list[int]]) -> dict[str, object]:
    by_state = _by_state(topics)
    weak = [postal for postal, score in by_state.items() if not _is_mostly_right(score)]
    weak.sort(key=lambda postal: (by_state[postal].percent, postal))
    to_practice = [states()[postal] for postal in weak[:_MAX_TO_PRACTICE]]
    scored = {n: cell.score for n, cell in enumerate(row.cells) if cell.status is Status.SCORED}
    by_period = {label: [scored[n] for n in ns if n in scored] for label, ns in periods.items()}
    by_skill = {
        gettext(words): [score for (_, s), score in topics.items() if s == skill]
        for skill, words in _SKILLS.items()
    }
    return {
        "total": _score_row(row.student.name, row.total),
        "attendance": _attendance(sum(map(len, by_period.values()))),
        "skills": _score_rows(by_skill),
        "periods": _score_rows(by_period),
        "marks": {postal: "wrong" if postal in weak else "right" for postal in by_state},
        "to_practice": [f"{state.name} ({state.capital})" for state in to_practice],
    }


def _attendance(lessons: int) -> str:
    """Say how many lessons are behind the score."""
    if not lessons:
        return str(gettext("There is no score for these dates. That is not a zero."))
    return str(
        ngettext(
            "From %(num)s lesson. Missing a lesson never lowers the score.",
            "From %(num)s lessons. Missing a lesson never lowers the score.",
            lessons,
        )
    )


def _by_state(topics: Topics) -> dict[str, Score]:
    """Pool the scores by state, but for money: a sum about a sale in Ohio is not about Ohio."""
    groups = defaultdict(list)
    for (postal, skill), score in topics.items():
        if postal and skill != Skill.MONEY and score.asked:
            groups[postal].append(score)
    return {postal: Score.pooled(scores) for postal, scores in groups.items()}


def _is_mostly_right(score: Score) -> bool:
    return 3 * score.right >= 2 * score.asked


def _score_row(label: str, score: Score) -> dict[str, object]:
    return {"label": label, "right": score.right, "asked": score.asked, "percent": score.percent}


def _score_rows(groups: Mapping[str, list[Score]]) -> list[dict[str, object]]:
    """Return a row for each group in which something was asked."""
    pooled = {label: Score.pooled(scores) for label, scores in groups.items()}
    return [_score_row(label, score) for label, score in pooled.items() if score.asked]
