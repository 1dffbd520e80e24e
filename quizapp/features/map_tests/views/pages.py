"""Map tests: the class's list, the form that makes one, and each test's page."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, audiences, sections, units
from quizapp.core.access import Who, allow
from quizapp.core.database import write_transaction
from quizapp.core.i18n.refusals import word
from quizapp.core.models import ClassSession
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_tests import operations, printing, wording
from quizapp.features.map_tests.forms import SPELLINGS, MapTestForm, OptionsForm
from quizapp.lessons.interface import Refusal
from quizapp.lessons.map_test.sheet import LESSON_KEY
from quizapp.live.details_form import DetailsForm
from quizapp.live.self_paced.terms import sheet_of

blueprint = Blueprint("map_tests", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/tests")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    tests = sorted(operations.of_class(school_class), key=lambda test: test.day, reverse=True)
    return render_template(
        "map_tests/list.html",
        school_class=school_class,
        tests=[(test, operations.is_open(test), *operations.graded(test)) for test in tests],
    )


@blueprint.route("/classes/<id:class_id>/tests/new", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form = MapTestForm(school_class)
    if school_class.archived and not form.is_submitted():
        flash(word(Refusal("class_archived")), "problem")
        return redirect(url_for(".of_class", class_id=class_id), 303)
    details = DetailsForm(school_class, LESSON_KEY, purpose=Purpose.TEST)
    if details.validate_with(form):
        with form.showing_refusals():
            postals, options = form.postals, form.options()
            made = details.make_each(
                postals, lambda each, its: operations.make(each, postals, options, its)
            )
            return _back_to(made)
    return form.page("map_tests/new.html", school_class=school_class, details=details)


@blueprint.route("/tests/<id:session_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    """Show the test's page. A POST changes its options."""
    test = access.own_session(session_id, MAP_TEST)
    form = OptionsForm(obj=sheet_of(test).options)
    if form.validate_on_submit():
        with form.showing_refusals():
            with write_transaction():
                checked = sections.with_checked(test.school_class)[1:]
                for each in (test, *operations.unbegun_twins(test, checked)):
                    operations.change_options(each, form.options())
            flash(gettext("The options are saved. If you had printed the test, print it again."))
            return _back_to(test)
    twins = operations.unbegun_twins(test, sections.others(test.school_class))
    return form.page(
        "map_tests/show.html",
        sections=[twin.school_class for twin in twins],
        alike=[t.school_class for t in twins if sheet_of(t).options == sheet_of(test).options],
        test=test,
        school_class=test.school_class,
        sheet=sheet_of(test),
        column_names=wording.COLUMNS,
        spellings=SPELLINGS,
        roster=audiences.roster(test),
        printing=printing.status(test),
        graded=operations.graded(test),
        is_open=operations.is_open(test),
        is_early=operations.is_untouched(test) and test.day > units.today(test.school_class),
        can_change=not (operations.is_begun(test) or test.school_class.archived),
        shares_items=operations.shares_items(test),
        can_discard=operations.can_discard(test),
    )


@blueprint.post("/tests/<id:session_id>/open")
@allow(Who.TEACHER)
def open_test(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    operations.open_on_devices(test)
    return _back_to(test)


@blueprint.post("/tests/<id:session_id>/close")
@allow(Who.TEACHER)
def close_test(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    operations.close(test)
    flash(gettext("The test is closed to devices."))
    return _back_to(test)


@blueprint.post("/tests/<id:session_id>/delete")
@allow(Who.TEACHER)
def delete(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    class_id = test.class_id
    operations.discard(test)
    flash(gettext("The test is deleted."))
    return redirect(url_for(".of_class", class_id=class_id), 303)


def _back_to(test: ClassSession) -> ResponseReturnValue:
    return redirect(url_for(".show", session_id=test.id), 303)
