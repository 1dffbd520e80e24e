"""A student's side of a map test: starting it, and reading how it went."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from quizapp.core import access, due_dates, marks, totals
from quizapp.core.access import Who, allow
from quizapp.core.due_dates import Availability
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import ClassSession, Match, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_test_taking import operations
from quizapp.features.map_test_taking.operations import Sitting
from quizapp.features.results import operations as results
from quizapp.live import join_context, open_questions, urls
from quizapp.live.self_paced import collecting

blueprint = Blueprint("my_tests", __name__, url_prefix="/student/tests/<id:session_id>")

_HAS_OPENED = Availability.OPEN, Availability.CLOSED

add_messages(
    map_test_closed=N_("This test is closed. Ask your teacher if you need more time."),
    map_test_excused=N_("Your teacher has excused you from this one."),
    map_test_on_paper=N_("You took this test on paper. Your teacher has it."),
)


@blueprint.app_template_global()
def my_open_tests() -> list[Sitting]:
    """Return the tests that the home page lists, until their results show."""
    student = access.student()
    found = (operations.sitting(test, student) for test in operations.open_tests(student))
    return [mine for mine in found if not mine.excused and due_dates.holds_results(mine.test)]


@blueprint.app_template_global()
def my_tests_etag() -> str:
    return operations.etag(access.student())


@blueprint.get("")
@allow(Who.STUDENT)
def show(session_id: int) -> ResponseReturnValue:
    """Show a test: the way in, or that it is handed in, or its result once nobody is taking it."""
    student, test = access.student(), access.students_session(session_id, MAP_TEST)
    collecting.collect_due(test.class_id)
    mine = operations.sitting(test, student)
    if mine.availability not in _HAS_OPENED and not (mine.seat or mine.on_paper):
        context = {"reason": mine.availability, "opens_at": test.opens_at}
        return render_template("assignments/not_open.html", **context)
    graded = _is_graded(test, student)
    hidden = graded and open_questions.facts_are_hidden(student)
    seat_url = urls.seat_url(mine.seat) if mine.seat else None
    return render_template(
        "map_test_taking/test.html",
        mine=mine,
        result=results.of_session(test, student).of(student.id) if graded and not hidden else None,
        hidden=hidden,
        seat_url=seat_url,
        outbox=seat_url and join_context.storage_key(test, access.sign_in(), seat_url),
    )


def _is_graded(test: ClassSession, student: Student) -> bool:
    """Return whether the student has a grade that is no longer withheld."""
    theirs = marks.for_student(student.id, Match.session_id == test.id, excused=True)
    return bool(theirs.scores()) or test.id in totals.of_student(student.id)


@blueprint.post("/start")
@allow(Who.STUDENT)
def start(session_id: int) -> ResponseReturnValue:
    test = access.students_session(session_id, MAP_TEST)
    return redirect(urls.seat_url(operations.start(test, access.sign_in())), 303)
