"""A student's own pages: home, their new secret and their results."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.classroom.grades import results
from quizapp.classroom.insight import records
from quizapp.classroom.models import Session, Student
from quizapp.classroom.people import devices, joining, rosters
from quizapp.classroom.running import open_questions, own_games, seating, sessions, snapshots
from quizapp.classroom.study import assignments, practice, self_study
from quizapp.lessons.interface import Refusal
from quizapp.lessons.practice import planning
from quizapp.web import access, door, places, shading
from quizapp.web.access import Who, allow
from quizapp.web.lessons.registry import GAMES
from quizapp.web.paperwork import table_sheets
from quizapp.web.realtime import screens
from quizapp.web.words import map_words

blueprint = Blueprint("student", __name__, url_prefix="/student")
blueprint.add_app_template_global(map_words.board_in_words)
blueprint.add_app_template_global(map_words.picture_in_words)


def refuse_while_asked() -> None:
    """C2: the atlas and old results hold the answers."""
    if open_questions.facts_are_hidden(access.student()):
        raise Refusal("facts_hidden")


@blueprint.app_template_global()
def short_name(student: Student) -> str:
    return rosters.short_names(student.school_class)[student.id]


@blueprint.app_template_global()
def my_name() -> str:
    return short_name(access.student())


@blueprint.get("/")
@allow(Who.STUDENT)
def home() -> ResponseReturnValue:
    student = access.student()
    if access.sign_in().shows_secret:
        return render_template("student/new_secret.html", student=student)
    session = sessions.live(student.class_id)
    if session and not access.students_session(session.id).matches:
        seating.wait_in_lobby(session, access.sign_in())
        guests = devices.guests(access.sign_in(), session.id)
        return render_template("table/lobby.html", lesson_session=session, guests=guests)
    if session:
        return redirect(places.seat(seating.take_seat(session, student)))
    only = access.sign_in().only_session_id
    open_questions.leave_own_games(student)
    # The map names every state, which an assignment's open question may be asking for.
    asking = [found for found in self_study.being_asked(student) if sessions.is_assigned(found)]
    mine = {} if only or asking else _map_and_practice(student)
    return render_template(
        "student/home.html",
        **mine,
        student=student,
        by_name_alone=only is not None,
        waiting_in=assignments.task(asking[0], student).under_way if asking else None,
        past=[(s, score) for s, score in results.of_student(student) if only in (None, s.id)],
        games={} if only or asking else GAMES,
        unfinished=[] if only or asking else own_games.unfinished(student),
    )


def _map_and_practice(student: Student) -> dict[str, object]:
    record = practice.own_record(student)
    return {
        "shading": shading.by_level(record.levels()),
        "next_up": next(iter(planning.new_states(record, records.today(student))), None),
        "in_round": practice.in_progress(student) is not None,
    }


@blueprint.get("/view")
@allow(Who.STUDENT)
def view() -> ResponseReturnValue:
    """Calls a student home: when a lesson opens or is dealt, or else when they are asked."""
    session = sessions.live(access.student().class_id)
    in_lobby = session is not None and not session.matches
    if session and in_lobby:
        seating.wait_in_lobby(session, access.sign_in())
    if "home" in request.args:
        wanted = session is not None
    elif "lobby" in request.args:
        wanted = not in_lobby
    else:
        wanted = open_questions.is_wanted(access.student())
    return screens.reply(screens.Screen(go=url_for(".home") if wanted else None))


@blueprint.post("/secret-seen")
@allow(Who.STUDENT)
def secret_seen() -> ResponseReturnValue:
    joining.secret_was_seen(access.sign_in())
    return redirect(url_for(".home"), 303)


@blueprint.get("/results/<id:session_id>")
@allow(Who.STUDENT)
def result(session_id: int) -> ResponseReturnValue:
    session = access.students_session(session_id)
    if sessions.self_paced(session):  # Its answers may be held back.
        return redirect(url_for("my_assignments.show", session_id=session_id))
    refuse_while_asked()
    if sessions.at_tables(session):
        if _has_question_open(session):  # The ledger would do their sum for them.
            raise Refusal("facts_hidden")
        page = table_sheets.page_of(session, access.student().id) or abort(404)
        return render_template("student/game_result.html", lesson_session=session, page=page)
    mine = results.of_session(session).of(access.student().id) or abort(404)
    return render_template("student/result.html", lesson_session=session, mine=mine)


def _has_question_open(session: Session) -> bool:
    """One in a game that is put away does not count, as there is no going back to it today."""
    seat = seating.seat_of(session, access.student())
    if seat is None or session.shelved:
        return False
    return any(asked.seat == seat.number for asked in snapshots.load_shared(seat.match).asked)


@blueprint.post("/sign-out")
@allow(Who.ANYONE)
def sign_out() -> ResponseReturnValue:
    """The next child on this device is probably a classmate, so the names come up."""
    sign_in = access.signed_in(Who.STUDENT)
    if sign_in and sign_in.student:
        for student in (sign_in.student, *door.guests_of(sign_in)):
            seating.leave(student)
        way_in = url_for("join.pick_name", code=sign_in.student.school_class.code)
    else:
        way_in = url_for("join.code")
    return access.sign_out(redirect(way_in, 303), Who.STUDENT)
