"""A student's side of assignments: starting one, and reading how it went."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, marks
from quizapp.core.access import Who, allow
from quizapp.core.due_dates import Availability
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import Mark
from quizapp.core.session_kinds import ASSIGNMENT, MAP_TEST
from quizapp.features.assignments import operations
from quizapp.features.assignments.operations import Task
from quizapp.live import open_questions, urls

blueprint = Blueprint("my_assignments", __name__, url_prefix="/student/assignments/<id:session_id>")

add_messages(
    assignment_closed=N_("This assignment is closed. Ask your teacher if you need more time."),
    assignment_excused=N_("Your teacher has excused you from this one."),
    not_open=N_("There is nothing to do here right now."),
    no_attempts_left=N_("You have had all your tries at this one. Great job!"),
)


@blueprint.app_template_global()
def my_tasks() -> list[Task]:
    """Return what the home page lists: open assignments, and then those that were cut off."""
    if access.sign_in().only_session_id:
        return []
    student = access.student()
    return [*operations.open_to(student), *operations.cut_off_lately(student)]


@blueprint.get("")
@allow(Who.STUDENT)
def show(session_id: int) -> ResponseReturnValue:
    """Show an assignment. While a question is open it is the way back, with no answers on it."""
    if access.students_session(session_id).kind is MAP_TEST:
        return redirect(url_for("my_tests.show", session_id=session_id))
    student = access.student()
    task = operations.task(access.students_session(session_id, ASSIGNMENT), student)
    if task.availability not in (Availability.OPEN, Availability.CLOSED):
        context = {"reason": task.availability, "opens_at": task.session.opens_at}
        return render_template("assignments/not_open.html", **context)
    hidden = open_questions.facts_are_hidden(student)
    answers = {
        attempt.number: marks.for_student(
            student.id, Mark.match_id == attempt.match.id, excused=True, every_attempt=True
        ).standing()
        for attempt in task.attempts
        if task.may_see(attempt) and not hidden
    }
    return render_template("assignments/task.html", task=task, answers=answers, hidden=hidden)


@blueprint.post("/start")
@allow(Who.STUDENT)
def start(session_id: int) -> ResponseReturnValue:
    number = request.form.get("attempt", 1, type=int)
    assignment = access.students_session(session_id, ASSIGNMENT)
    return redirect(urls.seat_url(operations.start(assignment, access.sign_in(), number)), 303)
