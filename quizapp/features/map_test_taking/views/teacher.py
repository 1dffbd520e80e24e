"""The teacher's side of a map test on devices: how each student is doing, and regrading."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, audiences, rosters
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_test_taking import operations
from quizapp.features.map_test_taking.operations import Sitting
from quizapp.geography import states
from quizapp.geography.names import is_real_place
from quizapp.lessons.interface import Verdict
from quizapp.lessons.map_test.sheet import Cell, Column
from quizapp.live import screens, urls
from quizapp.live.self_paced import collecting, regrading
from quizapp.live.self_paced.regrading import TurnedDown
from quizapp.live.self_paced.terms import sheet_of, terms_of

blueprint = Blueprint("test_answers", __name__, url_prefix="/teacher/tests/<id:session_id>")

_CREDITS = {"accept": Verdict.RIGHT, "half": Verdict.HALF, "undo": None}

add_messages(
    cannot_hand_back=N_("A test can be handed back only while it is open for that student."),
)


@blueprint.app_template_global()
def on_devices(test: ClassSession) -> list[tuple[str, Sitting]]:
    """Return each student's name and how far they are, by surname."""
    collecting.collect_due(test.class_id)
    names = rosters.full_names(test.school_class)
    return [(names[s.student.id], s) for s in operations.sittings(test, audiences.roster(test))]


@blueprint.get("/devices/view")
@allow(Who.TEACHER)
def progress(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    html = screens.fragment("map_test_taking/progress.html", test=test)
    return screens.reply(screens.Screen(html))


@blueprint.post("/students/<id:student_id>/hand-back")
@allow(Who.TEACHER)
def hand_back(session_id: int, student_id: int) -> ResponseReturnValue:
    test, student = _test_and_student(session_id, student_id)
    operations.hand_back(test, student)
    flash(gettext("%(name)s can go on with the test.", name=student.name))
    return redirect(urls.teacher_url(test), 303)


@blueprint.post("/hand-back")
@allow(Who.TEACHER)
def hand_back_collected(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    operations.hand_back_collected(test)
    return redirect(urls.teacher_url(test), 303)


@blueprint.post("/students/<id:student_id>/count-late")
@allow(Who.TEACHER)
def count_late(session_id: int, student_id: int) -> ResponseReturnValue:
    test, student = _test_and_student(session_id, student_id)
    operations.count_late(test, student)
    flash(gettext("The late answers from %(name)s count now.", name=student.name))
    return redirect(urls.teacher_url(test), 303)


def _test_and_student(session_id: int, student_id: int) -> tuple[ClassSession, Student]:
    test, student = access.own_session(session_id, MAP_TEST), access.own_student(student_id)
    return (test, student) if student.class_id == test.class_id else abort(404)


@blueprint.get("/answers")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    collecting.collect_due(test.class_id)
    every = regrading.turned_down(test)
    cells = sorted(sheet_of(test).cells, key=lambda cell: states()[cell.postal].name)
    doubtful = {c.item: [one for one in every[c.item] if _is_doubtful(c, one)] for c in cells}
    return render_template(
        "map_test_taking/answers.html",
        test=test,
        school_class=test.school_class,
        cells=cells,
        thrown_out=terms_of(test).thrown_out,
        turned_down=every if "all" in request.args else doubtful,
        plainly_wrong=sum(map(len, every.values())) - sum(map(len, doubtful.values())),
    )


def _is_doubtful(cell: Cell, typed: TurnedDown) -> bool:
    """Return whether an answer is worth a look. Another place's name or abbreviation is not."""
    plainly_wrong = cell.column is Column.ABBREVIATION or is_real_place(typed.text)
    return bool(typed.ruling) or typed.graded is Verdict.HALF or not plainly_wrong


@blueprint.post("/answers")
@allow(Who.TEACHER)
def rule(session_id: int) -> ResponseReturnValue:
    test, ruling = access.own_session(session_id, MAP_TEST), request.form.get("ruling", "")
    item = request.form.get("item", 0, type=int)
    page = url_for(".show", session_id=session_id, all=request.args.get("all", type=int))
    if ruling in ("throw_out", "put_back"):
        regrading.throw_out(test, item, ruling == "throw_out")
        return redirect(f"{page}#throw-out", 303)
    if ruling not in _CREDITS:
        abort(400)
    regrading.give_credit(test, item, request.form.get("typed", ""), _CREDITS[ruling])
    return redirect(f"{page}#cell-{item}", 303)
