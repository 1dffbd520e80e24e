"""A student switches between English and Spanish."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.i18n import languages
from quizapp.features.accommodations import operations
from quizapp.live import join_context

blueprint = Blueprint("language", __name__)


@blueprint.post("/language")
@allow(Who.ANYONE)
def for_device() -> ResponseReturnValue:
    """Set the device's language before sign-in. A child who is still signed in keeps theirs."""
    languages.pick(_posted())
    return done(url_for("join.code"))


@blueprint.post("/student/language")
@allow(Who.STUDENT)
def for_student() -> ResponseReturnValue:
    """Store the language only if the student has shown their pictures and has the device alone."""
    sign_in, language = access.sign_in(), _posted()
    if sign_in.only_session_id or "shared" in request.form or join_context.guests_of(sign_in):
        sign_ins.pick_language(sign_in, language)
    else:
        operations.set_language(access.student(), language)
    return done(url_for("student.home"))


def _posted() -> str:
    language = request.form["language"]
    return language if language in languages.NAMES else abort(400)
