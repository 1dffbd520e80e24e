"""A class's data: archiving the class, bringing it back and deleting it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, rosters
from quizapp.core.access import Who, allow
from quizapp.core.errors import done, wants_json
from quizapp.core.i18n.refusals import N_, add_messages, word
from quizapp.features.privacy import notices, operations, record_counts
from quizapp.features.privacy.forms import DeleteClassForm
from quizapp.lessons.interface import Refusal

blueprint = Blueprint("class_data", __name__, url_prefix="/teacher/classes/<id:class_id>")

add_messages(
    archive_while_running=N_("This class has a lesson running. End it, then archive."),
    class_archived=N_("This class is archived. Bring it back first."),
    class_closed=N_("This class is closed. Ask your teacher what to do next."),
    class_name_differs=N_("That is not this class's name, so nothing was deleted."),
)

_CLOSED_WHEN_ARCHIVED = {
    "class_lists.for_class",
    "classes.add_students",
    "classes.secrets",
    "classes.take_requests",
    "sign_in_cards.print_all",
    "sign_in_cards.print_one",
}


@blueprint.before_app_request
def refuse_joining_archived_class() -> ResponseReturnValue | None:
    """Turn away a student who has an archived class's code, before any name is shown."""
    code = (request.view_args or {}).get("code") if request.blueprint == "join" else None
    found = rosters.find_by_code(code) if code else None
    if found is None or not found.archived:
        return None
    if request.endpoint == "join.waiting_view":  # Page script leaves when it is refused.
        raise Refusal("class_closed")
    flash(word(Refusal("class_closed")), "problem")
    return redirect(url_for("join.code"), 303)


@blueprint.before_app_request
def refuse_adding_to_archived_class() -> ResponseReturnValue | None:
    """Turn the teacher back from the pages that would bring students into an archived class."""
    if request.endpoint not in _CLOSED_WHEN_ARCHIVED:
        return None
    ids = request.view_args or {}
    found = access.own_class(ids.get("class_id") or access.own_student(ids["student_id"]).class_id)
    if not found.archived:
        return None
    if wants_json():
        raise Refusal("class_archived")
    flash(word(Refusal("class_archived")), "problem")
    return redirect(url_for("classes.show", class_id=found.id), 303)


@blueprint.get("/data")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "privacy/class.html",
        school_class=school_class,
        roster=rosters.roster(school_class),
        names=rosters.full_names(school_class),
    )


@blueprint.post("/archive")
@allow(Who.TEACHER)
def archive(class_id: int) -> ResponseReturnValue:
    operations.archive(access.class_of_owner(class_id))
    flash(gettext("The class is archived. Its records are kept."))
    return done(url_for("classes.home"), stay=False)


@blueprint.post("/bring-back")
@allow(Who.TEACHER)
def unarchive(class_id: int) -> ResponseReturnValue:
    operations.unarchive(access.class_of_owner(class_id))
    flash(gettext("The class is back. Its students can sign in again."))
    return done(url_for("classes.home"))


@blueprint.route("/delete", methods=["GET", "POST"])
@allow(Who.TEACHER)
def delete(class_id: int) -> ResponseReturnValue:
    school_class, form = access.class_of_owner(class_id), DeleteClassForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            scrubbed = operations.delete_class(school_class, form.text("name"))
            message = gettext("The class is deleted, with everything in it.")
            return notices.redirect_with_notice(scrubbed, message, url_for("classes.home"))
    counts = record_counts.of_class(school_class)
    return form.page("privacy/delete_class.html", school_class=school_class, counts=counts)
