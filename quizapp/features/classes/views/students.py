"""The teacher's page for one student: rename, unlock, reset, remove and put back."""

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, rosters, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.names import Name
from quizapp.features.classes import operations
from quizapp.features.classes.forms import StudentForm
from quizapp.features.results import operations as results

blueprint = Blueprint("students", __name__, url_prefix="/teacher/students/<id:student_id>")


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def show(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    form = StudentForm(obj=student)
    if form.validate_on_submit():
        with form.showing_refusals():
            name = Name(form.text("first_name"), form.text("surname"))
            operations.rename_student(student, name, form.text("number"))
            flash(gettext("The name and number are saved."))
            return redirect(url_for(".show", student_id=student_id), 303)
    return form.page(
        "classes/student.html",
        student=student,
        namesakes=operations.namesakes(student),
        locked=sign_ins.is_locked(student),
        past=results.of_student(student, for_teacher=True),
    )


@blueprint.post("/unlock")
@allow(Who.TEACHER)
def unlock(student_id: int) -> ResponseReturnValue:
    sign_ins.unlock(access.own_student(student_id))
    return done(url_for(".show", student_id=student_id))


@blueprint.post("/reset")
@allow(Who.TEACHER)
def reset(student_id: int) -> ResponseReturnValue:
    operations.reset_secret(access.own_student(student_id))
    flash(gettext("Here are the new pictures. The old ones no longer work."))
    return done(url_for(".show", student_id=student_id))


@blueprint.post("/remove")
@allow(Who.TEACHER)
def remove(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    operations.remove_student(student)
    flash(gettext("%(name)s is removed. Their marks are kept.", name=student.name))
    return redirect(url_for("classes.show", class_id=student.class_id), 303)


@blueprint.post("/restore")
@allow(Who.TEACHER)
def restore(student_id: int) -> ResponseReturnValue:
    rosters.restore_student(access.own_student(student_id))
    return done(url_for(".show", student_id=student_id))
