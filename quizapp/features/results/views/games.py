"""A board game's results and score sheets, for the teacher."""

from flask import Blueprint, Response, abort, render_template
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.models import ClassSession
from quizapp.core.pdf import responses
from quizapp.features.results import game_sheets, pdf
from quizapp.live import titles

blueprint = Blueprint("game_results", __name__, url_prefix="/teacher/games/<id:session_id>")
blueprint.add_app_template_global(game_sheets.ledger_of)


@blueprint.get("/results")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    return render_template(
        "results/game.html",
        lesson_session=session,
        tables=game_sheets.tables(session),
        files=responses.in_files(game_sheets.players(session)),
    )


@blueprint.get("/results.pdf")
@allow(Who.TEACHER)
def sheet(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    files = responses.in_files(game_sheets.players(session))
    chosen = responses.chosen_file(files)
    return _download(session, chosen, with_tables=chosen is files[0])


@blueprint.get("/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    page = game_sheets.page_of(session, student_id) or abort(404)
    return render_template("results/game_student.html", lesson_session=session, page=page)


@blueprint.get("/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    return _download(access.own_game(session_id), [student_id], with_tables=False)


def _download(session: ClassSession, student_ids: list[int], with_tables: bool) -> Response:
    heading, tables = titles.heading_of(session), game_sheets.tables(session) if with_tables else []
    pages = [game_sheets.page_of(session, each) or abort(404) for each in student_ids]
    content = pdf.game_sheet(heading, tables, pages, responses.paper())
    return responses.download(content, heading.class_name, heading.title)
