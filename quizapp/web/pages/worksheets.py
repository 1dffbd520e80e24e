"""Worksheets: making and printing one, and entering its marks."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, ngettext

from quizapp.classroom.grades import paper_marks, results, worksheets
from quizapp.classroom.models import Session
from quizapp.lessons.interface import Way
from quizapp.web import access
from quizapp.web.access import Who, allow
from quizapp.web.forms import Form
from quizapp.web.lessons.quiz.forms import QuizForm
from quizapp.web.lessons.registry import PAGES
from quizapp.web.paperwork import paper_grid, paper_sheets
from quizapp.web.words import refusals
from quizapp.web.words.refusals import N_

blueprint = Blueprint("worksheets", __name__, url_prefix="/teacher")

refusals.declare(
    {
        "worksheet_too_soon": N_("End the quiz first. Then it can be printed as a worksheet."),
        "worksheet_all_thrown_out": N_("No question in that quiz counted, so none can be printed."),
        "worksheet_archived": N_("This class is archived. Bring it back to make a worksheet."),
        "worksheet_has_marks": N_("This worksheet has marks, so it cannot be deleted."),
    }
)


@blueprint.get("/classes/<id:class_id>/worksheets")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "worksheets/list.html",
        school_class=school_class,
        quizzes=worksheets.QUIZZES,
        made=worksheets.of_class(school_class),
        scores={session.id: score for session, score in results.of_class(school_class)},
    )


@blueprint.route("/classes/<id:class_id>/worksheets/<key>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int, key: str) -> ResponseReturnValue:
    school_class, form = access.own_class(class_id), _settings_form(key)
    if school_class.archived and not form.is_submitted():
        return redirect(url_for(".of_class", class_id=class_id), 303)
    if form.validate_on_submit():
        with form.showing_refusals():
            made = worksheets.make(school_class, key, form.settings())
            form.keep()
            return redirect(url_for(".show", session_id=made.id), 303)
    return form.page("worksheets/new.html", school_class=school_class, key=key)


def _settings_form(key: str) -> QuizForm:
    """The quiz's own. The page leaves out the timer, the race and the podium."""
    states = request.args.get("states", "all")
    form = PAGES[key].form(access.teacher(), states=states) if key in worksheets.QUIZZES else None
    if not isinstance(form, QuizForm):
        abort(404)
    form.way.choices = [
        (Way.CHOICE.value, gettext("Circle one of four")),
        (Way.MAP.value, gettext("Write on the map")),
        (Way.TYPED.value, gettext("Write the name")),
    ]
    form.spelling_counts.label.text = gettext("Spelling counts in written answers")
    return form


@blueprint.post("/sessions/<id:session_id>/worksheet")
@allow(Who.TEACHER)
def copy(session_id: int) -> ResponseReturnValue:
    played = access.own_session(session_id)
    if played.lesson not in worksheets.QUIZZES or worksheets.on_paper(played):
        abort(404)
    made = worksheets.copy(played)
    if changed := len(
        {*worksheets.questions_asked(played)} - {*worksheets.quiz_of(made).questions}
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
    worksheet = _own(session_id)
    return render_template(
        "worksheets/show.html",
        worksheet=worksheet,
        quiz=worksheets.quiz_of(worksheet),
        has_marks=worksheets.has_marks(worksheet),
    )


@blueprint.get("/worksheets/<id:session_id>.pdf")
@allow(Who.TEACHER)
def pdf(session_id: int) -> ResponseReturnValue:
    return paper_sheets.of_part(_own(session_id), request.args.get("part", "A"))


@blueprint.route("/worksheets/<id:session_id>/marks", methods=["GET", "POST"])
@allow(Who.TEACHER)
def grid(session_id: int) -> ResponseReturnValue:
    worksheet, form = _own(session_id), Form()
    rows, total = paper_grid.rows(worksheet, request.form), len(worksheets.sheets_of(worksheet))
    if form.validate_on_submit():
        rows, edits = paper_grid.read(rows, total)
        if len(edits) == len(rows):
            try:
                paper_marks.save(worksheet, edits)
            except paper_marks.OvertakenError as overtaken:
                rows = paper_grid.overtaken(worksheet, rows, overtaken.student_ids)
            else:
                flash(gettext("The marks are saved."), "papers_saved")
                return redirect(url_for("sessions.show", session_id=session_id), 303)
        form.form_errors.append(gettext("Nothing is saved yet. Fix these, and save again."))
    return form.page("worksheets/grid.html", worksheet=worksheet, rows=rows, total=total)


@blueprint.app_template_global()
def paper_drafts_key(worksheet: Session) -> str:
    """Name the unsaved marks that a browser keeps for this teacher and worksheet.

    The demo and a restored backup use the same ids again, so the worksheet's time is in it.
    """
    return f"{access.teacher().id}:{worksheet.id}:{worksheet.started_at}"


@blueprint.post("/worksheets/<id:session_id>/delete")
@allow(Who.TEACHER)
def delete(session_id: int) -> ResponseReturnValue:
    worksheet = _own(session_id)
    class_id = worksheet.class_id
    worksheets.discard(worksheet)
    flash(gettext("The worksheet is deleted."))
    return redirect(url_for(".of_class", class_id=class_id), 303)


def _own(session_id: int) -> Session:
    found = access.own_session(session_id)
    return found if worksheets.on_paper(found) else abort(404)
