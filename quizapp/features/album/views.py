"""A student's album, what a session added to it, and the class's map."""

import gzip

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, avatars, compression
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass, Student
from quizapp.features.album import badges, cards, class_map, drawing, rewards, summary
from quizapp.features.practice import records
from quizapp.lessons.interface import Refusal
from quizapp.live import screens
from quizapp.live.open_questions import facts_are_hidden, refuse_while_asked

blueprint = Blueprint("album", __name__)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(album_drawing=drawing))


def _collector() -> Student:
    """Return the student, unless they came in by name alone or have a question open."""
    if access.sign_in().only_session_id is not None:
        abort(403)
    refuse_while_asked()
    return access.student()


@blueprint.get("/student/album")
@allow(Who.STUDENT)
def show() -> ResponseReturnValue:
    student = _collector()
    mine = summary.of_student(student, records.for_student(student))
    html = render_template("album/album.html", student=student, **vars(mine)).encode()
    # Fifty shapes are slow on poor Wi-Fi.
    return compression.response(html, lambda: gzip.compress(html, 4), "text/html")


@blueprint.get("/student/album/looks")
@allow(Who.STUDENT)
def looks() -> ResponseReturnValue:
    student = _collector()
    shelf = badges.shelf(student, cards.of_student(student))
    return render_template("album/looks.html", student=student, shelf=shelf)


@blueprint.post("/student/album/looks/<any(avatar, truck):kind>")
@allow(Who.STUDENT)
def choose(kind: avatars.Kind) -> ResponseReturnValue:
    badges.choose(_collector(), kind, request.form.get("key", ""))
    return redirect(url_for(".looks", _anchor=kind), 303)


@blueprint.get("/student/album/won/<id:session_id>")
@allow(Who.STUDENT)
@in_lane(Lane.REWARDS)
def won(session_id: int) -> ResponseReturnValue:
    session = access.students_session(session_id)
    refuse_while_asked()
    found = rewards.on_device(access.sign_in(), session)
    if any(facts_are_hidden(guest.student) for guest in found[1:]):
        raise Refusal("facts_hidden")
    return screens.as_json({"html": screens.fragment("album/won.html", everyone=found)})


@blueprint.get("/student/album/class-map")
@allow(Who.STUDENT)
def my_class_map() -> ResponseReturnValue:
    return _class_map(_collector().school_class)


@blueprint.get("/teacher/classes/<id:class_id>/map")
@allow(Who.TEACHER)
def projector(class_id: int) -> ResponseReturnValue:
    return render_template("album/projector.html", school_class=access.own_class(class_id))


@blueprint.get("/teacher/classes/<id:class_id>/map/view")
@allow(Who.TEACHER, or_substitute=True)
def projected_map(class_id: int) -> ResponseReturnValue:
    return _class_map(access.own_class(class_id))


def _class_map(school_class: SchoolClass) -> ResponseReturnValue:
    html = screens.fragment("album/class_map.html", map=class_map.of_class(school_class))
    return screens.as_json({"html": html})
