"""The teacher plans for a substitute, and hands over the link and the printed plan."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses, sign_ins, substitute_links, units
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass, SubstituteLink
from quizapp.core.pdf import responses
from quizapp.core.printing.queue import few_pages
from quizapp.features.accounts import issued_links
from quizapp.features.substitutes import operations, pdf, planning, wording
from quizapp.features.substitutes.forms import PlanForm

blueprint = Blueprint("substitutes", __name__, url_prefix="/teacher")
_TEMPLATE_GLOBALS = {"directions": wording.DIRECTIONS}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(_TEMPLATE_GLOBALS))


@blueprint.route("/classes/<id:class_id>/substitute", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form = PlanForm(school_class)

    def issue() -> str:
        plans = planning.lessons(form.classes(), form.chosen(), form.group())
        return operations.issue(access.teacher(), plans, form.text("note"))

    if form.validate_on_submit():
        with form.showing_refusals():
            return _to_page_of(issued_links.issue_once(issue), school_class)
    return form.page(
        "substitutes/new.html",
        school_class=school_class,
        today=units.today(school_class),
        covered={each.day for link in operations.of_class(school_class) for each in link.lessons},
        max_days=operations.MAX_DAYS,
        max_note=operations.MAX_NOTE_LENGTH,
        form_id=issued_links.new_form_id(),
    )


def _to_page_of(token: str, school_class: SchoolClass) -> ResponseReturnValue:
    addresses.give_out(school_class.teacher)
    for link in substitute_links.with_hash(sign_ins.hashed(token)):
        if link.school_class is school_class:
            return redirect(url_for(".show", sub_link_id=link.id), 303)
    return _gone(school_class)


def _gone(school_class: SchoolClass) -> ResponseReturnValue:
    flash("That link no longer works. Any lesson that the substitute ran is kept.")
    return redirect(url_for("staffing.show", class_id=school_class.id), 303)


@blueprint.get("/substitutes/<id:sub_link_id>")
@allow(Who.TEACHER)
def show(sub_link_id: int) -> ResponseReturnValue:
    """Show a link's plan, and in the browser that made it, the link itself."""
    link = _own_link(sub_link_id)
    where, path = addresses.for_teacher(link.school_class.teacher), _path_of(link)
    return render_template(
        "substitutes/show.html",
        school_class=link.school_class,
        link=link,
        links=operations.in_reach(link, access.teacher()),
        is_over=link.lessons[-1].day < units.today(link.school_class),
        addresses=where,
        url=path and where.current + path,
        mailto=wording.mailto,
        form_id=issued_links.new_form_id(),
    )


@blueprint.get("/substitutes/<id:sub_link_id>/plan.pdf")
@allow(Who.TEACHER)
@in_lane(Lane.PRINTING)
@few_pages()
def plan(sub_link_id: int) -> ResponseReturnValue:
    link = _own_link(sub_link_id)
    if (path := _path_of(link)) is None:
        return redirect(url_for(".show", sub_link_id=link.id), 303)
    origin = addresses.for_teacher(link.school_class.teacher).current
    links = operations.in_reach(link, access.teacher())
    printed = pdf.sub_plan(links, origin, path, responses.paper())
    return responses.download(printed, "sub plan", str(link.lessons[0].day))


@blueprint.post("/substitutes/<id:sub_link_id>/replace")
@allow(Who.TEACHER)
def replace(sub_link_id: int) -> ResponseReturnValue:
    link = _own_link(sub_link_id)
    token = issued_links.issue_once(lambda: operations.replace(link, access.teacher()))
    return _to_page_of(token, link.school_class)


@blueprint.post("/substitutes/<id:sub_link_id>/revoke")
@allow(Who.TEACHER)
def revoke(sub_link_id: int) -> ResponseReturnValue:
    link = _own_link(sub_link_id)
    school_class = link.school_class
    operations.revoke(link, access.teacher())
    return _gone(school_class)


def _own_link(link_id: int) -> SubstituteLink:
    link = db.get_or_404(SubstituteLink, link_id)
    access.own_class(link.class_id)
    return link


def _path_of(link: SubstituteLink) -> str | None:
    token = issued_links.token_of(link.token_hash)
    return token and url_for("substitute_entry.enter", token=token)
