"""A student's accommodations, and their switch between English and Spanish."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.i18n import languages
from quizapp.core.models import Student
from quizapp.features.accommodations import operations
from quizapp.features.accommodations.forms import LANGUAGES, SWITCHES, TIMES, AccommodationsForm
from quizapp.lessons.interface import Time
from quizapp.live import join_context

blueprint = Blueprint("accommodations", __name__)


@blueprint.app_template_global()
def accommodations_of(student: Student) -> list[str]:
    """List a student's accommodations in words, for the teacher."""
    found = [str(label) for name, label in SWITCHES.items() if getattr(student, name)]
    if student.time != Time.USUAL:
        found.append(gettext("Time: %(time)s", time=TIMES[Time(student.time)]))
    if student.language != languages.ENGLISH:
        found.append(gettext("Language: %(language)s", language=LANGUAGES[student.language]))
    return found


@blueprint.route("/teacher/students/<id:student_id>/accommodations", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    form = AccommodationsForm(obj=student)
    if form.validate_on_submit():
        switches = {name: form[name].data for name in SWITCHES}
        operations.save(student, form.time.data, form.language.data, switches)
        flash(gettext("The accommodations are saved."))
        return redirect(url_for("students.show", student_id=student_id), 303)
    return form.page("accommodations/edit.html", student=student)


@blueprint.post("/language")
@allow(Who.ANYONE)
def device_language() -> ResponseReturnValue:
    """Set the device's language before sign-in. A child who is still signed in keeps theirs."""
    languages.pick(_posted_language())
    return done(url_for("join.code"))


@blueprint.post("/student/language")
@allow(Who.STUDENT)
def student_language() -> ResponseReturnValue:
    """Store the language only if the student has shown their pictures and has the device alone."""
    sign_in, language = access.sign_in(), _posted_language()
    if sign_in.only_session_id or "shared" in request.form or join_context.guests_of(sign_in):
        sign_ins.pick_language(sign_in, language)
    else:
        operations.set_language(access.student(), language)
    return done(url_for("student.home"))


def _posted_language() -> str:
    language = request.form["language"]
    return language if language in languages.NAMES else abort(400)
