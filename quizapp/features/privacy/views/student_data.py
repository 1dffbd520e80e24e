"""One student's data: exporting all of it, and deleting all of it."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, downloads
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.printing.queue import few_pages
from quizapp.features.privacy import notices, operations, record_counts, student_export

blueprint = Blueprint("student_data", __name__, url_prefix="/teacher/students/<id:student_id>")


@blueprint.get("/data")
@allow(Who.TEACHER)
def show(student_id: int) -> ResponseReturnValue:
    return render_template("privacy/student.html", student=access.own_student(student_id))


@blueprint.get("/data.txt")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def export(student_id: int) -> ResponseReturnValue:
    """Download the student's data as text. The byte-order mark keeps accents in old editors."""
    text = student_export.as_text(access.own_student(student_id))
    return downloads.file(text.encode("utf-8-sig"), "text/plain", f"student-{student_id}-data.txt")


@blueprint.route("/delete", methods=["GET", "POST"])
@allow(Who.TEACHER)
def delete(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    if request.method == "POST":
        page = url_for("class_data.show", class_id=student.class_id)
        message = gettext("The student is deleted, with all of their data.")
        return notices.redirect_with_notice(operations.delete_student(student), message, page)
    counts = record_counts.of_student(student)
    return render_template("privacy/delete_student.html", student=student, counts=counts)
