"""The teacher runs a board game: the overview, dealing, the bell, and bots that stand in."""

import math
from collections.abc import Callable, Mapping

from flask import Blueprint, abort, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, audiences, rosters
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.forms import Form, switched_on
from quizapp.core.i18n.refusals import word
from quizapp.core.models import ClassSession, Student
from quizapp.core.session_kinds import BOARD_GAME
from quizapp.lesson_ui.registry import GAMES
from quizapp.lessons.interface import Refusal, Role
from quizapp.lessons.table.state import MIN_PLAYERS
from quizapp.live import bots, dealing, screens, seating, shelving, tables, urls
from quizapp.live.screens import overview_screens
from quizapp.live.transport.batches import live_route
from quizapp.live.transport.calls import Call

blueprint = Blueprint("tables", __name__, url_prefix="/teacher/games/<id:session_id>")

_COMMANDS: dict[str, Callable[[ClassSession], None]] = {
    "deal": dealing.deal,
    "pause": tables.pause,
    "resume": tables.resume,
    "shelve": shelving.shelve_game,
    "cover": tables.cover_for_absent,
    "end": tables.end,
}


@blueprint.get("/<any(teacher, projector):role>")
@allow(Who.TEACHER, or_substitute=True)
def overview(session_id: int, role: str) -> ResponseReturnValue:
    session = access.own_screen(session_id, role, BOARD_GAME)
    return render_template(f"live/{role}.html", lesson_session=session, boardless=True)


@blueprint.get("/<any(teacher, projector):role>/view")
@allow(Who.TEACHER, or_substitute=True)
@live_route()
def view(call: Call, session_id: int, role: str) -> screens.Reply:
    session = access.own_screen(session_id, role, BOARD_GAME)
    screen = overview_screens.for_staff(session, Role(role))
    return screens.unless_matched(screens.payload(screen), call.have)


@blueprint.post(f"/<any({', '.join(_COMMANDS)}):command>")
@allow(Who.TEACHER, or_substitute=True)
def give(session_id: int, command: str) -> ResponseReturnValue:
    session = access.own_session(session_id, BOARD_GAME)
    _COMMANDS[command](session)
    return done(urls.teacher_url(session))


@blueprint.post("/stand-ins/<id:student_id>")
@allow(Who.TEACHER)
def stand_in(session_id: int, student_id: int) -> ResponseReturnValue:
    session, student = access.own_session(session_id, BOARD_GAME), access.own_student(student_id)
    seat = None if student.removed else seating.seat_of(session, student)
    (bots.stand_in if switched_on() else bots.hand_back)(seat or abort(404))
    return done(urls.teacher_url(session))


@blueprint.route("/arrange", methods=["GET", "POST"])
@allow(Who.TEACHER)
def arrange(session_id: int) -> ResponseReturnValue:
    session, form = access.own_session(session_id, BOARD_GAME), Form()
    if session.matches or session.ended_at:
        if form.is_submitted():
            flash(word(Refusal("over" if session.ended_at else "already_dealt")), "problem")
        return redirect(urls.teacher_url(session), 303)
    roster, here = audiences.roster(session), dealing.in_lobby(session)
    numbers = [str(n) for n in range(1, math.ceil(len(roster) / MIN_PLAYERS) + 1)]
    if form.validate_on_submit() and "preview" not in request.form:
        with form.showing_refusals():
            if any(request.form.get(f"student-{s.id}", "") not in ("", *numbers) for s in roster):
                raise Refusal("not_offered")
            posted = _by_table(roster, numbers, request.form)
            dealing.deal(session, [_plan(session, number, posted[number]) for number in numbers])
            return redirect(urls.teacher_url(session), 303)
    suggested = enumerate(dealing.at_random(session, here), 1)
    chosen: Mapping[str, str] = request.form or {
        f"student-{student.id}": str(n) for n, plan in suggested for student in plan.students
    }
    return form.page(
        "live/arrange.html",
        lesson_session=session,
        settings=dealing.settings_of(session),
        seating=_by_table(roster, numbers, chosen),
        names=rosters.full_names(session.school_class),
        here=here,
        numbers=numbers,
        chosen=chosen,
    )


def _by_table(
    roster: list[Student], numbers: list[str], chosen: Mapping[str, str]
) -> dict[str, list[Student]]:
    """Group the students by table. Those with none come last, under an empty number."""
    seated: dict[str, list[Student]] = {number: [] for number in (*numbers, "")}
    for student in roster:
        seated.get(chosen.get(f"student-{student.id}", ""), seated[""]).append(student)
    return seated


def _plan(session: ClassSession, number: str, students: list[Student]) -> dealing.TablePlan:
    """Return a table's plan, with the value that was posted for its own setting, if any."""
    option, posted = GAMES[session.lesson].per_table, request.form.get(f"table-{number}")
    if option is None or posted is None:
        return dealing.TablePlan(students)
    values = {str(value): value for value in option.choices}
    if posted not in values:
        raise Refusal("not_offered")
    return dealing.TablePlan(students, {option.setting: values[posted]})
