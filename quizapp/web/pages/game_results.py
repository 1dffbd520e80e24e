"""A board game's results and score sheets, for the teacher."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, render_template
from flask.typing import ResponseReturnValue

from quizapp import printing
from quizapp.classroom.models import Session
from quizapp.web import access
from quizapp.web.access import Who, allow
from quizapp.web.paperwork import sheets, table_sheets

blueprint = Blueprint("game_results", __name__, url_prefix="/teacher/games/<id:session_id>")
blueprint.add_app_template_global(table_sheets.ledger_of)


@blueprint.get("/results")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    sheet = table_sheets.of_session(session)
    files = sheets.in_files(sheet.to_print)
    return render_template("table/results.html", lesson_session=session, sheet=sheet, files=files)


@blueprint.get("/results.pdf")
@allow(Who.TEACHER)
def sheet(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    found = table_sheets.of_session(session)
    files = sheets.in_files(found.to_print)
    pages = sheets.chosen_file(files)
    return _pdf(session, found.tables if pages is files[0] else [], pages)


@blueprint.get("/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    page = table_sheets.page_of(session, student_id) or abort(404)
    return render_template("table/student_result.html", lesson_session=session, page=page)


@blueprint.get("/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    return _pdf(session, [], [table_sheets.page_of(session, student_id) or abort(404)])


def _pdf(
    session: Session, tables: Sequence[printing.TableRow], pages: Sequence[printing.PlayerPage]
) -> Response:
    heading = sheets.heading_of(session)
    pdf = printing.game_sheet(heading, tables, pages, sheets.paper())
    return sheets.download(pdf, heading.class_name, heading.title)
