"""The page of a class's co-teachers and substitutes. Only its owner chooses co-teachers."""

from functools import partial

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from quizapp.core import access, units
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.i18n import facts
from quizapp.core.models import SchoolClass, Teacher
from quizapp.features.accounts import issued_links, staff
from quizapp.features.accounts.forms import InviteForm
from quizapp.features.staffing import operations
from quizapp.features.substitutes import operations as substitutes

blueprint = Blueprint("staffing", __name__, url_prefix="/teacher/classes/<id:class_id>/staff")


@blueprint.get("")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    return _page(access.own_class(class_id), InviteForm())


def _page(school_class: SchoolClass, form: InviteForm) -> ResponseReturnValue:
    sections, colleagues = (
        operations.other_sections(school_class),
        operations.colleagues(school_class),
    )
    return form.page(
        "staffing/show.html",
        school_class=school_class,
        me=access.teacher(),
        co_teachers=operations.co_teachers(school_class),
        invitations=operations.invitations(school_class),
        sections=sections,
        checked=_with_sections(school_class),
        on_offer=[
            one for one in colleagues if not all(map(one.teaches, (school_class, *sections)))
        ],
        administrators=[one.name for one in colleagues if one.is_admin],
        links=substitutes.of_class(school_class),
        today=units.today(school_class),
        form_id=issued_links.new_form_id(),
    )


def _with_sections(school_class: SchoolClass) -> list[SchoolClass]:
    """Return the class, and then its owner's other sections that the form names."""
    named = request.form.getlist("sections")
    others = operations.other_sections(school_class)
    return [school_class, *(other for other in others if str(other.id) in named)]


def _back(class_id: int) -> Response:
    return redirect(url_for(".show", class_id=class_id), 303)


def _names(classes: list[SchoolClass]) -> str:
    return facts.listed([school_class.name for school_class in classes])


@blueprint.post("/co-teachers")
@allow(Who.TEACHER)
def add(class_id: int) -> ResponseReturnValue:
    classes = _with_sections(access.class_of_owner(class_id))
    teacher = operations.add(classes, request.form.get("teacher", type=int))
    flash(f"{teacher.name} now teaches {_names(classes)} with you.")
    return _back(class_id)


@blueprint.post("/invitations")
@allow(Who.TEACHER, admin_only=True)
def invite(class_id: int) -> ResponseReturnValue:
    """Invite a colleague who has no account. Only an administrator may make one."""
    school_class, form = access.class_of_owner(class_id), InviteForm()
    with form.showing_refusals():
        classes = _with_sections(school_class)
        issue = partial(staff.invite, access.teacher(), form.text("name"), classes)
        return issued_links.page(issue, school_class)
    return _page(school_class, form)


@blueprint.post("/invitations/<id:link_id>/withdraw")
@allow(Who.TEACHER)
def uninvite(class_id: int, link_id: int) -> ResponseReturnValue:
    school_class = access.class_of_owner(class_id)
    found = (one for one in operations.invitations(school_class) if one.id == link_id)
    operations.uninvite(school_class, next(found, None) or abort(404))
    flash("That invitation no longer opens this class.")
    return _back(class_id)


@blueprint.post("/co-teachers/<id:teacher_id>/remove")
@allow(Who.TEACHER)
def take_off(class_id: int, teacher_id: int) -> ResponseReturnValue:
    school_class = access.class_of_owner(class_id)
    teacher = db.get_or_404(Teacher, teacher_id)
    owned = school_class.teacher.classes if "everywhere" in request.form else [school_class]
    if shared := [each for each in owned if each in teacher.co_taught]:
        operations.take_off(shared, teacher)
        flash(f"{teacher.name} no longer teaches {_names(shared)}.")
    return _back(class_id)


@blueprint.post("/leave")
@allow(Who.TEACHER)
def leave(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    if school_class.teacher is access.teacher():
        abort(403)
    operations.take_off([school_class], access.teacher())
    flash(f"You no longer teach {school_class.name}. Its lessons and grades stay with the class.")
    return redirect(url_for("classes.home"), 303)
