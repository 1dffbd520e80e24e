"""Printing term reports and certificates, for a class or for one student."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, clock, names, rosters
from quizapp.core.access import Who, allow
from quizapp.core.formats import day
from quizapp.core.i18n.refusals import N_, declare
from quizapp.core.pdf import responses
from quizapp.core.pdf.rows import Heading
from quizapp.features.gradebook import date_range
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Gradebook, Row
from quizapp.features.reports import operations
from quizapp.features.reports import pdf as reports
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("reports", __name__, url_prefix="/teacher/classes/<id:class_id>")

declare({"reason_too_long": N_("A certificate has room for %(most)s letters. Try fewer.")})

_MAX_REASON_LENGTH = 120
_REASON = N_("for hard work in learning the fifty states")


@blueprint.get("/reports")
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    roster = rosters.roster(school_class)
    return render_template(
        "reports/index.html",
        school_class=school_class,
        files=responses.in_files(roster),
        names=rosters.full_names(school_class),
        reason=gettext(_REASON),
        longest=_MAX_REASON_LENGTH,
    )


@blueprint.get("/reports.pdf")
@allow(Who.TEACHER)
def term(class_id: int) -> ResponseReturnValue:
    book = gradebook.of_class(access.own_class(class_id), date_range.requested())
    heading = Heading(gettext("Term report"), book.school_class.name, operations.dates(book))
    pdf = reports.term_reports(heading, operations.reports(book, _chosen(book)), responses.paper())
    return responses.download(pdf, heading.class_name, heading.title)


@blueprint.get("/certificates.pdf")
@allow(Who.TEACHER)
def certificates(class_id: int) -> ResponseReturnValue:
    book = gradebook.of_class(access.own_class(class_id), date_range.requested())
    reason = names.tidy(request.args.get("reason", "")) or gettext(_REASON)
    if len(reason) > _MAX_REASON_LENGTH:
        raise Refusal("reason_too_long", most=_MAX_REASON_LENGTH)
    heading = Heading(gettext("Certificates"), book.school_class.name, day(clock.now()))
    awards = operations.certificates(book, _chosen(book))
    pdf = reports.certificates(heading, reason, access.teacher().name, awards, responses.paper())
    return responses.download(pdf, heading.class_name, heading.title)


def _chosen(book: Gradebook) -> list[Row]:
    """One student, or one file's worth of the class."""
    files = responses.in_files(list(book.rows))
    choices = {f"file-{number}": rows for number, rows in enumerate(files, 1)}
    choices |= {f"student-{row.student.id}": [row] for row in book.rows}
    who = request.args.get("who", "file-1")
    return choices[who] if who in choices else abort(404)
