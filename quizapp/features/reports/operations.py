"""Turning the gradebook into the rows of term reports and certificates."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from flask_babel import gettext, ngettext

from quizapp.core import clock
from quizapp.core.formats import day
from quizapp.core.i18n.refusals import N_
from quizapp.core.marks import Score
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Gradebook, Row, Status
from quizapp.features.reports.pdf import Certificate, Report, ScoreRow
from quizapp.geography import states
from quizapp.lessons.interface import Skill

Topics = Mapping[tuple[str, str], Score]
"""One student's, by postal code and skill."""

_SKILLS = {
    Skill.LOCATION: N_("Where states are"),
    Skill.CAPITAL: N_("Capitals"),
    Skill.FACTS: N_("Facts about states"),
    Skill.MONEY: N_("Working with money"),
    Skill.OWN: N_("The teacher's own questions"),
}
_MAX_PERIODS = 12
_MAX_TO_PRACTICE = 12


def reports(book: Gradebook, rows: Sequence[Row]) -> list[Report]:
    topics, periods = _topics(book, rows), _periods(book)
    return [_report(book, row, topics[row.student.id], periods) for row in rows]


def certificates(book: Gradebook, rows: Sequence[Row]) -> list[Certificate]:
    topics, found = _topics(book, rows), []
    for row in rows:
        count = sum(score.right > 0 for score in _by_state(topics[row.student.id]).values())
        words = ngettext(
            "You gave a right answer about %(num)s state!",
            "You gave right answers about %(num)s states!",
            count,
        )
        found.append(Certificate(row.student.name, words if count else ""))
    return found


def dates(book: Gradebook) -> str:
    """Those that the teacher chose, or else those of the first and last lessons."""
    if not book.columns:
        return day(clock.now())
    first = (
        book.columns[0].session.started_at
        if book.date_range.first == date.min
        else book.date_range.first
    )
    last = (
        book.columns[-1].session.started_at
        if book.date_range.last == date.max
        else book.date_range.last
    )
    if day(first) == day(last):
        return day(first)
    return str(gettext("%(first)s to %(last)s", first=day(first), last=day(last)))


def _topics(book: Gradebook, rows: Sequence[Row]) -> dict[int, dict[tuple[str, str], Score]]:
    topics: dict[int, dict[tuple[str, str], Score]] = defaultdict(dict)
    for (student_id, postal, skill), score in gradebook.by_topic(book, rows).items():
        topics[student_id][postal, skill] = score
    return topics


def _periods(book: Gradebook) -> dict[str, list[int]]:
    """The numbers of the columns that count: by day, by month, or by runs of months."""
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


def _report(book: Gradebook, row: Row, topics: Topics, periods: Mapping[str, list[int]]) -> Report:
    by_state = _by_state(topics)
    weak = [postal for postal, score in by_state.items() if not _is_mostly_right(score)]
    weak.sort(key=lambda postal: (by_state[postal].percent, postal))
    cells = [cell for column, cell in zip(book.columns, row.cells, strict=True) if column.counts]
    scored = {n: cell.score for n, cell in enumerate(row.cells) if cell.status is Status.SCORED}
    return Report(
        total=_row(row.student.name, [row.total]),
        attendance=_basis(sum(cell.status is Status.SCORED for cell in cells)),
        skills=_asked(
            _row(gettext(words), (score for (_, s), score in topics.items() if s == skill))
            for skill, words in _SKILLS.items()
        ),
        periods=_asked(
            _row(label, (scored[n] for n in numbers if n in scored))
            for label, numbers in periods.items()
        ),
        marks={postal: "wrong" if postal in weak else "right" for postal in by_state},
        to_practice=tuple(
            f"{states()[postal].name} ({states()[postal].capital})"
            for postal in weak[:_MAX_TO_PRACTICE]
        ),
    )


def _basis(lessons: int) -> str:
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
    """A sum about a sale in Ohio says nothing about knowing Ohio."""
    groups = defaultdict(list)
    for (postal, skill), score in topics.items():
        if postal and skill != Skill.MONEY and score.asked:
            groups[postal].append(score)
    return {postal: Score.pooled(scores) for postal, scores in groups.items()}


def _is_mostly_right(score: Score) -> bool:
    return 3 * score.right >= 2 * score.asked


def _row(label: str, scores: Iterable[Score]) -> ScoreRow:
    score = Score.pooled(scores)
    return ScoreRow(label, score.right, score.asked, score.percent)


def _asked(rows: Iterable[ScoreRow]) -> tuple[ScoreRow, ...]:
    return tuple(row for row in rows if row.asked)
