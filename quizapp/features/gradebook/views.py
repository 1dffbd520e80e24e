"""The gradebook: students by sessions, and correcting a student's marks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, excusals, names, purposes, retakes, rosters, sections
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.forms import switched_on
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.models import ClassSession
from quizapp.features.gradebook import date_range, operations, student_grades
from quizapp.features.gradebook.forms import MarksForm
from quizapp.features.gradebook.operations import Row
from quizapp.features.results import corrections
from quizapp.lessons.interface import Refusal
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Attempt

blueprint = Blueprint("gradebook", __name__, url_prefix="/teacher")

add_messages(not_correctable=N_("One of those grades cannot be changed now. Nothing was saved."))

# The rows arrive by surname, and sorting keeps that order among equals.
_ORDERS: dict[str, Callable[[Row], Any]] = {
    "surname": lambda row: 0,
    "first": lambda row: names.sort_key(row.student.first_name),
    "average": lambda row: -row.total.share if row.total.asked else 1,
}

blueprint.add_app_template_global(excusals.excused_from)
blueprint.add_app_template_global(date_range.with_sort, "gradebook_view")
blueprint.add_app_template_global(purposes.purpose_name)
blueprint.add_app_template_global(retakes.asks_only_misses)
blueprint.add_app_template_global(purposes.rule_in_words)
blueprint.add_app_template_global(student_grades.with_retakes_joined)
blueprint.add_app_template_global(student_grades.retaken_cell)


@blueprint.get("/classes/<id:class_id>/gradebook")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class, order = access.own_class(class_id), request.args.get("sort", "surname")
    key = _ORDERS.get(order) or abort(400)
    page = partial(render_template, "gradebook/book.html", school_class=school_class, order=order)
    try:
        book = operations.of_class(school_class, date_range.requested())
    except Refusal as refusal:
        flash(word(refusal), "problem")
        return page(), 422
    rows, others = sorted(book.rows, key=key), sections.others(school_class)
    return page(book=book, rows=rows, dates=date_range.dates(), sections=others)


@blueprint.post("/sessions/<id:session_id>/counts")
@allow(Who.TEACHER)
def let_count(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    operations.let_count(session, switched_on())
    return done(_gradebook_url(session))


@blueprint.post("/classes/<id:class_id>/gradebook/weights")
@allow(Who.TEACHER)
def set_weights(class_id: int) -> ResponseReturnValue:
    """Choose how averages are worked out, for the class and the other sections that are checked."""
    school_class, equal = access.own_class(class_id), switched_on()
    classes = sections.with_checked(school_class)
    operations.weigh_equally(classes, equal)
    how = "Every test weighs the same" if equal else "Every point weighs the same"
    flash(f"{how} in {', '.join(each.name for each in classes)}.")
    return redirect(url_for(".show", class_id=class_id, **date_range.with_sort()), 303)


@blueprint.get("/sessions/<id:session_id>/tries/<id:student_id>")
@allow(Who.TEACHER)
def tries(session_id: int, student_id: int) -> ResponseReturnValue:
    """Show how a student's tries at a test make the grade in its column."""
    session, student = access.own_session(session_id), access.own_student(student_id)
    if student.class_id != session.class_id or not session.kind.graded:
        abort(404)
    (cell,) = operations.cells_of(session, [student])
    test = retakes.retaken_test(session)
    return render_template("gradebook/tries.html", test=test, student=student, cell=cell)


@blueprint.route("/sessions/<id:session_id>/marks/<id:student_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def correct(session_id: int, student_id: int) -> ResponseReturnValue:
    session, student = access.own_session(session_id), access.own_student(student_id)
    if student.class_id != session.class_id:
        abort(404)
    made = attempts.of_student(session, student.id) if session.kind.assigned else []
    attempt = _chosen_attempt(made)
    match = attempt.match if attempt else None
    form, found = MarksForm(), corrections.correctable(session, student, match)
    if form.validate_on_submit():
        with form.showing_refusals():
            verdicts = form.changed_verdicts(found)
            corrections.correct(session, student, verdicts, match, form.changed_excusal())
            flash(gettext("The grades for %(name)s are saved.", name=student.name))
            results = url_for("results.show", session_id=session.id)
            return redirect(results if session.kind.own_pace else _gradebook_url(session), 303)
    numbers, version = operations.numbering(session, student, [mark.item for mark in found])
    return form.page(
        "gradebook/marks.html",
        lesson_session=session,
        student=student,
        name=rosters.full_names(student.school_class).get(student.id, student.name),
        attempts=made,
        attempt=attempt,
        marks=sorted(found, key=lambda mark: numbers[mark.item]),
        numbers=numbers,
        version=version,
        was_excused=student.id in excusals.excused_in(session),
    )


def _gradebook_url(session: ClassSession) -> str:
    return url_for(".show", class_id=session.class_id, **date_range.with_sort())


def _chosen_attempt(made: list[Attempt]) -> Attempt | None:
    """Return the attempt that was asked for, or the one that counts, or else the latest."""
    if asked := request.args.get("attempt"):
        return next((one for one in made if str(one.number) == asked), None) or abort(404)
    return next((one for one in made if one.match.counts), made[-1] if made else None)
