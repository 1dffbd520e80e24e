"""The page from which a packet or one of its parts is printed, and the PDF."""

from datetime import date

from flask import Blueprint, abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.packet import operations
from quizapp.features.packet.pdf import PARTS, packet
from quizapp.features.printables import choice
from quizapp.lesson_ui import state_groups
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("packet", __name__, url_prefix="/teacher/classes/<id:class_id>")

add_messages(bad_test_day=N_("That test date is not a date. Choose it again, or leave it empty."))


@blueprint.get("/packet")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    try:
        return _page(school_class, _key())
    except Refusal as refusal:
        return _refused(school_class, refusal)


@blueprint.get("/packet.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages(when=lambda args: bool(args.get("part")))
def pdf(class_id: int) -> ResponseReturnValue:
    """Print the whole packet, or one `part`. With no `step` or `states`, it is this week's."""
    school_class = access.own_class(class_id)
    part, sides = request.args.get("part") or None, request.args.get("sides", "2")
    if part not in (None, *PARTS) or sides not in ("1", "2"):
        abort(400)
    try:
        topic = operations.topic(school_class, _key(), _test_day())
    except Refusal as refusal:
        return _refused(school_class, refusal)
    readers = operations.readers(school_class)
    content = packet(topic, readers, responses.paper(), part=part, two_sided=sides == "2")
    return responses.download(content, topic.name(), part or "packet")


def _page(school_class: SchoolClass, key: str | None) -> str:
    chosen, groups = operations.group(school_class, key), choice.on_offer(school_class)
    return render_template(
        "packet/show.html",
        school_class=school_class,
        groups=groups if chosen in groups else [*groups, chosen],
        chosen=chosen,
        this_week=state_groups.this_week(school_class),
        children=operations.readers(school_class).children,
    )


def _refused(school_class: SchoolClass, refusal: Refusal) -> ResponseReturnValue:
    flash(word(refusal), "problem")
    key = _key()
    return _page(school_class, key if key and choice.find(key, school_class) else None), 400


def _key() -> str | None:
    args = request.args
    return f"step-{args['step']}" if "step" in args else args.get("states")


def _test_day() -> date | None:
    typed = request.args.get("test_day", "").strip()
    try:
        return date.fromisoformat(typed) if typed else None
    except ValueError:
        raise Refusal("bad_test_day") from None
