"""Sign-in cards: the teacher prints and voids them, and a student scans one.

A card's key follows the "#" of its address, which a browser sends to no server, proxy or log.
Page script posts it.
"""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, flash, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp import printing
from quizapp.classroom.models import SchoolClass, Student
from quizapp.classroom.people import rosters, sign_in_cards
from quizapp.web import access, addresses
from quizapp.web.access import Who, allow
from quizapp.web.errors import done
from quizapp.web.paperwork import sheets
from quizapp.web.words import languages, refusals
from quizapp.web.words.labels import PICTURE_NAMES
from quizapp.web.words.refusals import N_

blueprint = Blueprint("sign_in_cards", __name__)

refusals.declare({"card_void": N_("This card does not work now. Ask your teacher for a new one.")})


@blueprint.get("/card")
@allow(Who.ANYONE)
def scanned() -> ResponseReturnValue:
    return render_template("student/card.html")


@blueprint.post("/card/whose")
@allow(Who.ANYONE)
def whose() -> ResponseReturnValue:
    student = sign_in_cards.holder(request.form["key"])
    name = rosters.short_names(student.school_class)[student.id]
    return jsonify(message=gettext("Are you %(name)s?", name=name))


@blueprint.post("/card/sign-in")
@allow(Who.ANYONE)
def sign_in() -> ResponseReturnValue:
    token = sign_in_cards.sign_in(request.form["key"], access.token(Who.STUDENT))
    languages.hand_to(token)
    return access.hand_token(jsonify(go=url_for("student.home")), Who.STUDENT, token)


@blueprint.get("/teacher/classes/<id:class_id>/sign-in-cards.pdf")
@allow(Who.TEACHER)
def print_all(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return _printed(school_class, rosters.roster(school_class), "sign-in cards")


@blueprint.get("/teacher/students/<id:student_id>/sign-in-card.pdf")
@allow(Who.TEACHER)
def print_one(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    if student.removed:
        abort(404)
    return _printed(student.school_class, [student], f"sign-in card {student.name}")


@blueprint.post("/teacher/classes/<id:class_id>/void-cards")
@allow(Who.TEACHER)
def void_all(class_id: int) -> ResponseReturnValue:
    sign_in_cards.void(access.own_class(class_id).students)
    flash(gettext("Every card's QR code is void, and everyone is signed out. Print new cards."))
    return done(url_for("classes.secrets", class_id=class_id))


@blueprint.post("/teacher/students/<id:student_id>/void-card")
@allow(Who.TEACHER)
def void_one(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    sign_in_cards.void([student])
    flash(gettext("The QR code for %(name)s is void. Print a new card.", name=student.name))
    return done(url_for("classes.secrets", class_id=student.class_id))


def _printed(school_class: SchoolClass, students: Sequence[Student], called: str) -> Response:
    paper, address = sheets.paper(), addresses.give_out(access.teacher())
    keys, names = sign_in_cards.issue(students), rosters.full_names(school_class)
    rows = [
        printing.SecretRow(
            names[student.id],
            tuple((picture, str(PICTURE_NAMES[picture])) for picture in student.secret.split()),
            link=address + url_for(".scanned", _anchor=keys[student.id]),
        )
        for student in rosters.roster(school_class)
        if student.id in keys
    ]
    pdf = printing.secret_cards(
        school_class.name, school_class.code, address, rows, paper, addresses.is_local_only(address)
    )
    return sheets.download(pdf, school_class.name, called)
