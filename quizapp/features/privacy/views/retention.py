"""The Privacy page: how long results are kept, and the review of those that are older."""

from flask import Blueprint, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from sqlalchemy.exc import NoResultFound
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug.exceptions import NotFound

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.privacy import cleaning, notices, retention
from quizapp.features.privacy.forms import RetentionForm

blueprint = Blueprint("privacy", __name__, url_prefix="/teacher/privacy")

add_messages(
    old_results_changed=N_("The list has changed, so nothing was deleted. Check it again."),
    old_results_in_use=N_(
        "Some of these results were just used, so their class's are kept. Check the list again."
    ),
)


@blueprint.app_template_global()
def months_overdue() -> int | None:
    """Return the teacher's setting, if it is time to ask about older results."""
    teacher = access.teacher()
    return teacher.keep_months if retention.should_ask(teacher) else None


@blueprint.app_errorhandler(NoResultFound)
@blueprint.app_errorhandler(ObjectDeletedError)
def deleted_meanwhile(_error: Exception) -> ResponseReturnValue:
    """Answer 404 if a request's student, class or match was deleted while it waited to write."""
    return current_app.handle_http_exception(NotFound())


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def settings() -> ResponseReturnValue:
    teacher = access.teacher()
    form = RetentionForm(obj=teacher)
    if form.validate_on_submit():
        retention.keep_for(teacher, form.keep_months.data)
        flash(gettext("The setting is saved."))
        return redirect(url_for(".settings"), 303)
    return form.page(
        "privacy/settings.html",
        teacher=teacher,
        overdue=retention.any_overdue(teacher),
        put_off=retention.is_put_off(teacher),
        scrub_owed=cleaning.is_owed(),
        scrub_failed=cleaning.has_failed(),
    )


@blueprint.get("/old")
@allow(Who.TEACHER)
def review() -> ResponseReturnValue:
    return render_template("privacy/review.html", overdue=retention.overdue(access.teacher()))


@blueprint.post("/old/delete")
@allow(Who.TEACHER)
def delete_old() -> ResponseReturnValue:
    scrubbed = retention.delete_overdue(access.teacher(), request.form["listed"])
    message = gettext("The old results are deleted.")
    return notices.redirect_with_notice(scrubbed, message, url_for("classes.home"))


@blueprint.post("/old/later")
@allow(Who.TEACHER)
def ask_later() -> ResponseReturnValue:
    retention.ask_later(access.teacher())
    days = retention.LATER_DAYS
    flash(gettext("Nothing was deleted. You will be asked again in %(days)s days.", days=days))
    return done(url_for("classes.home"), stay="leave" not in request.form)


@blueprint.post("/clean")
@allow(Who.TEACHER)
def clean() -> ResponseReturnValue:
    if cleaning.clean_soon():
        flash(gettext("The database file holds no trace of what was deleted."))
    else:
        flash(gettext("The database file will be cleaned as soon as nobody is using the app."))
    return redirect(url_for(".settings"), 303)
