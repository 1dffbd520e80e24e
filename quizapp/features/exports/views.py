"""The export page, and the files that it offers."""

from base64 import b64decode, b64encode
from collections.abc import Callable

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _
from flask_wtf.file import FileField
from wtforms import StringField

from quizapp.core import access, downloads
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.printing.queue import few_pages
from quizapp.features.exports import canvas_moodle, powerschool, powerschool_template, spreadsheets
from quizapp.features.exports.cells import Heading, fixed_heading, named_heading
from quizapp.features.gradebook import date_range
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import Column, DateRange, Gradebook
from quizapp.features.growth import operations as growth
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("exports", __name__, url_prefix="/teacher/classes/<id:class_id>/exports")

add_messages(
    template_missing=N_("Choose the template file that you exported from PowerSchool."),
    template_which_scores=N_("Pick a finished lesson, or the average, from the list."),
    template_workbook=N_(
        "That is a workbook or a zipped file. Choose the CSV file that PowerSchool made."
    ),
    template_too_long=N_("That file has over %(most)s lines. Choose one class's template."),
    template_no_header=N_(
        'That file has no "Student Num" column, so it is not a PowerSchool score template.'
    ),
    template_no_score=N_(
        'Line %(line)s has no "Score" column, so this is not a PowerSchool score template.'
    ),
    template_twice=N_(
        'Line %(line)s has a second "Student Num" or "Score" heading. '
        "Choose the template of just one assignment."
    ),
    template_bad_line=N_(
        "Line %(line)s has a stray quotation mark or too many columns. "
        "Export the template from PowerSchool again."
    ),
    template_no_students=N_("That template lists no students. Export it again."),
    template_no_points=N_(
        'That file has no "Points Possible" above its headings. '
        "Export the template again, and keep its first lines."
    ),
    template_bad_points=N_(
        'That template\'s Points Possible is "%(found)s". '
        "It needs a plain number above zero, such as 10 or 12.5."
    ),
    template_score_type=N_(
        'That template\'s Score Type is "%(found)s". '
        "Set the assignment to points or percent in PowerSchool, and export it again."
    ),
)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Each layout's writer, the end of its file's name, and its media type.
_LAYOUTS: dict[str, tuple[Callable[[Gradebook, Heading], bytes], str, str]] = {
    "xlsx": (spreadsheets.as_xlsx, "grades.xlsx", _XLSX),
    "csv": (spreadsheets.as_csv, "grades.csv", "text/csv"),
    "canvas": (canvas_moodle.for_canvas, "canvas.csv", "text/csv"),
    "canvas-percent": (canvas_moodle.for_canvas_in_percent, "canvas percent.csv", "text/csv"),
    "moodle": (canvas_moodle.for_moodle, "moodle.csv", "text/csv"),
}
_HEADINGS = {"fixed": fixed_heading, "names": named_heading}


class TemplateForm(Form):
    template = FileField(_("Template file from PowerSchool"))
    scores = StringField(_("Scores to fill in"))

    def contents(self) -> bytes:
        """Return the chosen file, or the copy that a report sends back."""
        if self.template.data:
            return bytes(self.template.data.read())
        try:
            return b64decode(request.form["uploaded"], validate=True)
        except (KeyError, ValueError):
            raise Refusal("template_missing") from None


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    """Offer the downloads, and fill in a PowerSchool template if one is posted."""
    school_class, form, context = access.own_class(class_id), TemplateForm(), {}
    with form.showing_refusals():
        book = gradebook.of_class(school_class, date_range.requested())
        context.update(_downloads_context(book))
        if form.is_submitted():
            context.update(_report_context(form, book))
    return form.page(
        "exports/index.html", school_class=school_class, heading_of=named_heading, **context
    )


@blueprint.get("/growth.csv")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def download_growth(class_id: int) -> ResponseReturnValue:
    book = growth.book_for(access.own_class(class_id), date_range.requested())
    content = spreadsheets.growth_as_csv(growth.of_book(book))
    return downloads.file(content, "text/csv", f"{book.school_class.name} growth.csv")


@blueprint.get("/<layout>")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def download(class_id: int, layout: str) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    write, ending, mimetype = _LAYOUTS.get(layout) or abort(404)
    book = gradebook.of_class(school_class, date_range.requested())
    heading = _HEADINGS.get(request.args.get("headings", "fixed")) or abort(400)
    return downloads.file(write(book, heading), mimetype, f"{school_class.name} {ending}")


def _downloads_context(book: Gradebook) -> dict[str, object]:
    return {
        "book": book,
        "dates": date_range.dates(),
        "dates_in_words": spreadsheets.dates_in_words(book.date_range),
        "rescaled": canvas_moodle.rescaled(book),
        "unmatchable": canvas_moodle.unmatchable(book),
        "finished": _finished(book),
        "began_with_unit": canvas_moodle.began_with_unit(book.school_class),
    }


def _report_context(form: TemplateForm, book: Gradebook) -> dict[str, object]:
    """Fill in the template. It goes inside its report, so the two agree and nothing is stored."""
    column = None
    if form.scores.data != "average":
        book = gradebook.of_class(book.school_class, DateRange())  # Dates limit only the average.
        if not (column := _finished(book).get(form.text("scores"))):
            raise Refusal("template_which_scores")
    data = form.contents()
    template = powerschool_template.read(data)
    filled = powerschool.fill(template, book, column, confirmed=request.form.getlist("same"))
    filename = f"{book.school_class.name} {template.assignment[:80]} powerschool.csv"
    return {
        "filled": filled,
        "filled_from": column and named_heading(column),
        "uploaded": b64encode(data).decode(),
        "filled_address": f"data:text/csv;base64,{b64encode(filled.file).decode()}",
        "filled_name": downloads.safe_name(filename),
    }


def _finished(book: Gradebook) -> dict[str, Column]:
    """Return the columns of the sessions that are not in progress, by session id."""
    return {str(c.session.id): c for c in book.columns if not c.session.in_progress}
