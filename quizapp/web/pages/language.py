"""A student switches between English and Spanish."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.classroom.people import accommodations
from quizapp.web import access, door
from quizapp.web.access import Who, allow
from quizapp.web.errors import done
from quizapp.web.words import languages

blueprint = Blueprint("language", __name__)


@blueprint.post("/language")
@allow(Who.ANYONE)
def for_device() -> ResponseReturnValue:
    """Before sign-in. The last child may still be signed in here, and theirs does not change."""
    languages.pick(_posted())
    return done(url_for("join.code"))


@blueprint.post("/student/language")
@allow(Who.STUDENT)
def for_student() -> ResponseReturnValue:
    """Store the language only if the student has shown their pictures and has the device alone."""
    sign_in, language = access.sign_in(), _posted()
    if sign_in.only_session_id or "shared" in request.form or door.guests_of(sign_in):
        accommodations.pick_language(sign_in, language)
    else:
        accommodations.set_language(access.student(), language)
    return done(url_for("student.home"))


def _posted() -> str:
    language = request.form["language"]
    return language if language in languages.NAMES else abort(400)
