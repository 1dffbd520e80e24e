"""The atlas: a map with layers, and a card for each state."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from quizapp.core import class_regions
from quizapp.core.access import Who, allow
from quizapp.core.i18n import facts
from quizapp.features.atlas import places
from quizapp.geography import outlines
from quizapp.live import screens
from quizapp.live.open_questions import refuse_while_asked
from quizapp.maps import silhouettes

blueprint = Blueprint("atlas", __name__)


@blueprint.get("/student/atlas")
@allow(Who.STUDENT)
def for_student() -> ResponseReturnValue:
    refuse_while_asked()
    return render_template("atlas/student.html", regions=class_regions.on_the_map())


@blueprint.get("/student/atlas/places.json")
@allow(Who.STUDENT)
def places_for_student() -> ResponseReturnValue:
    refuse_while_asked()
    return screens.as_json(places.everything())


@blueprint.get("/student/atlas/<postal>")
@allow(Who.STUDENT)
def card_for_student(postal: str) -> ResponseReturnValue:
    refuse_while_asked()
    return _card(postal)


@blueprint.get("/teacher/atlas")
@allow(Who.TEACHER)
def for_teacher() -> ResponseReturnValue:
    viewed = class_regions.viewed_class()
    return render_template(
        "atlas/teacher.html",
        regions=class_regions.on_the_map(),
        whose=viewed.name if viewed and viewed.unit_steps else None,
    )


@blueprint.get("/teacher/atlas/places.json")
@allow(Who.TEACHER)
def places_for_teacher() -> ResponseReturnValue:
    return screens.as_json(places.everything())


@blueprint.get("/teacher/atlas/<postal>")
@allow(Who.TEACHER)
def card_for_teacher(postal: str) -> ResponseReturnValue:
    return _card(postal)


def _card(postal: str) -> ResponseReturnValue:
    state = facts.states().get(postal) or abort(404)
    outline = outlines()[postal]
    shape = Markup(silhouettes.svg(outline.polygons, star=outline.capital))
    landmarks = places.landmarks_of(postal)
    html = screens.fragment("atlas/card.html", state=state, shape=shape, landmarks=landmarks)
    pin = {"at": outline.capital, "text": state.capital, "capital": True}
    scene = {"labels": True, "picked": [postal], "pin": pin}
    return screens.reply(screens.Screen(html, scene))
