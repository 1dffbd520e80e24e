"""The gradebook: students by sessions, and putting a student's marks right."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, excusals, names, rosters
from quizapp.core.access import Who, allow
from quizapp.core.database import write_transaction
from quizapp.core.errors import done
from quizapp.core.forms import Form, switched_on
from quizapp.core.i18n.refusals import N_, declare, word
from quizapp.core.marks import StandingMark
from quizapp.core.models import ClassSession, Student
from quizapp.features.gradebook import date_range, operations
from quizapp.features.gradebook.operations import Row
from quizapp.features.results import corrections
from quizapp.features.results import operations as results
from quizapp.lessons.interface import Refusal, Verdict
from quizapp.live import sessions
from quizapp.live.self_paced import attempts
from quizapp.live.self_paced.attempts import Attempt

blueprint = Blueprint("gradebook", __name__, url_prefix="/teacher")

declare({"not_correctable": N_("One of those marks cannot be changed now. Nothing was saved.")})

# The rows arrive by surname, and sorting keeps that order among equals.
_ORDERS: dict[str, Callable[[Row], Any]] = {
    "surname": lambda row: 0,
    "first": lambda row: names.sort_key(row.student.first_name),
    "average": lambda row: -row.total.right / row.total.asked if row.total.asked else 1,
}


blueprint.add_app_template_global(excusals.excused_from)
blueprint.add_app_template_global(date_range.view, "gradebook_view")


@blueprint.get("/classes/<id:class_id>/gradebook")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class, order = access.own_class(class_id), request.args.get("sort", "surname")
    key = _ORDERS.get(order) or abort(400)
    try:
        book = operations.of_class(school_class, date_range.requested())
    except Refusal as refusal:
        flash(word(refusal), "problem")
        return render_template(
            "gradebook/book.html", school_class=school_class, order=order, dates={}
        ), 422
    return render_template(
        "gradebook/book.html",
        school_class=school_class,
        book=book,
        rows=sorted(book.rows, key=key),
        order=order,
        dates=date_range.dates(),
    )


@blueprint.post("/sessions/<id:session_id>/counts")
@allow(Who.TEACHER)
def let_count(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    corrections.let_count(session, switched_on())
    return done(_gradebook_url(session))


@blueprint.route("/sessions/<id:session_id>/marks/<id:student_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def correct(session_id: int, student_id: int) -> ResponseReturnValue:
    session, student, form = access.own_session(session_id), access.own_student(student_id), Form()
    if student.class_id != session.class_id:
        abort(404)
    made = attempts.of_student(session, student.id) if sessions.is_assigned(session) else []
    attempt = _chosen(made)
    match = attempt.match if attempt else None
    found = corrections.correctable(session, student, match)
    if form.validate_on_submit():
        with form.showing_refusals(), write_transaction():
            corrections.correct(session, student, _changed([mark.item for mark in found]), match)
            if (excused := _excusal_changed()) is not None:
                excusals.excuse(session, student, excused)
        if not form.errors:
            flash(gettext("The marks of %(name)s are saved.", name=student.name))
            return redirect(_gradebook_url(session), 303)
    is_excused, change = student.id in excusals.excused_in(session), _excusal_changed()
    return form.page(
        "gradebook/marks.html",
        lesson_session=session,
        student=student,
        name=rosters.full_names(student.school_class).get(student.id, student.name),
        attempts=made,
        attempt=attempt,
        **_numbering(session, student, found),
        # A form that was refused comes back with the teacher's choices.
        chosen=_changed([mark.item for mark in found]),
        was_excused=is_excused,
        excused=is_excused if change is None else change,
    )


def _gradebook_url(session: ClassSession) -> str:
    view: dict[str, Any] = date_range.view()
    return url_for(".show", class_id=session.class_id, **view)


def _chosen(made: list[Attempt]) -> Attempt | None:
    """The one that was asked for, or the one that counts, or else the latest."""
    if asked := request.args.get("attempt"):
        return next((one for one in made if str(one.number) == asked), None) or abort(404)
    return next((one for one in made if one.match.counts), made[-1] if made else None)


def _numbering(
    session: ClassSession, student: Student, found: list[StandingMark]
) -> dict[str, object]:
    """Each question's number as the student saw it, and the version of their paper."""
    mine = None if sessions.at_tables(session) else results.of_session(session).of(student.id)
    numbers = {mark.item: number for number, mark in enumerate(found, 1)}
    if sessions.is_assigned(session):
        numbers = {mark.item: mark.item for mark in found}
    elif mine:
        numbers |= {line.item.number: line.number for line in mine.lines}
    ordered = sorted(found, key=lambda mark: numbers[mark.item])
    return {"marks": ordered, "numbers": numbers, "version": mine.version if mine else ""}


def _excusal_changed() -> bool | None:
    """Return the box as it was sent, or None unless the teacher touched it."""
    ticked = "excused" in request.form
    untouched = request.form.get("was-excused") == ("yes" if ticked else "no")
    return None if untouched or request.method != "POST" else ticked


def _changed(items: list[int]) -> dict[int, Verdict]:
    """Only what the teacher touched, so that an old page undoes nothing done since."""
    posted = {item: request.form.get(f"mark-{item}") for item in items}
    changed = {i: v for i, v in posted.items() if v and v != request.form.get(f"was-{i}")}
    if not set(changed.values()) <= set(Verdict):
        abort(400)
    return {item: Verdict(value) for item, value in changed.items()}
