"""A map test's PDFs."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, class_sets
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_tests import pdf, printing
from quizapp.lessons.map_test.sheet import Version
from quizapp.live import titles

blueprint = Blueprint("test_printouts", __name__, url_prefix="/teacher/tests/<id:session_id>")


@blueprint.post("/print")
@allow(Who.TEACHER)
def start(session_id: int) -> ResponseReturnValue:
    """Record who is handed what, and go on to the PDF, which a browser can then load again."""
    test = access.own_session(session_id, MAP_TEST)
    part, batch = class_sets.pressed(request.form)
    if part not in ("keys", *Version):
        printing.hand_out(test, part)
    address = url_for(
        ".download",
        session_id=session_id,
        part=part,
        batch=batch,
        paper=request.form.get("paper"),
        sides=request.form.get("sides"),
        wait=request.form.get("wait"),
    )
    return redirect(address, 303)


@blueprint.get("/test.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages(when=class_sets.is_one_copy)
def download(session_id: int) -> ResponseReturnValue:
    """Return a master, the keys, or named copies. Keys are a file apart, so none backs a test."""
    test, part = access.own_session(session_id, MAP_TEST), request.args.get("part", Version.A)
    printer = class_sets.printer()
    if part == "keys":
        printed = pdf.keys(test, printer)
    elif part in tuple(Version):
        printed = pdf.master(test, Version(part), printer)
    else:
        students = responses.chosen_file(responses.in_files(printing.handed_to(test, part)))
        printed = pdf.named_copies(test, students or abort(404), printer)
    heading = titles.heading_of(test)
    return responses.download(printed, heading.class_name, heading.title, part)


@blueprint.post("/students/<id:student_id>/new-paper")
@allow(Who.TEACHER)
def renew(session_id: int, student_id: int) -> ResponseReturnValue:
    test, student = access.own_session(session_id, MAP_TEST), access.own_student(student_id)
    printing.renew(test, student)
    flash(gettext("%(name)s's test is updated. Print their copy again.", name=student.name))
    return redirect(url_for("map_tests.show", session_id=session_id, who=student_id), 303)
