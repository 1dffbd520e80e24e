"""Map tests: the class's list, the form that makes one, and each test's page."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access
from quizapp.core.access import Who, allow
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_tests import operations
from quizapp.features.map_tests.forms import MapTestForm
from quizapp.lessons.map_test.sheet import LESSON_KEY
from quizapp.live.details_form import DetailsForm
from quizapp.live.self_paced.terms import sheet_of

blueprint = Blueprint("map_tests", __name__, url_prefix="/teacher")


@blueprint.get("/classes/<id:class_id>/tests")
@allow(Who.TEACHER)
def of_class(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    tests = operations.of_class(school_class)
    return render_template("map_tests/list.html", school_class=school_class, tests=tests)


@blueprint.route("/classes/<id:class_id>/tests/new", methods=["GET", "POST"])
@allow(Who.TEACHER)
def new(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form = MapTestForm(school_class)
    details = DetailsForm(school_class, LESSON_KEY, purpose=Purpose.TEST)
    if details.validate_with(form):
        with form.showing_refusals():
            postals, options = form.postals, form.options()
            made = details.make_each(
                postals, lambda each, its: operations.make(each, postals, options, its)
            )
            return redirect(url_for(".show", session_id=made.id), 303)
    return form.page("map_tests/new.html", school_class=school_class, details=details)


@blueprint.get("/tests/<id:session_id>")
@allow(Who.TEACHER)
def show(session_id: int) -> ResponseReturnValue:
    test = access.own_session(session_id, MAP_TEST)
    return render_template(
        "map_tests/show.html", test=test, school_class=test.school_class, sheet=sheet_of(test)
    )
