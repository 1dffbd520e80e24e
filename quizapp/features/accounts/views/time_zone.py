"""Choosing the school's time zone."""

from flask import Blueprint, flash, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, clock, return_to, school_time
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.i18n.refusals import N_
from quizapp.core.models import Teacher
from quizapp.features.accounts import operations

blueprint = Blueprint("time_zone", __name__, url_prefix="/teacher/time-zone")

_US_ZONES = {
    "America/New_York": N_("Eastern"),
    "America/Chicago": N_("Central"),
    "America/Denver": N_("Mountain"),
    "America/Phoenix": N_("Arizona"),
    "America/Los_Angeles": N_("Pacific"),
    "America/Anchorage": N_("Alaska"),
    "Pacific/Honolulu": N_("Hawaii"),
}


@blueprint.app_template_global()
def zone_name(teacher: Teacher | None = None) -> str:
    """Return the name of a teacher's time zone. With none, it is that of the page's class."""
    name = (
        teacher or (g.school_class.teacher if "school_class" in g else access.teacher())
    ).time_zone
    if name in _US_ZONES:
        return str(gettext(_US_ZONES[name]))
    return name.replace("_", " ") or _server_zone()


def _server_zone() -> str:
    return school_time.local(clock.now(), None).strftime("%Z")


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def choose() -> ResponseReturnValue:
    form, school_class = Form(), return_to.came_from()
    if form.validate_on_submit():
        with form.showing_refusals():
            operations.choose_zone(access.teacher(), request.form.get("zone", "?"))
            flash(gettext("The time zone is saved."))
            return redirect(url_for(".choose", class_id=school_class and school_class.id), 303)
    return form.page(
        "accounts/time_zone.html",
        school_class=school_class,
        chosen=access.teacher().time_zone,
        servers=_server_zone(),
        us_zones=_US_ZONES,
        others=[name for name in operations.zone_names() if name not in _US_ZONES],
        now=clock.now(),
    )
