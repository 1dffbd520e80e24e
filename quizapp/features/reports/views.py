"""Printing progress reports and certificates, for a class or for one student."""

from collections.abc import Mapping

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, rosters
from quizapp.core.access import Who, allow
from quizapp.core.i18n.languages import ENGLISH
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.gradebook import date_range
from quizapp.features.gradebook.operations import Gradebook, Row
from quizapp.features.growth import operations as growth
from quizapp.features.reports import certificates as awards
from quizapp.features.reports import operations

blueprint = Blueprint("reports", __name__, url_prefix="/teacher/classes/<id:class_id>")

add_messages(reason_too_long=N_("A certificate has room for %(most)s letters. Try fewer."))


def _is_for_one(args: Mapping[str, str]) -> bool:
    return args.get("who", "").startswith("student-")


@blueprint.get("/reports")
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "reports/index.html",
        school_class=school_class,
        files=responses.in_files(rosters.roster(school_class)),
        has_spanish=any(s.language != ENGLISH for s in rosters.roster(school_class)),
        names=rosters.full_names(school_class),
        reason=gettext(awards.USUAL_REASON),
        max_length=awards.MAX_REASON_LENGTH,
    )


@blueprint.get("/reports.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages(when=_is_for_one)
def term(class_id: int) -> ResponseReturnValue:
    book = growth.book_for(access.own_class(class_id), date_range.requested())
    translated = request.args.get("language") == "own"
    pdf = operations.term_reports(book, _chosen_rows(book), responses.paper(), translated)
    return responses.download(pdf, book.school_class.name, gettext("Progress report"))


@blueprint.get("/certificates.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages(when=_is_for_one)
def certificates(class_id: int) -> ResponseReturnValue:
    book = growth.book_for(access.own_class(class_id), date_range.requested())
    reason = request.args.get("reason", "")
    pdf = awards.for_each(book, _chosen_rows(book), reason, responses.paper())
    return responses.download(pdf, book.school_class.name, gettext("Certificates"))


def _chosen_rows(book: Gradebook) -> list[Row]:
    """Return the rows that `who` asks for: one student, or one file's worth of the class."""
    files = responses.in_files(list(book.rows))
    choices = {f"file-{number}": rows for number, rows in enumerate(files, 1)}
    choices |= {f"student-{row.student.id}": [row] for row in book.rows}
    who = request.args.get("who", "file-1")
    return choices[who] if who in choices else abort(404)
