"""A quiz's results and score sheets, for the teacher."""

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.models import ClassSession
from quizapp.core.pdf import responses
from quizapp.features.results import operations, quiz_pdf, quiz_sheets
from quizapp.live import sessions

blueprint = Blueprint("results", __name__, url_prefix="/teacher")


@blueprint.get("/sessions/<id:session_id>")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if sessions.at_tables(session):
        return redirect(url_for("game_results.show", session_id=session_id))
    result = operations.of_session(session)
    return render_template(
        "results/quiz.html",
        lesson_session=session,
        result=result,
        batches=quiz_sheets.batches(result),
    )


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if sessions.at_tables(session):
        return redirect(
            url_for("game_results.show_student", session_id=session_id, student_id=student_id)
        )
    mine = operations.of_session(session).of(student_id) or abort(404)
    return render_template("results/quiz_student.html", lesson_session=session, mine=mine)


@blueprint.get("/sessions/<id:session_id>/class.pdf")
@allow(Who.TEACHER)
def class_sheet(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = operations.of_session(session)
    return quiz_sheets.of_results(quiz_pdf.class_sheet, session, result, result.students)


@blueprint.get("/sessions/<id:session_id>/students.pdf")
@allow(Who.TEACHER)
def student_pages(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = operations.of_session(session)
    chosen = responses.chosen_file(quiz_sheets.batches(result))
    return quiz_sheets.of_results(quiz_pdf.student_pages, session, result, chosen)


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    result = operations.of_session(session)
    chosen = result.of(student_id) or abort(404)
    return quiz_sheets.of_results(quiz_pdf.student_pages, session, result, [chosen])


def _quiz(session_id: int) -> ClassSession:
    session = access.own_session(session_id)
    return abort(404) if sessions.at_tables(session) else session
