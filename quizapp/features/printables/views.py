"""A class's page of things to print, with the maps, state cards and tally sheet on it."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses, rosters
from quizapp.core.access import Who, allow
from quizapp.core.pdf import responses
from quizapp.features.printables import pdf
from quizapp.geography import Region

blueprint = Blueprint("printables", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/printables")
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "printables/index.html",
        school_class=school_class,
        roster=rosters.roster(school_class),
        addresses=addresses.for_teacher(school_class.teacher),
    )


@blueprint.get("/printables/map.pdf")
@allow(Who.TEACHER)
def outline_map() -> ResponseReturnValue:
    region, kind = _region(), _query_choice("kind", *pdf.MAP_KINDS)
    content = pdf.outline_map(kind, region, responses.paper())
    return responses.download(content, region or "us", kind, "map")


@blueprint.get("/printables/state-cards.pdf")
@allow(Who.TEACHER)
def cards() -> ResponseReturnValue:
    region = _region()
    content = pdf.state_cards(region, responses.paper())
    return responses.download(content, region or "us", "state cards")


@blueprint.get("/classes/<id:class_id>/tally.pdf")
@allow(Who.TEACHER)
def tally(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    if _query_choice("names", "yes", "no") == "no":
        return responses.download(pdf.tally_sheet("", [], responses.paper()), "tally sheet")
    names = rosters.full_names(school_class)
    listed = [names[student.id] for student in rosters.roster(school_class)]
    content = pdf.tally_sheet(school_class.name, listed, responses.paper())
    return responses.download(content, school_class.name, "tally sheet")


def _query_choice(name: str, default: str, *others: str) -> str:
    value = request.args.get(name, default)
    return value if value in (default, *others) else abort(400)


def _region() -> Region | None:
    value = _query_choice("region", "all", *Region)
    return None if value == "all" else Region(value)
