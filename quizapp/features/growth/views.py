"""The page of a class's growth, and its PDF."""

from functools import partial

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import word
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.gradebook import date_range
from quizapp.features.growth import operations, pdf
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("growth", __name__, url_prefix="/teacher/classes/<id:class_id>")


@blueprint.get("/growth")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    page = partial(render_template, "growth/show.html", school_class=school_class)
    try:
        grown = operations.of_book(operations.book_for(school_class, date_range.requested()))
    except Refusal as refusal:
        flash(word(refusal), "problem")
        return page(), 422
    return page(grown=grown, summary=pdf.summary(grown), dates=date_range.dates())


@blueprint.get("/growth.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def sheet(class_id: int) -> ResponseReturnValue:
    book = operations.book_for(access.own_class(class_id), date_range.requested())
    content = pdf.as_pdf(operations.of_book(book), responses.paper())
    return responses.download(content, book.school_class.name, gettext("Growth"))
