"""The gradebook as files for Excel, Canvas, Moodle and PowerSchool."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _
from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from wtforms import StringField

from quizapp.core import access, downloads
from quizapp.core.access import Who, allow
from quizapp.core.i18n import refusals
from quizapp.core.i18n.refusals import N_, word
from quizapp.core.names import Name
from quizapp.features.exports import (
    courses,
    operations,
    plain,
    powerschool,
    powerschool_template,
    template_names,
)
from quizapp.features.exports.powerschool_template import Entry, Template
from quizapp.features.exports.rows import Book, StudentGrades
from quizapp.features.gradebook import date_range
from quizapp.features.gradebook import operations as gradebook
from quizapp.features.gradebook.operations import DateRange, Gradebook
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("exports", __name__, url_prefix="/teacher/classes/<id:class_id>/exports")

refusals.declare(
    {
        "template_missing": N_("Choose the template file that you exported from PowerSchool."),
        "template_which_scores": N_("Pick a finished lesson, or the average, from the list."),
        "template_workbook": N_(
            "That is a workbook or a zipped file. Choose the CSV file that PowerSchool made."
        ),
        "template_too_long": N_("That file has over %(most)s lines. Choose one class's template."),
        "template_no_header": N_(
            'That file has no "Student Num" column, so it is not a PowerSchool score template.'
        ),
        "template_no_score": N_(
            'Line %(line)s has no "Score" column, so this is not a PowerSchool score template.'
        ),
        "template_twice": N_(
            'Line %(line)s has a second "Student Num" or "Score" heading. '
            "Choose the template of just one assignment."
        ),
        "template_bad_line": N_(
            "Line %(line)s has a stray quotation mark or too many columns. "
            "Export the template from PowerSchool again."
        ),
        "template_no_students": N_("That template lists no students. Export it again."),
        "template_no_points": N_(
            'That file has no "Points Possible" above its headings. '
            "Export the template again, and keep its first lines."
        ),
        "template_bad_points": N_(
            'That template\'s Points Possible is "%(found)s". '
            "It needs a plain number above zero, such as 10 or 12.5."
        ),
        "template_score_type": N_(
            'That template\'s Score Type is "%(found)s". '
            "Set the assignment to points or percent in PowerSchool, and export it again."
        ),
    }
)


class Layout(NamedTuple):
    write: Callable[[Book], bytes]
    ending: str
    mimetype: str = "text/csv"


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LAYOUTS = {
    "xlsx": Layout(plain.as_xlsx, "grades.xlsx", _XLSX),
    "csv": Layout(plain.as_csv, "grades.csv"),
    "canvas": Layout(courses.for_canvas, "canvas.csv"),
    "canvas-percent": Layout(courses.for_canvas_in_percent, "canvas percent.csv"),
    "moodle": Layout(courses.for_moodle, "moodle.csv"),
}
_AVERAGE = "average"


class TemplateForm(FlaskForm):  # type: ignore[misc]
    template = FileField(_("Template file from PowerSchool"))
    scores = StringField(_("Scores to fill in"))


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    if request.is_json:
        abort(400)
    form, shown, problem = TemplateForm(), {}, None
    try:
        found = gradebook.of_class(school_class, date_range.requested())
        book = operations.of_gradebook(found)
        shown.update(_offer(found, book))
        if form.is_submitted():
            shown.update(_fill(form, found, book))
    except Refusal as refusal:
        problem = word(refusal)
    page = render_template(
        "exports/index.html", school_class=school_class, form=form, problem=problem, **shown
    )
    return page, 422 if problem else 200


@blueprint.get("/<layout>")
@allow(Who.TEACHER)
def download(class_id: int, layout: str) -> ResponseReturnValue:
    school_class, chosen = access.own_class(class_id), _LAYOUTS.get(layout) or abort(404)
    book = operations.of_gradebook(gradebook.of_class(school_class, date_range.requested()))
    return downloads.file(chosen.write(book), chosen.mimetype, _filename(book, chosen.ending))


def _offer(found: Gradebook, book: Book) -> dict[str, object]:
    return {
        "book": book,
        "dates": date_range.dates(),
        "rescaled": [
            assignment
            for column, assignment in zip(found.columns, book.assignments, strict=True)
            if assignment.counts and assignment.possible != column.most_asked
        ],
        "unmatchable": courses.unmatchable(book),
        "finished": {key: book.assignments[place] for key, place in _finished(found).items()},
    }


def _finished(found: Gradebook) -> dict[str, int]:
    """Each finished session's place in the book, by its id."""
    sessions = enumerate(column.session for column in found.columns)
    return {str(s.id): place for place, s in sessions if not s.in_progress}


def _fill(form: TemplateForm, found: Gradebook, book: Book) -> dict[str, object]:
    """The file goes back inside its report, so the two agree and the template is never stored."""
    chosen = form.scores.data
    if chosen != _AVERAGE and chosen not in _finished(found):  # Dates limit only the average.
        found = gradebook.of_class(found.school_class, DateRange())
        book = operations.of_gradebook(found)
    places = _finished(found)
    if chosen != _AVERAGE and chosen not in places:
        raise Refusal("template_which_scores")
    data = _uploaded(form)
    template = powerschool_template.read(data)
    filled = powerschool.fill(template, book, places.get(chosen), _name_check(template, found))
    return {
        "filled": filled,
        "filled_from": book.assignments[places[chosen]].title if chosen in places else None,
        "uploaded": b64encode(data).decode(),
        "filled_address": f"data:text/csv;base64,{b64encode(filled.file).decode()}",
        "filled_name": _filename(book, f"{template.assignment[:80]} powerschool.csv"),
    }


def _uploaded(form: TemplateForm) -> bytes:
    """Return the chosen file, or the copy that a report sends back with the teacher's answers."""
    if form.template.data:
        return bytes(form.template.data.read())
    try:
        return b64decode(request.form["uploaded"], validate=True)
    except (KeyError, ValueError):
        raise Refusal("template_missing") from None


def _name_check(template: Template, found: Gradebook) -> Callable[[Entry, StudentGrades], bool]:
    """Make the test of a line's name. The teacher may have vouched for its number."""
    students = [row.student for row in found.rows]
    roster = [Name(student.first_name, student.surname) for student in students]
    by_number = {student.number: name for student, name in zip(students, roster, strict=True)}
    written, vouched = [entry.name for entry in template.entries], request.form.getlist("same")

    def is_same_child(entry: Entry, student: StudentGrades) -> bool:
        ours = by_number[student.number]
        return entry.number in vouched or template_names.is_same_child(
            entry.name, ours, written, roster
        )

    return is_same_child


def _filename(book: Book, ending: str) -> str:
    return downloads.safe_name(f"{book.class_name} {ending}")
