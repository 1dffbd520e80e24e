"""Printing progress reports from the gradebook, in English or in a student's language."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from flask_babel import force_locale, gettext, ngettext, pgettext

from quizapp.core import clock
from quizapp.core.formats import day
from quizapp.core.i18n import facts
from quizapp.core.i18n.languages import ENGLISH
from quizapp.core.i18n.map_labels import printed_words_in
from quizapp.core.marks import Score
from quizapp.core.pdf.maps.layout import printed_map
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.core.purposes import RetakeRule, rule_in_words
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.cells import Status
from quizapp.features.gradebook.grades import Grade
from quizapp.features.gradebook.operations import Gradebook, Row, Topics
from quizapp.features.gradebook.skills import SKILL_NAMES
from quizapp.features.growth import operations as growth
from quizapp.features.growth.comparing import Growth
from quizapp.lessons.interface import Skill
from quizapp.live.titles import title_of

_MAX_PERIODS = 12
_MAX_TO_PRACTICE = 12
_MAX_NAME_SHOWN = 28
_KNOWS_MOST_PERCENT = 80
_RULE_SIGNS = dict(zip(RetakeRule, "*†‡", strict=True))


def term_reports(
    book: Gradebook, rows: Sequence[Row], paper: Paper, translated: bool = False
) -> bytes:
    """Render a page for each student, with no rank or class average, from `growth.book_for`.

    With `translated`, each page is in its student's language.
    """
    topics, grown = gradebook.by_topic(book, rows), growth.of_book(book, rows)
    spoken = [row.student.language if translated else ENGLISH for row in rows]
    editions, reports = {}, {}
    for language in {ENGLISH, *spoken}:
        with force_locale(language):
            editions[language], periods = _edition(book, language), _periods(book)
            for row in (row for row, own in zip(rows, spoken, strict=True) if own == language):
                report = _report(row, topics[row.student.id], periods, book.equal_weights)
                more = {"growth": _growth(grown.of(row)), "language": language}
                reports[row.student.id] = report | more
    pages = [reports[row.student.id] for row in rows]
    return render("reports/term_reports", paper, editions=editions, reports=pages)


def _edition(book: Gradebook, language: str) -> dict[str, object]:
    """Return what all the pages in one language share."""
    return {
        "about": Heading(gettext("Progress report"), book.school_class.name, _dates(book)),
        "map": printed_map((400, 258), label=(8, 8), words=printed_words_in(language)),
        "words": {
            "of": pgettext("between a score and its total", "of"),
            "right": pgettext("after a score", "right"),
            "points": pgettext("after a score", "points"),
            "equal": gettext("Each test counts the same"),
            "starting": gettext("Starting out"),
            "start": pgettext("in place of a score of zero", "Start"),
            "growth": gettext("Growth"),
            "map": gettext("Map of the states that were mostly right"),
            "mostly": gettext("Mostly right: at least two graded answers in three"),
            "weak": gettext("To practice"),
            "unscored": gettext("No score yet"),
            "at_home": gettext("To practice at home"),
            "by_skill": gettext("By skill"),
            "skill": gettext("Skill"),
            "over_time": gettext("Over time"),
            "when": gettext("When"),
            "score": pgettext("heading of a column of scores", "Right"),
            "note": gettext("Teacher's note"),
        },
    }


def _dates(book: Gradebook) -> str:
    """Word the dates that the teacher chose, or else those of the first and last lessons."""
    if not book.columns:
        return day(clock.now())
    chosen, held = book.date_range, [column.session.day for column in book.columns]
    first = day(held[0] if chosen.first == date.min else chosen.first)
    last = day(held[-1] if chosen.last == date.max else chosen.last)
    return first if first == last else gettext("%(first)s to %(last)s", first=first, last=last)


def _periods(book: Gradebook) -> dict[str, list[int]]:
    """Group the indexes of the columns that count by name, day, month or run of months."""
    tests = {n: c.session for n, c in enumerate(book.columns) if c.counts}
    counting = {n: test.day for n, test in tests.items()}
    if len(tests) <= _MAX_PERIODS:
        named, short_date = defaultdict(list), pgettext("a date's pattern", "MMM d")
        for number, test in tests.items():
            name = title_of(test)
            short = name if len(name) <= _MAX_NAME_SHOWN else f"{name[: _MAX_NAME_SHOWN - 1]}…"
            named[f"{short}, {day(test.day, short_date)}"].append(number)
        return named
    for form in ("long", "MMMM y"):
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


def _report(
    row: Row, topics: Topics, periods: Mapping[str, list[int]], equal_weights: bool
) -> dict[str, object]:
    by_state = scores_by_state(topics)
    weak = [postal for postal, score in by_state.items() if not _is_mostly_right(score)]
    weak.sort(key=lambda postal: (by_state[postal].percent, postal))
    to_practice = [facts.states()[postal] for postal in weak[:_MAX_TO_PRACTICE]]
    scored = {n: cell.weighted for n, cell in enumerate(row.cells) if cell.status is Status.SCORED}
    rules = {label: _rules_used(row, numbers) for label, numbers in periods.items()}
    by_period = {
        " ".join([label, *map(_RULE_SIGNS.__getitem__, rules[label])]): [
            scored[n] for n in numbers if n in scored
        ]
        for label, numbers in periods.items()
    }
    by_skill = {
        str(words): [Grade.of(score) for (_, s), score in topics.items() if s == skill]
        for skill, words in SKILL_NAMES.items()
    }
    notes = [
        " ".join([sign, gettext("Retaken."), rule_in_words(rule)])
        for rule, sign in _RULE_SIGNS.items()
        if any(rule in used for used in rules.values())
    ]
    if any(row.cells[n].weight for numbers in periods.values() for n in numbers):
        notes.append(gettext("A test of another length is shown as the same percent of the whole."))
    return {
        "total": _score_row(row.student.name, row.total),
        "equal_weights": equal_weights,
        "attendance": _attendance(sum(map(len, by_period.values()))),
        "skills": _score_rows(by_skill),
        "periods": _score_rows(by_period),
        "notes": notes,
        "marks": {postal: "wrong" if postal in weak else "right" for postal in by_state},
        "to_practice": [f"{state.name} ({state.capital})" for state in to_practice],
    }


def _rules_used(row: Row, columns: Sequence[int]) -> list[RetakeRule]:
    """Return the rules of those of these columns that the student took more than once."""
    retaken = (row.cells[n] for n in columns if len(row.cells[n].scored_tries) > 1)
    used = {cell.tries[0].session.retake_rule for cell in retaken}
    return [rule for rule in RetakeRule if rule in used]


def _growth(found: Growth) -> dict[str, object] | None:
    """Return what a family is told of growth. A score that has not risen is never set beside it."""
    before, after = found.before, found.after
    if found.change > 0:
        first = pgettext("under a narrow bar", "Pre-test")
        bars = [_score_row(first, before), _score_row(gettext("Now"), after)]
        gained = Grade(after.earned - before.earned, after.asked).points
        words = gettext("%(n)s more right, on the same states and skills.", n=gained)
        if not found.exact:
            words = gettext("Up since the pre-test, on the same states.")
        return {"words": words, "bars": bars, "exact": found.exact}
    if (after.percent or 0) >= _KNOWS_MOST_PERCENT:
        words = gettext("Knew most of this on the pre-test, and still does.")
        return {"words": words, "bars": [_score_row(gettext("Now"), after)], "exact": found.exact}
    return None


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


def scores_by_state(topics: Topics) -> dict[str, Score]:
    """Pool the scores by state, but for money: a sum about a sale in Ohio is not about Ohio."""
    groups = defaultdict(list)
    for (postal, skill), score in topics.items():
        if postal and skill != Skill.MONEY and score.asked:
            groups[postal].append(score)
    return {postal: Score.pooled(scores) for postal, scores in groups.items()}


def _is_mostly_right(score: Score) -> bool:
    return 3 * score.points >= 2 * score.asked


def _score_row(label: str, score: Grade) -> dict[str, object]:
    return {"label": label, "right": score.points, "asked": score.asked, "percent": score.percent}


def _score_rows(groups: Mapping[str, list[Grade]]) -> list[dict[str, object]]:
    """Return a row for each group in which something was asked."""
    pooled = {label: Grade.pooled(scores) for label, scores in groups.items()}
    return [_score_row(label, score) for label, score in pooled.items() if score.asked]
