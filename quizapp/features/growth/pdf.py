"""Printing a class's growth."""

from flask_babel import gettext, ngettext

from quizapp.core.formats import day
from quizapp.core.pdf.render import render
from quizapp.core.pdf.rows import Heading, Paper
from quizapp.features.growth.comparing import Growth
from quizapp.features.growth.operations import ClassGrowth


def as_pdf(grown: ClassGrowth, paper: Paper) -> bytes:
    """Render a page about the class that names no student, and then each student's figures."""
    days = [session.day for session in (*grown.pre_tests, *grown.tests)]
    dates = (
        gettext("%(first)s to %(last)s", first=day(min(days)), last=day(max(days))) if days else ""
    )
    return render(
        "growth/growth",
        paper,
        heading=Heading(gettext("How much we have learned"), grown.book.school_class.name, dates),
        summary=summary(grown),
        total=_row(gettext("Whole class"), grown.total),
        skills=[_row(*line) for line in grown.by_skill()],
        regions=[_row(*line) for line in grown.by_region()],
        students=[_row(row.name, grown.of(row)) for row in grown.book.rows],
    )


def summary(grown: ClassGrowth) -> str:
    """Say how many students and states are behind the class's figures."""
    students = ngettext("%(num)s student", "%(num)s students", len(grown.measured))
    if not grown.states:
        return str(gettext("%(students)s, on the same questions.", students=students))
    states = ngettext("%(num)s state", "%(num)s states", len(grown.states))
    words = "%(students)s, on the %(states)s that a pre-test and a later test both ask about."
    return str(gettext(words, students=students, states=states))


def _row(label: str, growth: Growth) -> dict[str, object]:
    before, after = growth.before.percent, growth.after.percent
    return {
        "label": label,
        "before": before,
        "after": after,
        "change": growth.change,
        "asked": growth.after.asked,
    }
