"""Printing certificates from the gradebook."""

from collections.abc import Sequence

from flask_babel import gettext, ngettext

from quizapp.core import clock, names
from quizapp.core.formats import day
from quizapp.core.i18n.refusals import N_
from quizapp.core.pdf.maps.layout import PrintedMap, printed_map
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Gradebook, Row, Topics
from quizapp.features.reports.operations import scores_by_state
from quizapp.lessons.interface import Refusal

USUAL_REASON = N_("for hard work in learning the fifty states")
MAX_REASON_LENGTH = 120


def for_each(book: Gradebook, rows: Sequence[Row], reason: str, paper: Paper) -> bytes:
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


def _emblem() -> PrintedMap:
    return printed_map((340, 219))


def _achievement(topics: Topics) -> str:
    count = sum(score.points > 0 for score in scores_by_state(topics).values())
    words = ngettext(
        "You gave a right answer about %(num)s state!",
        "You gave right answers about %(num)s states!",
        count,
    )
    return str(words) if count else ""
