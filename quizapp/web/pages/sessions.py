"""Opening a session, and its results and score sheets."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp import printing
from quizapp.classroom.grades import results
from quizapp.classroom.models import Session
from quizapp.classroom.running import sessions, shelving
from quizapp.lessons.interface import Refusal
from quizapp.web import access, addresses, places
from quizapp.web.access import Who, allow
from quizapp.web.errors import done
from quizapp.web.forms import switched_on
from quizapp.web.lessons.registry import PAGES
from quizapp.web.paperwork import sheets
from quizapp.web.words.refusals import N_, declare, word

blueprint = Blueprint("sessions", __name__, url_prefix="/teacher")
blueprint.add_app_template_global(shelving.has_open_question)

declare({"not_put_away": N_("That lesson is running again. Go back to it to end it.")})


@blueprint.route("/classes/<id:class_id>/lessons/<key>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int, key: str) -> ResponseReturnValue:
    school_class, pages = access.own_class(class_id), PAGES.get(key) or abort(404)
    if running := sessions.live(class_id):
        flash(word(Refusal("session_running")))
        return redirect(places.desk(running), 303)
    if school_class.archived and request.method != "POST":
        flash(word(Refusal("class_archived")), "problem")
        return redirect(url_for("classes.show", class_id=class_id), 303)
    form = pages.form(access.teacher(), states=request.args.get("states", "all"))
    # As it was last time. For a class's first lesson, nobody has their pictures yet.
    name_only = all(last.name_only for last in sessions.history(school_class)[:1])
    if form.is_submitted():
        name_only = "name_only" in request.form
    if form.validate_on_submit():
        with form.showing_refusals():
            session = sessions.open_session(school_class, key, form.settings(), name_only)
            form.keep()
            addresses.give_out(access.teacher())
            return redirect(places.desk(session), 303)
    template = f"{'table' if pages.at_tables else pages.templates}/settings.html"
    return form.page(template, school_class=school_class, key=key, name_only=name_only)


@blueprint.post("/sessions/<id:session_id>/name-only")
@allow(Who.TEACHER)
def name_only(session_id: int) -> ResponseReturnValue:
    sessions.allow_name_only(access.own_session(session_id), switched_on())
    return done(url_for("classes.home"))


@blueprint.post("/sessions/<id:session_id>/bring-back")
@allow(Who.TEACHER)
def bring_back(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    shelving.bring_back(session)
    return done(places.desk(session), stay=False)


@blueprint.post("/sessions/<id:session_id>/end")
@allow(Who.TEACHER)
def end_put_away(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    shelving.end(session)
    return done(url_for("classes.show", class_id=session.class_id))


@blueprint.get("/sessions/<id:session_id>")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if sessions.at_tables(session):
        return redirect(url_for("game_results.show", session_id=session_id))
    result = results.of_session(session)
    return render_template(
        "teacher/results.html",
        lesson_session=session,
        result=result,
        batches=sheets.batches(result),
    )


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if sessions.at_tables(session):
        return redirect(
            url_for("game_results.show_student", session_id=session_id, student_id=student_id)
        )
    mine = results.of_session(session).of(student_id) or abort(404)
    return render_template("teacher/student_result.html", lesson_session=session, mine=mine)


@blueprint.get("/sessions/<id:session_id>/class.pdf")
@allow(Who.TEACHER)
def class_sheet(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = results.of_session(session)
    return sheets.of_results(printing.class_sheet, session, result, result.students)


@blueprint.get("/sessions/<id:session_id>/students.pdf")
@allow(Who.TEACHER)
def student_pages(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = results.of_session(session)
    chosen = sheets.chosen_file(sheets.batches(result))
    return sheets.of_results(printing.student_pages, session, result, chosen)


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = results.of_session(session)
    chosen = result.of(student_id) or abort(404)
    return sheets.of_results(printing.student_pages, session, result, [chosen])


def _quiz(session_id: int) -> Session:
    session = access.own_session(session_id)
    return abort(404) if sessions.at_tables(session) else session
