"""The administrator's Teachers page. It names no class and no student."""

from functools import partial

from flask import Blueprint, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.database import db
from quizapp.core.errors import done
from quizapp.core.forms import switched_on
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import Teacher, TeacherLink
from quizapp.features.accounts import handover, issued_links, staff
from quizapp.features.accounts.forms import InviteForm, RemoveForm

blueprint = Blueprint("staff", __name__, url_prefix="/teacher/school")

add_messages(
    last_admin=N_("The school needs an administrator. Make another teacher one first."),
    needs_new_owner=N_("Choose the teacher who takes over."),
)


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER, admin_only=True)
def show() -> ResponseReturnValue:
    form = InviteForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            return issued_links.page(partial(staff.invite, access.teacher(), form.text("name")))
    return form.page(
        "accounts/teachers.html",
        me=access.teacher(),
        class_counts=staff.class_counts(),
        links=staff.open_links(),
        days=staff.INVITATION_DAYS,
        new_form_id=issued_links.new_form_id,
    )


@blueprint.post("/teachers/<id:teacher_id>/reset")
@allow(Who.TEACHER, admin_only=True)
def offer_reset(teacher_id: int) -> ResponseReturnValue:
    teacher = db.get_or_404(Teacher, teacher_id)
    return issued_links.page(partial(staff.offer_reset, access.teacher(), teacher))


@blueprint.post("/links/<id:link_id>/withdraw")
@allow(Who.TEACHER, admin_only=True)
def withdraw(link_id: int) -> ResponseReturnValue:
    staff.withdraw(db.get_or_404(TeacherLink, link_id))
    flash(gettext("That link no longer works."))
    return done(url_for(".show"), stay=False)


@blueprint.post("/teachers/<id:teacher_id>/administrator")
@allow(Who.TEACHER, admin_only=True)
def set_admin(teacher_id: int) -> ResponseReturnValue:
    staff.set_admin(access.teacher(), db.get_or_404(Teacher, teacher_id), switched_on())
    return done(url_for(".show" if access.teacher().is_admin else "classes.home"), stay=False)


@blueprint.route("/teachers/<id:teacher_id>/remove", methods=["GET", "POST"])
@allow(Who.TEACHER, admin_only=True)
def remove(teacher_id: int) -> ResponseReturnValue:
    leaving = db.get_or_404(Teacher, teacher_id)
    others = {str(other.id): other for other in staff.class_counts() if other is not leaving}
    form = RemoveForm()
    form.heir.choices = [(key, other.name) for key, other in others.items()]
    if form.validate_on_submit():
        with form.showing_refusals():
            admin, owner = access.teacher(), others.get(form.heir.data)
            staff.remove(admin, leaving, owner)
            if owner is None:
                flash(gettext("The teacher is removed."))
            else:
                flash(gettext("The teacher is removed. %(name)s has taken over.", name=owner.name))
            return redirect(url_for("account.sign_in" if admin is leaving else ".show"), 303)
    return form.page("accounts/remove.html", name=leaving.name, has=handover.belongings(leaving))
