"""The page that makes a retake or make-up."""

from flask import Blueprint, flash, redirect
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, retakes, rosters
from quizapp.core.access import Who, allow
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.features.retakes import operations
from quizapp.features.retakes.forms import RetakeForm
from quizapp.live import urls
from quizapp.live.titles import title_of

blueprint = Blueprint("retakes", __name__, url_prefix="/teacher")

add_messages(
    retake_of_game=N_("A game cannot have a retake, or be one."),
    retake_too_soon=N_("End the quiz first. Then it can be retaken."),
    retake_day=N_("Pick today, or a day in the next year."),
    retake_for_nobody=N_("Check at least one student."),
    retake_student_gone=N_("One of those students has left the class. Check the list again."),
    retake_nothing_missed=N_(
        "There is nothing missed to ask %(names)s. Uncheck them, or give the whole test."
    ),
)


@blueprint.route("/sessions/<id:session_id>/retake", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(session_id: int) -> ResponseReturnValue:
    test = operations.retakable(access.own_session(session_id))
    candidates = operations.candidates(test)
    form = RetakeForm(test, candidates)
    if form.validate_on_submit():
        with form.showing_refusals():
            made = operations.make(test, form.students.data, form.options())
            flash(gettext("Its grades will join the column of %(test)s.", test=title_of(test)))
            return redirect(urls.teacher_url(made), 303)
    return form.page(
        "retakes/new.html",
        test=test,
        candidates=candidates,
        names=rosters.full_names(test.school_class),
        earlier=retakes.of_test(test),
        copy=operations.loose_copy(test),
        low_percent=operations.low_percent(test),
    )
