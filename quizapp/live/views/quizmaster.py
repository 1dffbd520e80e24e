"""Appointing and dismissing a quiz's Quizmaster."""

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession
from quizapp.live import seating, urls

blueprint = Blueprint(
    "quizmaster", __name__, url_prefix="/teacher/sessions/<id:session_id>/quizmaster"
)

add_messages(
    quizmaster_not_in_class=N_("Pick a student from the class list."),
    quizmaster_paused=N_("Your teacher has paused the quiz. Wait a moment."),
)


@blueprint.post("")
@allow(Who.TEACHER)
def appoint(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    seating.set_quizmaster(session, request.form.get("student", 0, type=int))
    return done(urls.teacher_url(session))


@blueprint.post("/dismiss")
@allow(Who.TEACHER)
def dismiss(session_id: int) -> ResponseReturnValue:
    session = _quiz(session_id)
    seating.set_quizmaster(session, None)
    return done(urls.teacher_url(session))


def _quiz(session_id: int) -> ClassSession:
    session = access.own_session(session_id)
    return session if session.kind.led else abort(404)
