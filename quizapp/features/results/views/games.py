"""A board game's results and score sheets, for the teacher."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, render_template
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.models import ClassSession
from quizapp.core.pdf import responses
from quizapp.core.pdf.rows import PlayerPage, TableRow
from quizapp.features.results import game_pdf, game_sheets
from quizapp.live import titles

blueprint = Blueprint("game_results", __name__, url_prefix="/teacher/games/<id:session_id>")
blueprint.add_app_template_global(game_sheets.ledger_of)


@blueprint.get("/results")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    sheet = game_sheets.of_session(session)
    files = responses.in_files(sheet.to_print)
    return render_template("results/game.html", lesson_session=session, sheet=sheet, files=files)


@blueprint.get("/results.pdf")
@allow(Who.TEACHER)
def sheet(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    found = game_sheets.of_session(session)
    files = responses.in_files(found.to_print)
    pages = responses.chosen_file(files)
    return _pdf(session, found.tables if pages is files[0] else [], pages)


@blueprint.get("/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    page = game_sheets.page_of(session, student_id) or abort(404)
    return render_template("results/game_student.html", lesson_session=session, page=page)


@blueprint.get("/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    return _pdf(session, [], [game_sheets.page_of(session, student_id) or abort(404)])


def _pdf(
    session: ClassSession, tables: Sequence[TableRow], pages: Sequence[PlayerPage]
) -> Response:
    heading = titles.heading_of(session)
    pdf = game_pdf.game_sheet(heading, tables, pages, responses.paper())
    return responses.download(pdf, heading.class_name, heading.title)
