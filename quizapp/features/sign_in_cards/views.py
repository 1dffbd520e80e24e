"""Sign-in cards: the teacher prints and voids them, and a student scans one.

A card's key follows the "#" of its address, which a browser sends to no server, proxy or log.
Page script posts it.
"""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, flash, jsonify, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses, rosters
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.i18n import languages
from quizapp.core.i18n.labels import PICTURE_NAMES
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass, Student
from quizapp.core.pdf import responses
from quizapp.core.pdf.rows import SecretRow
from quizapp.core.printing.queue import few_pages
from quizapp.features.sign_in_cards import operations
from quizapp.features.sign_in_cards.pdf import secret_cards

blueprint = Blueprint("sign_in_cards", __name__)

add_messages(card_void=N_("This card does not work now. Ask your teacher for a new one."))


@blueprint.get("/card")
@allow(Who.ANYONE)
def scanned() -> ResponseReturnValue:
    return render_template("sign_in_cards/scanned.html")


@blueprint.post("/card/whose")
@allow(Who.ANYONE)
def whose() -> ResponseReturnValue:
    student = operations.holder(request.form["key"])
    name = rosters.short_names(student.school_class)[student.id]
    return jsonify(message=gettext("Are you %(name)s?", name=name))


@blueprint.post("/card/sign-in")
@allow(Who.ANYONE)
def sign_in() -> ResponseReturnValue:
    token = operations.sign_in(request.form["key"], access.token(Who.STUDENT))
    languages.hand_to(token)
    return access.set_sign_in_cookie(jsonify(go=url_for("student.home")), Who.STUDENT, token)


@blueprint.get("/teacher/classes/<id:class_id>/sign-in-cards.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def print_all(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return _download(school_class, rosters.roster(school_class), "sign-in cards")


@blueprint.get("/teacher/students/<id:student_id>/sign-in-card.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def print_one(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    if student.removed:
        abort(404)
    return _download(student.school_class, [student], f"sign-in card {student.name}")


@blueprint.post("/teacher/classes/<id:class_id>/void-cards")
@allow(Who.TEACHER)
def void_all(class_id: int) -> ResponseReturnValue:
    operations.void(access.own_class(class_id).students)
    flash(gettext("Every card's QR code is void, and everyone is signed out. Print new cards."))
    return done(url_for("classes.secrets", class_id=class_id))


@blueprint.post("/teacher/students/<id:student_id>/void-card")
@allow(Who.TEACHER)
def void_one(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    operations.void([student])
    flash(gettext("The QR code for %(name)s is void. Print a new card.", name=student.name))
    return done(url_for("classes.secrets", class_id=student.class_id))


def _download(school_class: SchoolClass, students: Sequence[Student], title: str) -> Response:
    paper, address = responses.paper(), addresses.give_out(school_class.teacher)
    keys, names = operations.issue(students), rosters.full_names(school_class)
    rows = [
        SecretRow(
            names[student.id],
            tuple((picture, str(PICTURE_NAMES[picture])) for picture in student.secret.split()),
            link=address + url_for(".scanned", _anchor=keys[student.id]),
        )
        for student in rosters.roster(school_class)
        if student.id in keys
    ]
    pdf = secret_cards(
        school_class.name, school_class.code, address, rows, paper, addresses.is_local_only(address)
    )
    return responses.download(pdf, school_class.name, title)
