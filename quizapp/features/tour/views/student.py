"""A student picks a tour, and takes it alone."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import word
from quizapp.features.tour import choice, deck, thumbnails
from quizapp.lessons.interface import Refusal
from quizapp.live.open_questions import refuse_while_asked

blueprint = Blueprint("tour", __name__, url_prefix="/student/tours")


@blueprint.get("")
@allow(Who.STUDENT)
def pick() -> str:
    """Offer no saved set: its name is the teacher's own note, and may name a child."""
    refuse_while_asked()
    choices = choice.on_offer(school_class=access.student().school_class)
    return render_template("tour/student_pick.html", choices=choices, paths=thumbnails.paths())


@blueprint.get("/tour")
@allow(Who.STUDENT)
def show() -> ResponseReturnValue:
    refuse_while_asked()
    try:
        chosen = choice.from_query(request.args, school_class=access.student().school_class)
    except Refusal as refusal:
        flash(word(refusal), "problem")
        return pick(), 400
    return render_template("tour/student.html", deck=deck.build(chosen, alone=True))
