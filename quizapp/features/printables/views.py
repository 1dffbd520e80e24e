"""A class's page of things to print, with the maps, state cards and tally sheet on it."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses, class_regions, rosters, units
from quizapp.core.access import Who, allow
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.core.units import StateGroup
from quizapp.features.printables import choice, pdf
from quizapp.lesson_ui import state_groups

blueprint = Blueprint("printables", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/printables")
@allow(Who.TEACHER)
def index(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "printables/index.html",
        school_class=school_class,
        groups=choice.on_offer(school_class),
        this_week=state_groups.this_week(school_class),
        roster=rosters.roster(school_class),
        addresses=addresses.for_teacher(school_class.teacher),
    )


@blueprint.get("/printables/map.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def outline_map() -> ResponseReturnValue:
    region, kind = _region(), _query_choice("kind", *pdf.MAP_KINDS)
    content = pdf.outline_map(kind, choice.title(region), region.states, responses.paper())
    return responses.download(content, _file_name(region), kind, "map")


@blueprint.get("/printables/state-cards.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
def cards() -> ResponseReturnValue:
    region, regions = _region(), units.regions(class_regions.viewed_class())
    content = pdf.state_cards(choice.title(region), region.states, regions, responses.paper())
    return responses.download(content, _file_name(region), "state cards")


@blueprint.get("/classes/<id:class_id>/tally.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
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


def _region() -> StateGroup:
    key = request.args.get("region", choice.ALL)
    return choice.find(key, class_regions.viewed_class()) or abort(400)


def _file_name(region: StateGroup) -> str:
    return "us" if region.key == choice.ALL else region.name
