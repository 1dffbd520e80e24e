"""One student's data: exporting all of it, and deleting all of it."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, clock, downloads
from quizapp.core.access import Who, allow
from quizapp.features.privacy import messages, operations, record_counts, student_record

blueprint = Blueprint("student_data", __name__, url_prefix="/teacher/students/<id:student_id>")


@blueprint.get("/data")
@allow(Who.TEACHER)
def show(student_id: int) -> ResponseReturnValue:
    return render_template("privacy/student.html", student=access.own_student(student_id))


@blueprint.get("/data.txt")
@allow(Who.TEACHER)
def export(student_id: int) -> ResponseReturnValue:
    """Plain text opens anywhere. The byte-order mark keeps its accents in old editors."""
    record = student_record.of_student(access.own_student(student_id))
    text = render_template("privacy/export.txt", record=record, now=clock.now())
    return downloads.file(text.encode("utf-8-sig"), "text/plain", f"student-{student_id}-data.txt")


@blueprint.route("/delete", methods=["GET", "POST"])
@allow(Who.TEACHER)
def delete(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    if request.method == "POST":
        page = url_for("class_data.show", class_id=student.class_id)
        message = gettext("The student is deleted, with all of their data.")
        return messages.reported(operations.delete_student(student), message, page)
    held = record_counts.of_student(student)
    return render_template("privacy/delete_student.html", student=student, held=held)
