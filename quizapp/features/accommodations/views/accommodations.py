"""A student's accommodations."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, class_sets
from quizapp.core.access import Who, allow
from quizapp.core.i18n import languages
from quizapp.core.models import ClassSession, Student
from quizapp.core.pdf import responses
from quizapp.features.accommodations import operations
from quizapp.features.accommodations.forms import LANGUAGES, SWITCHES, TIMES, AccommodationsForm
from quizapp.lessons.interface import Time

blueprint = Blueprint("accommodations", __name__, url_prefix="/teacher/students/<id:student_id>")


@blueprint.app_template_global()
def accommodations_of(student: Student) -> list[str]:
    """List a student's accommodations in words, for the teacher."""
    found = [str(label) for name, label in SWITCHES.items() if getattr(student, name)]
    if student.time != Time.USUAL:
        found.append(gettext("Time: %(time)s", time=TIMES[Time(student.time)]))
    if student.language != languages.ENGLISH:
        found.append(gettext("Language: %(language)s", language=LANGUAGES[student.language]))
    return found


@blueprint.app_template_global()
def accommodated_in(session: ClassSession) -> list[Student]:
    """List the students whose copy of a test or worksheet differs from the plain one."""
    return class_sets.students(session, class_sets.ACCOMMODATED)


@blueprint.app_template_global()
def class_set_of(session: ClassSession) -> list[list[Student]]:
    """List the students who get a named copy, divided into files."""
    return responses.in_files(class_sets.students(session, class_sets.EVERYBODY))


@blueprint.route("/accommodations", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    form = AccommodationsForm(obj=student)
    if form.validate_on_submit():
        switches = {name: form[name].data for name in SWITCHES}
        operations.save(student, form.time.data, form.language.data, switches)
        flash(gettext("The accommodations are saved."))
        return redirect(url_for("classes.show_student", student_id=student_id), 303)
    return form.page("accommodations/edit.html", student=student)
