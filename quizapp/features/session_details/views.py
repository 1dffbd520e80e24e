"""The page that edits a session's name, date and purpose."""

from flask import Blueprint, abort, flash, redirect, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, retakes
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.gradebook import date_range
from quizapp.features.session_details import operations
from quizapp.features.session_details.forms import SessionForm
from quizapp.features.worksheets import operations as worksheets
from quizapp.live.titles import title_of, usual_title

blueprint = Blueprint("session_details", __name__, url_prefix="/teacher")
blueprint.add_app_template_global(worksheets.original_of)

add_messages(
    session_day=N_("That date does not work. Check its year."),
    retake_of_nothing=N_("Choose the test that this is a retake of."),
    retake_of_deleted=N_(
        "That test is not in this class, or it has been deleted. Choose another. Nothing changed."
    ),
    retake_of_itself=N_("A test cannot be a retake of itself. Choose an earlier one."),
    retake_of_later=N_(
        "That one was made after this one. Edit that one instead, and make it the retake."
    ),
    retake_of_other_questions=N_(
        "This asks students only what they missed, so it can join only a test with its questions."
    ),
    retake_is_a_part=N_(
        "This asks students only what they missed, so it cannot be a test by itself. "
        "To leave it out of the grade, make it a review."
    ),
)


@blueprint.route("/sessions/<id:session_id>/details", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(session_id: int) -> ResponseReturnValue:
    session = access.own_session(session_id)
    if session.kind.owned:
        abort(404)
    form = SessionForm(session)
    if form.validate_on_submit():
        with form.showing_refusals():
            operations.edit(session, form.changes())
            flash(gettext("%(lesson)s is saved.", lesson=title_of(session)))
            if not session.kind.graded:
                return redirect(url_for("results.show", session_id=session.id), 303)
            view = date_range.with_sort()
            return redirect(url_for("gradebook.show", class_id=session.class_id, **view), 303)
    return form.page(
        "session_details/edit.html",
        lesson_session=session,
        usual_title=usual_title(session),
        column=retakes.in_column(session),
        days=(operations.FIRST_DAY, operations.LAST_DAY),
    )
