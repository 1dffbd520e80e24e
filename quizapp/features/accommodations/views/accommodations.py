"""A student's accommodations."""

from dataclasses import fields

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from flask_babel import lazy_gettext as _
from wtforms import BooleanField, RadioField

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.i18n import languages
from quizapp.core.models import Student
from quizapp.features.accommodations import operations
from quizapp.features.accommodations.operations import Needs
from quizapp.geography.spanish import SPANISH
from quizapp.lessons.interface import Time

blueprint = Blueprint("accommodations", __name__, url_prefix="/teacher/students/<id:student_id>")

_TIMES = {
    Time.USUAL: _("The usual"),
    Time.DOUBLE: _("Twice as long"),
    Time.UNLIMITED: _("No limit"),
}

_LANGUAGES = {languages.ENGLISH: _("English"), SPANISH: _("Spanish")}

_SWITCHES = {
    "fewer_choices": _("Two choices in place of four"),
    "any_spelling": _("Spelling never counts"),
    "larger_text": _("Larger text"),
    "read_aloud": _("A button that reads the question aloud"),
}


class NeedsForm(Form):
    time = RadioField(_("Time, when a quiz has a timer"), choices=list(_TIMES.items()))
    fewer_choices = BooleanField(_SWITCHES["fewer_choices"])
    any_spelling = BooleanField(_SWITCHES["any_spelling"])
    larger_text = BooleanField(_SWITCHES["larger_text"])
    read_aloud = BooleanField(_SWITCHES["read_aloud"])
    language = RadioField(_("Language of their pages"), choices=list(_LANGUAGES.items()))


@blueprint.app_template_global()
def accommodations_of(student: Student) -> list[str]:
    """In words, for the teacher."""
    found = [str(words) for name, words in _SWITCHES.items() if getattr(student, name)]
    if student.time != Time.USUAL:
        found.append(gettext("Time: %(time)s", time=_TIMES[Time(student.time)]))
    if student.language != languages.ENGLISH:
        found.append(gettext("Language: %(language)s", language=_LANGUAGES[student.language]))
    return found


@blueprint.route("/accommodations", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    form = NeedsForm(obj=student)
    if form.validate_on_submit():
        operations.provide(student, Needs(*(form[need.name].data for need in fields(Needs))))
        flash(gettext("The accommodations are saved."))
        return redirect(url_for("students.show", student_id=student_id), 303)
    return form.page("accommodations/edit.html", student=student)
