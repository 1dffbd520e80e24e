"""The teacher's two buttons for a match that is set aside, and the page on which students wait."""

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.errors import done
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import Match
from quizapp.features.set_aside import operations
from quizapp.live import screens

blueprint = Blueprint("set_aside", __name__)
blueprint.add_app_template_global(operations.in_class, "set_aside_in")

add_messages(still_set_aside=N_("It still cannot go on. End it, and start another."))


@blueprint.post("/teacher/set-aside/<id:match_id>/try-again")
@allow(Who.TEACHER, or_substitute=True)
def try_again(match_id: int) -> ResponseReturnValue:
    operations.try_again(_own_match(match_id))
    return done(url_for("classes.home"))


@blueprint.post("/teacher/set-aside/<id:match_id>/end")
@allow(Who.TEACHER, or_substitute=True)
def end(match_id: int) -> ResponseReturnValue:
    operations.end(_own_match(match_id))
    return done(url_for("classes.home"))


def _own_match(match_id: int) -> Match:
    match = db.get_or_404(Match, match_id)
    session = access.own_session(match.session_id)
    return abort(404) if access.substitutes_lessons() and session.kind.self_paced else match


@blueprint.get("/student/set-aside/<id:match_id>")
@allow(Who.STUDENT)
def wait(match_id: int) -> ResponseReturnValue:
    match = _students_match(match_id)
    if not operations.holds(match, access.student()):
        return redirect(url_for("student.home"))
    return render_template("set_aside/wait.html", match=match)


@blueprint.get("/student/set-aside/<id:match_id>/view")
@allow(Who.STUDENT)
def view(match_id: int) -> ResponseReturnValue:
    stays = operations.holds(_students_match(match_id), access.student())
    return screens.reply(screens.Screen(go=None if stays else url_for("student.home")))


def _students_match(match_id: int) -> Match:
    """Return the class's match, or one in which the student has a seat, or abort."""
    match = db.get_or_404(Match, match_id)
    session = access.students_session(match.session_id)
    seated = any(seat.student_id == access.student().id for seat in match.seats)
    return match if seated or session.kind.one_match else abort(403)
