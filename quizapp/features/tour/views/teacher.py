"""A teacher picks a tour, and gives it on the projector."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, class_regions, return_to
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import word
from quizapp.features.tour import choice, deck, thumbnails
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("teach", __name__, url_prefix="/teacher/teach")


@blueprint.get("")
@allow(Who.TEACHER)
def pick() -> str:
    viewed = class_regions.viewed_class()
    return render_template(
        "tour/teacher_pick.html",
        choices=choice.on_offer(access.teacher().state_sets, viewed),
        paths=thumbnails.paths(),
        school_class=viewed if viewed and viewed.unit_steps else return_to.came_from(),
    )


@blueprint.get("/tour")
@allow(Who.TEACHER)
def show() -> ResponseReturnValue:
    teacher, came_from = access.teacher(), return_to.came_from()
    try:
        chosen = choice.from_query(request.args, teacher.state_sets, class_regions.viewed_class())
    except Refusal as refusal:
        flash(word(refusal), "problem")
        return pick(), 400
    return render_template(
        "tour/teacher.html",
        deck=deck.build(chosen, alone=False),
        postals=chosen.postals,
        came_from=came_from,
        classes=[one for one in teacher.taught if not one.archived],
    )
