"""A student's own pages: home, their new secret and their results."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, audiences, rosters, snapshots
from quizapp.core.access import Who, allow
from quizapp.core.i18n import map_words
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import ClassSession, Student
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.album import summary as album
from quizapp.features.assignments import links as assignment_links
from quizapp.features.assignments import operations as assignments
from quizapp.features.joining import operations as joining
from quizapp.features.map_test_taking import operations as my_tests
from quizapp.features.practice import arrivals, records, shading
from quizapp.features.practice import operations as practice
from quizapp.features.results import game_sheets, own_questions
from quizapp.features.results import operations as results
from quizapp.lesson_ui.registry import GAMES
from quizapp.lessons.interface import Refusal
from quizapp.live import devices, join_context, open_questions, screens, seating, sessions, urls
from quizapp.live.open_questions import refuse_while_asked
from quizapp.live.self_paced import self_study

_RESULTS_AT_HOME = 8

blueprint = Blueprint("student", __name__, url_prefix="/student")
blueprint.add_app_template_global(map_words.board_in_words)
blueprint.add_app_template_global(map_words.choice_in_words)
blueprint.add_app_template_global(map_words.picture_in_words)


@blueprint.app_template_global()
def short_name(student: Student) -> str:
    return rosters.short_names(student.school_class)[student.id]


@blueprint.app_template_global()
def my_name() -> str:
    return short_name(access.student())


@blueprint.get("/")
@allow(Who.STUDENT)
@in_lane(Lane.HOME)
def home() -> ResponseReturnValue:
    student = access.student()
    if access.sign_in().shows_secret:
        return render_template("student_home/new_secret.html", student=student)
    session = sessions.live_for(student)
    if session and not access.students_session(session.id).matches:
        seating.wait_in_lobby(session, access.sign_in())
        guests = devices.guests(access.sign_in(), session.id)
        return render_template("live/lobby.html", lesson_session=session, guests=guests)
    if session and session.kind.one_match and session.matches[0].fault:
        return redirect(url_for("set_aside.wait", match_id=session.matches[0].id))
    if session:
        return redirect(urls.seat_url(seating.take_seat(session, student, arrivals.of_student)))
    only = access.sign_in().only_session_id
    if only is None and (followed := assignment_links.take(student)):
        return redirect(followed)
    open_questions.leave_own_games(student)
    # The map names every state, which an assignment's open question may be asking for.
    asking = [found for found in self_study.being_asked(student) if found.kind.assigned]
    in_test = any(found.kind is MAP_TEST for found in asking)
    mine = {} if only or asking else _map_and_practice(student)
    shown, has_more = ({only}, False) if only else results.latest_of(student, _RESULTS_AT_HOME)
    return render_template(
        "student_home/home.html",
        **mine,
        student=student,
        by_name_alone=only is not None,
        in_test=in_test,
        lesson_waits=in_test and _is_in_live_lesson(student),
        waiting_in=None
        if in_test or not asking
        else assignments.task(asking[0], student).under_way,
        past=results.of_student(student, among=shown),
        has_more=has_more,
        games={} if only or asking else GAMES,
        unfinished=[] if only or asking else self_study.unfinished(student),
    )


def _is_in_live_lesson(student: Student) -> bool:
    lesson = sessions.live(student.class_id)
    return lesson is not None and audiences.includes(lesson, student.id)


def _map_and_practice(student: Student) -> dict[str, object]:
    record = records.for_student(student)
    return {
        "collection": album.of_student(student, record),
        "shading": shading.of_record(record),
        "next_up": practice.next_up(student, record),
        "week": practice.this_week(student, record),
        "in_round": practice.in_progress(student) is not None,
    }


@blueprint.get("/view")
@allow(Who.STUDENT)
@in_lane(Lane.JOINING)
def view() -> ResponseReturnValue:
    """Call a student home when a lesson opens or is dealt, or else when they are asked."""
    student = access.student()
    session = sessions.live_for(student)
    in_lobby = session is not None and not session.matches
    if session and in_lobby:
        seating.wait_in_lobby(session, access.sign_in())
    if "home" in request.args:
        tests = request.args.get("tests")
        wanted = session is not None or (tests is not None and tests != my_tests.etag(student))
    elif "lobby" in request.args:
        wanted = not in_lobby
    else:
        wanted = open_questions.is_wanted(student)
    return screens.reply(screens.Screen(go=url_for(".home") if wanted else None))


@blueprint.post("/secret-seen")
@allow(Who.STUDENT)
def secret_seen() -> ResponseReturnValue:
    joining.secret_was_seen(access.sign_in())
    return redirect(url_for(".home"), 303)


@blueprint.get("/results")
@allow(Who.STUDENT)
def all_results() -> ResponseReturnValue:
    student, only = access.student(), access.sign_in().only_session_id
    past = results.of_student(student, among=[only] if only else None)
    return render_template("student_home/results.html", student=student, past=past)


@blueprint.get("/results/<id:session_id>")
@allow(Who.STUDENT)
def result(session_id: int) -> ResponseReturnValue:
    session = access.students_session(session_id)
    if session.kind.self_paced:  # Its answers may be held back.
        return redirect(url_for("my_assignments.show", session_id=session_id))
    refuse_while_asked()
    if session.kind.at_tables:
        if _has_question_open(session):  # The ledger would do their sum for them.
            raise Refusal("facts_hidden")
        page = game_sheets.page_of(session, access.student().id) or abort(404)
        return render_template("results/my_game.html", lesson_session=session, page=page)
    if session.kind.own_pace:
        effort = own_questions.of_student(session, access.student()) or abort(404)
        return render_template("results/my_effort.html", lesson_session=session, effort=effort)
    mine = results.of_session(session).of(access.student().id) or abort(404)
    return render_template("results/my_quiz.html", lesson_session=session, mine=mine)


def _has_question_open(session: ClassSession) -> bool:
    """Return whether the student has a question open in a game that is not put away."""
    seat = seating.seat_of(session, access.student())
    if seat is None or session.shelved or seat.match.fault:
        return False
    return any(asked.seat == seat.number for asked in snapshots.load_shared(seat.match).asked)


@blueprint.post("/sign-out")
@allow(Who.ANYONE)
def sign_out() -> ResponseReturnValue:
    """Sign the device out, and show the class's names: the next child is likely a classmate."""
    sign_in = access.signed_in(Who.STUDENT)
    if sign_in and sign_in.student:
        for student in (sign_in.student, *join_context.guests_of(sign_in)):
            seating.leave(student)
        way_in = url_for("join.pick_name", code=sign_in.student.school_class.code)
    else:
        way_in = url_for("join.code")
    return access.sign_out(redirect(way_in, 303), Who.STUDENT)
