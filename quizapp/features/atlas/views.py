"""The atlas: a map, and a card for each state."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue

from quizapp.core.access import Who, allow
from quizapp.core.i18n import facts
from quizapp.geography import outlines
from quizapp.live import screens
from quizapp.live.open_questions import refuse_while_asked

blueprint = Blueprint("atlas", __name__)


@blueprint.get("/student/atlas")
@allow(Who.STUDENT)
def for_student() -> ResponseReturnValue:
    refuse_while_asked()
    return render_template("atlas/student.html")


@blueprint.get("/student/atlas/<postal>")
@allow(Who.STUDENT)
def card_for_student(postal: str) -> ResponseReturnValue:
    refuse_while_asked()
    return _card(postal)


@blueprint.get("/teacher/atlas")
@allow(Who.TEACHER)
def for_teacher() -> ResponseReturnValue:
    return render_template("atlas/teacher.html")


@blueprint.get("/teacher/atlas/<postal>")
@allow(Who.TEACHER)
def card_for_teacher(postal: str) -> ResponseReturnValue:
    return _card(postal)


def _card(postal: str) -> ResponseReturnValue:
    state = facts.states().get(postal) or abort(404)
    pin = {"at": outlines()[postal].capital, "text": state.capital, "capital": True}
    scene = {"labels": True, "picked": [postal], "pin": pin}
    return screens.reply(screens.Screen(screens.fragment("core/card.html", state=state), scene))
