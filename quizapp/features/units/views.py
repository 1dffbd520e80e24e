"""The page on which a unit is planned, and the buttons of This week."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses, formats, sections, units
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.i18n.facts import listed
from quizapp.core.models import SchoolClass, UnitStep
from quizapp.core.unit_plans import PLANS
from quizapp.features.units import activities, forms, operations, schedule, this_week
from quizapp.features.units.activities import Activity
from quizapp.live import sessions, urls

blueprint = Blueprint("units", __name__, url_prefix="/teacher/classes/<id:class_id>/unit")
blueprint.add_app_template_global(this_week.of_class, "this_week")
blueprint.add_app_template_global(this_week.same_test_in)


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.TEACHER)
def edit(class_id: int) -> ResponseReturnValue:
    school_class, form = access.own_class(class_id), Form()
    rows = [forms.Row.of(step) for step in operations.steps_of(school_class)]
    if form.validate_on_submit():
        rows = forms.posted_rows()
        with form.showing_refusals():
            return _save(school_class, [row.read(number) for number, row in enumerate(rows, 1)])
    elif not rows:
        return choose_plan(class_id)
    return _page(form, "units/edit.html", school_class, rows=rows)


@blueprint.route("/plans", methods=["GET", "POST"])
@allow(Who.TEACHER)
def choose_plan(class_id: int) -> ResponseReturnValue:
    """Start a unit from a ready-made plan, or with `edit`, show that plan in the editor first."""
    school_class = access.own_class(class_id)
    today = units.today(school_class)
    form = forms.PlanForm(start=schedule.usual_start(today))
    if form.validate_on_submit():
        with form.showing_refusals():
            steps = schedule.from_plan(PLANS[form.plan.data], form.start.data, today)
            if "edit" not in request.form:
                return _save(school_class, steps)
            return _page(form, "units/edit.html", school_class, rows=map(forms.Row.of, steps))
    return _page(form, "units/plans.html", school_class, plans=PLANS)


def _save(school_class: SchoolClass, steps: list[schedule.Step]) -> ResponseReturnValue:
    classes = sections.with_checked(school_class)
    with _warning_about_substitutes(classes):
        operations.save(classes, steps)
        flash(f"The unit is saved for {', '.join(each.name for each in classes)}.")
    return redirect(url_for("classes.show", class_id=school_class.id), 303)


@contextmanager
def _warning_about_substitutes(classes: Sequence[SchoolClass]) -> Iterator[None]:
    """Warn if a change moves a substitute's day, since their link and printed plan stay put."""
    before = operations.plans_for_substitutes(classes)
    yield
    if moved := {day for day, *_ in before - operations.plans_for_substitutes(classes)}:
        days = listed([formats.day(day) for day in sorted(moved)])
        flash(
            f"A substitute's link still has the old plan for {days}."
            " To change that, open Co-teachers and substitutes, turn it off, and make another."
        )


def _page(form: Form, template: str, school_class: SchoolClass, **more: object) -> tuple[str, int]:
    """Render a form with the other sections, of which those with the same unit start checked."""
    others = sections.others(school_class)
    planned = [other for other in others if other.unit_steps]
    alike = [other for other in planned if operations.have_same_unit(school_class, other)]
    return form.page(
        template,
        school_class=school_class,
        sections=others,
        checked=sections.with_checked(school_class) if form.is_submitted() else alike,
        replaced=[other for other in planned if other not in alike],
        **more,
    )


@blueprint.post("/delete")
@allow(Who.TEACHER)
def delete(class_id: int) -> ResponseReturnValue:
    operations.delete(access.own_class(class_id))
    flash("The unit is deleted. Its tests and grades are kept.")
    return redirect(url_for("classes.show", class_id=class_id), 303)


@blueprint.post("/steps/<id:step_id>/slide")
@allow(Who.TEACHER)
def slide(class_id: int, step_id: int) -> ResponseReturnValue:
    """Put a step's test off by a week. `test_day` is the one that the page showed."""
    school_class, step = _own_step(class_id, step_id)
    test_day = request.form.get("test_day", type=date.fromisoformat) or abort(400)
    classes = sections.with_checked(school_class)
    with _warning_about_substitutes(classes):
        operations.slide(classes, step.name, test_day)
        day = formats.day(step.last_day)
        flash(f"The {step.name} test is now on {day}. Later weeks moved too.")
    return redirect(url_for("classes.show", class_id=class_id), 303)


@blueprint.post("/steps/<id:step_id>/lesson")
@allow(Who.TEACHER)
def start_lesson(class_id: int, step_id: int) -> ResponseReturnValue:
    """Open one of the step's games, or go back to the lesson that is running."""
    school_class, step = _own_step(class_id, step_id)
    activity = request.form["activity"]
    if activity not in activities.GAMES:
        abort(400)
    if session := sessions.live(class_id):
        flash("This lesson is still running. End it before you start another.")
    else:
        session = activities.start_game(school_class, Activity(activity), step.states, step)
    addresses.give_out(school_class.teacher)
    return redirect(urls.teacher_url(session), 303)


@blueprint.post("/steps/<id:step_id>/test")
@allow(Who.TEACHER)
def open_test(class_id: int, step_id: int) -> ResponseReturnValue:
    return redirect(urls.teacher_url(activities.test_for(*_own_step(class_id, step_id))), 303)


@blueprint.post("/pre-test")
@allow(Who.TEACHER)
def open_pre_test(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    if not school_class.unit_steps:
        return redirect(url_for(".edit", class_id=class_id), 303)
    return redirect(urls.teacher_url(activities.pre_test_for(school_class)), 303)


def _own_step(class_id: int, step_id: int) -> tuple[SchoolClass, UnitStep]:
    school_class = access.own_class(class_id)
    return school_class, units.find_step(school_class, step_id) or abort(404)
