"""The results and score sheets of any session, for the teacher."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, retakes, totals
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import ClassSession
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.results import (
    corrections,
    game_sheets,
    map_tables,
    operations,
    own_questions,
    pdf,
)
from quizapp.features.results.operations import SessionResult, StudentResult
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import Role
from quizapp.live import titles
from quizapp.live.screens import own_pace_screens
from quizapp.live.self_paced import map_attempts

blueprint = Blueprint("results", __name__, url_prefix="/teacher")
blueprint.add_app_template_global(game_sheets.ledger_of)
blueprint.add_app_template_global(corrections.offers_half)
blueprint.add_app_template_global(own_questions.states_to_practice)
blueprint.add_app_template_global(map_attempts.copy_of, "map_copy_of")
blueprint.add_app_template_global(map_tables.lines_of, "map_lines_of")
blueprint.add_app_template_global(totals.in_session, "totals_in_session")


@blueprint.get("/sessions/<id:session_id>")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if session.kind.at_tables:
        return redirect(url_for(".show_game", session_id=session_id))
    if session.kind.own_pace:
        return _show_efforts(session)
    result = operations.of_session(session)
    return render_template(
        "results/map_test.html" if result.columns else "results/quiz.html",
        lesson_session=session,
        result=result,
        batches=_batches(result),
        tables=map_tables,
    )


def _show_efforts(session: ClassSession) -> str:
    efforts = own_questions.efforts(session)
    return render_template(
        "results/own_questions.html",
        lesson_session=session,
        efforts=efforts,
        hardest=own_questions.hardest(efforts),
        batches=_batches(own_questions.for_printing(efforts)),
        shown=own_pace_screens.shown(session.matches[0], Role.PROJECTOR),
    )


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>")
@allow(Who.TEACHER)
def show_student(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if session.kind.at_tables:
        return redirect(url_for(".show_player", session_id=session_id, student_id=student_id))
    page = partial(render_template, "results/quiz_student.html", lesson_session=session)
    if session.kind.own_pace:
        effort = own_questions.of_student(session, access.own_student(student_id)) or abort(404)
        return page(mine=effort.result, effort=effort)
    return page(mine=operations.of_session(session).of(student_id) or abort(404))


@blueprint.get("/sessions/<id:session_id>/class.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def class_sheet(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    heading = titles.heading_of(session)
    if session.kind.own_pace:
        content = pdf.effort_sheet(heading, own_questions.efforts(session), responses.paper())
    else:
        content = pdf.class_sheet(heading, _to_print(session_id)[1], responses.paper())
    return responses.download(content, heading.class_name, heading.title, "class sheet")


@blueprint.get("/sessions/<id:session_id>/students.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
def student_pages(session_id: int) -> ResponseReturnValue:
    session, result = _to_print(session_id)
    chosen = responses.chosen_file(_batches(result))
    return _download_pages(session, replace(result, students=tuple(chosen)))


@blueprint.get("/sessions/<id:session_id>/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def student_page(session_id: int, student_id: int) -> ResponseReturnValue:
    session, result = _to_print(session_id)
    chosen = result.of(student_id) or abort(404)
    return _download_pages(session, replace(result, students=(chosen,)))


def _to_print(session_id: int) -> tuple[ClassSession, SessionResult]:
    session = access.own_session(session_id)
    if session.kind.own_pace:
        return session, own_questions.for_printing(own_questions.efforts(session))
    return abort(404) if session.kind.at_tables else (session, operations.of_session(session))


def _batches(result: SessionResult) -> list[list[StudentResult]]:
    """Return who gets a page, file by file. To save paper, only those with marks do."""
    return responses.in_files([s for s in result.students if s.score.asked and not s.total_only])


def _download_pages(session: ClassSession, result: SessionResult) -> Response:
    heading = titles.heading_of(session)
    if retakes.asks_only_misses(session):  # Or a family would take its percent for the grade.
        heading = replace(heading, title=f"{heading.title}, on only what was missed")
    if session.kind.own_pace:
        heading = replace(heading, title=f"{heading.title}, by your last answers. Not a grade")
    practiced = {item.question.postal for item in result.items} - {""}
    planned = session.kind.graded and not any(match.fault for match in session.matches)
    about = worksheets.quiz_of(session).states if planned else practiced
    content = pdf.student_pages(heading, result, responses.paper(), about)
    return responses.download(content, heading.class_name, heading.title, "student pages")


@blueprint.get("/games/<id:session_id>/results")
@allow(Who.TEACHER)
def show_game(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    return render_template(
        "results/game.html",
        lesson_session=session,
        tables=game_sheets.tables(session),
        files=responses.in_files(game_sheets.players(session)),
    )


@blueprint.get("/games/<id:session_id>/results.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
def game_sheet(session_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    files = responses.in_files(game_sheets.players(session))
    chosen = responses.chosen_file(files)
    return _download_game(session, chosen, with_tables=chosen is files[0])


@blueprint.get("/games/<id:session_id>/students/<id:student_id>")
@allow(Who.TEACHER)
def show_player(session_id: int, student_id: int) -> ResponseReturnValue:
    session = access.own_game(session_id)
    page = game_sheets.page_of(session, student_id) or abort(404)
    return render_template("results/game_student.html", lesson_session=session, page=page)


@blueprint.get("/games/<id:session_id>/students/<id:student_id>.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def player_page(session_id: int, student_id: int) -> ResponseReturnValue:
    return _download_game(access.own_game(session_id), [student_id], with_tables=False)


def _download_game(session: ClassSession, student_ids: list[int], with_tables: bool) -> Response:
    heading, tables = titles.heading_of(session), game_sheets.tables(session) if with_tables else []
    pages = [game_sheets.page_of(session, each) or abort(404) for each in student_ids]
    content = pdf.game_sheet(heading, tables, pages, responses.paper())
    return responses.download(content, heading.class_name, heading.title)
