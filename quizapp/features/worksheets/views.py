"""Worksheets: making, printing and deleting one."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, ngettext

from quizapp.core import access, class_sets
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass
from quizapp.core.printing.queue import few_pages
from quizapp.core.session_kinds import ASSIGNMENT, PAPER
from quizapp.features.worksheets import forms, operations
from quizapp.features.worksheets.pdf import download
from quizapp.lesson_ui.quiz.forms import QuizForm
from quizapp.lessons.interface import AnswerMode
from quizapp.live.details_form import DetailsForm, states_in

blueprint = Blueprint("worksheets", __name__, url_prefix="/teacher")

add_messages(
    worksheet_too_soon=N_("End the quiz first. Then it can be printed as a worksheet."),
    worksheet_all_thrown_out=N_("No question in that quiz counted, so none can be printed."),
    worksheet_archived=N_("This class is archived. Bring it back to make a worksheet."),
    worksheet_has_marks=N_("This worksheet has grades, so it cannot be deleted."),
)


@blueprint.get("/classes/<id:class_id>/worksheets")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "worksheets/list.html",
        school_class=school_class,
        quizzes=operations.QUIZZES,
        made=operations.of_class(school_class),
        scores=operations.scores(school_class),
    )


@blueprint.route("/classes/<id:class_id>/worksheets/<key>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int, key: str) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form = _settings_form(school_class, key)
    if school_class.archived and not form.is_submitted():
        return redirect(url_for(".of_class", class_id=class_id), 303)
    details = DetailsForm(school_class, key)
    if details.validate_with(form):
        with form.showing_refusals():
            settings = form.settings()
            made = details.make_each(
                states_in(settings), lambda each, its: operations.make(each, key, settings, its)
            )
            form.save()
            return redirect(url_for(".show", session_id=made.id), 303)
    return form.page("worksheets/new.html", school_class=school_class, key=key, details=details)


def _settings_form(school_class: SchoolClass, key: str) -> QuizForm:
    """Return the quiz's settings form, worded for paper."""
    form = forms.settings_form(school_class, key)
    form.way.choices = [
        (AnswerMode.CHOICE.value, gettext("Circle one of four")),
        (AnswerMode.MAP.value, gettext("Write on the map")),
        (AnswerMode.TYPED.value, gettext("Write the name")),
    ]
    form.spelling_counts.label.text = gettext("Spelling counts in written answers")
    return form


@blueprint.post("/sessions/<id:session_id>/worksheet")
@allow(Who.TEACHER)
def copy(session_id: int) -> ResponseReturnValue:
    played = access.own_session(session_id)
    if not (played.kind.led or played.kind is ASSIGNMENT):
        abort(404)
    made = operations.copy(played)
    if changed := len(
        {*operations.questions_asked(played)} - {*operations.quiz_of(made).questions}
    ):
        flash(
            ngettext(
                "%(num)s question was changed or left out, so that none gives another away.",
                "%(num)s questions were changed or left out, so that none gives another away.",
                changed,
            )
        )
    return redirect(url_for(".show", session_id=made.id), 303)


@blueprint.get("/worksheets/<id:session_id>")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    worksheet = access.own_session(session_id, PAPER)
    return render_template(
        "worksheets/show.html",
        worksheet=worksheet,
        quiz=operations.quiz_of(worksheet),
        has_marks=operations.has_marks(worksheet),
    )


@blueprint.get("/worksheets/<id:session_id>.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages(when=class_sets.is_one_copy)
def pdf(session_id: int) -> ResponseReturnValue:
    return download(access.own_session(session_id, PAPER))


@blueprint.post("/worksheets/<id:session_id>/delete")
@allow(Who.TEACHER)
def delete(session_id: int) -> ResponseReturnValue:
    worksheet = access.own_session(session_id, PAPER)
    class_id = worksheet.class_id
    operations.discard(worksheet)
    flash(gettext("The worksheet is deleted."))
    return redirect(url_for(".of_class", class_id=class_id), 303)
