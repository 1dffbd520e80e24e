"""Starting a practice round, and seeing what it changed."""

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.session_kinds import PRACTICE
from quizapp.features.practice import operations, shading
from quizapp.live import urls
from quizapp.live.open_questions import refuse_while_asked

blueprint = Blueprint("practice", __name__, url_prefix="/student/practice")


@blueprint.post("")
@allow(Who.STUDENT)
@in_lane(Lane.HOME)
def start() -> ResponseReturnValue:
    if access.sign_in().only_session_id is not None:  # By name alone, for that lesson only.
        abort(403)
    return redirect(urls.seat_url(operations.start(access.sign_in())), 303)


@blueprint.get("/<id:session_id>")
@allow(Who.STUDENT)
def ending(session_id: int) -> ResponseReturnValue:
    session, student = access.students_session(session_id), access.student()
    if session.kind is not PRACTICE or session.owner_id != student.id:
        abort(404)
    if session.ended_at is None:
        return redirect(urls.seat_url(session.matches[0].seats[0]))
    refuse_while_asked()
    summary = operations.summary(student, session)
    return render_template(
        "practice/ending.html",
        summary=summary,
        shading=shading.of_record(summary.after, summary.right),
        session_id=session_id,
        week=operations.this_week(student, summary.after),
    )
