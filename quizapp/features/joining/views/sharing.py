"""A classmate signs in beside a student, to play a board game on the same device."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, audiences, rosters, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.models import Student
from quizapp.features.joining import operations
from quizapp.features.joining.forms import SecretForm
from quizapp.features.joining.views.join import secret_page
from quizapp.features.results import game_sheets
from quizapp.lesson_ui.registry import GAMES
from quizapp.live import devices, join_context, seating, sessions
from quizapp.live.open_questions import refuse_while_asked
from quizapp.live.self_paced import mid_test

blueprint = Blueprint("sharing", __name__, url_prefix="/student/guests")


@blueprint.get("/")
@allow(Who.STUDENT)
def pick_name() -> ResponseReturnValue:
    host, guests = access.student(), join_context.guests_of(access.sign_in())
    free = {student.id for student in _may_share(host) if student not in guests}
    listed = [pair for pair in join_context.name_list(host.school_class) if pair[0] in free]
    return render_template(
        "joining/guests.html", listed=listed, guests=guests, back=_back(), setting_up=_setting_up()
    )


@blueprint.route("/<id:student_id>", methods=["GET", "POST"])
@allow(Who.STUDENT)
def add(student_id: int) -> ResponseReturnValue:
    form, guest = SecretForm(), _classmate(student_id)
    if guest not in _may_share(access.student()):
        return redirect(url_for(".pick_name", **_setting_up()), 303)
    if form.validate_on_submit():
        with form.showing_refusals():
            operations.as_guest(access.sign_in(), guest, form.text("secret"))
            return redirect(_back(), 303)
    back = url_for(".pick_name", **_setting_up())
    return secret_page(form, guest, back, host=access.student())


@blueprint.post("/<id:student_id>/leave")
@allow(Who.STUDENT)
def leave(student_id: int) -> ResponseReturnValue:
    guest = _classmate(student_id)
    if guest in join_context.guests_of(access.sign_in()):
        seating.leave(guest)
    devices.remove_guest(access.sign_in(), guest.id)
    return done(_back())


@blueprint.get("/<id:student_id>/results/<id:session_id>")
@allow(Who.STUDENT)
def result(student_id: int, session_id: int) -> ResponseReturnValue:
    """Show a guest's result, but only of a game that the two finished together on this device."""
    session = access.students_session(session_id)
    own = seating.seat_of(session, access.student()) or abort(404)
    guests = seating.seats_on_device(own, access.sign_in())[1:]
    over = snapshots.is_over(own.match)
    if not over or student_id not in (seat.student_id for seat in guests):
        abort(404)
    refuse_while_asked()
    page = game_sheets.page_of(session, student_id) or abort(404)
    return render_template("results/my_game.html", lesson_session=session, page=page, guest=True)


def _may_share(host: Student) -> list[Student]:
    """Return the classmates who could play beside the host: in a lesson, those whom it is for."""
    lesson = sessions.live_for(host)
    listed = audiences.roster(lesson) if lesson else rosters.roster(host.school_class)
    writing = mid_test.all_writing(host.class_id)  # A game's board would show them answers.
    return [student for student in listed if student is not host and student.id not in writing]


def _classmate(student_id: int) -> Student:
    host = access.student()
    others = {s.id: s for s in rosters.roster(host.school_class) if s is not host}
    return others.get(student_id) or abort(404)


def _setting_up() -> dict[str, Any]:
    """Return the arguments that carry a new game's options through these pages."""
    return {name: request.args.get(name) or None for name in ("game", "options")}


def _back() -> str:
    """Return the address of the game that was being set up, or else of the home page."""
    key, options = _setting_up().values()
    if key not in GAMES:
        return url_for("student.home")
    return url_for("own_games.new", key=key, options=options)
