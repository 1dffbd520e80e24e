"""The teacher's pages for a class, its requests to join, and each of its students."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses, rosters, sign_ins
from quizapp.core.access import Who, allow
from quizapp.core.errors import done
from quizapp.core.forms import NameForm, switched_on
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.names import Name
from quizapp.core.table_reader import MAX_MEGABYTES
from quizapp.core.uploads import max_upload_size
from quizapp.features.classes import operations
from quizapp.features.classes.forms import StudentForm
from quizapp.features.joining import operations as joining
from quizapp.features.results import operations as results
from quizapp.features.roster_import import operations as roster_import
from quizapp.features.roster_import.forms import ClassForm, ListForm
from quizapp.features.roster_import.preview import Preview, announce
from quizapp.lessons.interface import Refusal
from quizapp.live import join_context, screens, sessions

blueprint = Blueprint("classes", __name__, url_prefix="/teacher")
blueprint.add_app_template_global(join_context.join_requests)

add_messages(name_in_class=N_("This class already has %(name)s. Say whether it is the same child."))


@blueprint.get("/")
@allow(Who.TEACHER)
def home() -> ResponseReturnValue:
    classes = access.teacher().taught
    if not classes:
        return redirect(url_for(".new"))
    rows = [(found, len(rosters.roster(found)), sessions.live(found.id)) for found in classes]
    return render_template("classes/home.html", rows=rows)


@blueprint.route("/classes/new", methods=["GET", "POST"])
@allow(Who.TEACHER)
@max_upload_size(MAX_MEGABYTES)
def new() -> ResponseReturnValue:
    form = ClassForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            preview = Preview.of_list(form, None)
            if preview.needs_a_look():
                return preview.page(form)
            made = roster_import.create_class(
                access.teacher(), form.text("name"), preview.reading.entries
            )
            return redirect(url_for(".show", class_id=made.id), 303)
    return form.page("classes/new_class.html")


@blueprint.get("/classes/<id:class_id>")
@allow(Who.TEACHER)
def show(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    return render_template(
        "classes/class.html",
        school_class=school_class,
        live=sessions.live(class_id),
        shelved=[session for session in sessions.history(school_class) if session.shelved],
        past=results.of_class(school_class),
    )


@blueprint.get("/classes/<id:class_id>/view")
@allow(Who.TEACHER)
def view(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    html = screens.fragment(
        "classes/class_live.html",
        roster=rosters.roster(school_class),
        names=rosters.full_names(school_class),
        live=sessions.live(class_id),
        **join_context.context(school_class),
    )
    return screens.reply(screens.Screen(html))


@blueprint.route("/classes/<id:class_id>/students", methods=["GET", "POST"])
@allow(Who.TEACHER)
@max_upload_size(MAX_MEGABYTES)
def add_students(class_id: int) -> ResponseReturnValue:
    school_class, form = access.own_class(class_id), ListForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            preview = Preview.of_list(form, school_class)
            if not preview.table.rows:
                raise Refusal("no_names")
            if preview.needs_a_look():
                return preview.page(form)
            announce(roster_import.add_students(school_class, preview.entries()))
            return redirect(url_for(".show", class_id=class_id), 303)
    return form.page("classes/add_students.html", school_class=school_class)


@blueprint.route("/classes/<id:class_id>/name", methods=["GET", "POST"])
@allow(Who.TEACHER)
def rename(class_id: int) -> ResponseReturnValue:
    school_class = access.own_class(class_id)
    form = NameForm(obj=school_class)
    if form.validate_on_submit():
        with form.showing_refusals():
            operations.rename_class(school_class, form.text("name"))
            return redirect(url_for(".show", class_id=class_id), 303)
    return form.page("classes/rename_class.html", school_class=school_class)


@blueprint.get("/classes/<id:class_id>/secrets")
@allow(Who.TEACHER)
def secrets(class_id: int) -> ResponseReturnValue:
    """List the picture secrets, away from the class page, which is often on the projector."""
    school_class = access.own_class(class_id)
    return render_template(
        "classes/secrets.html",
        school_class=school_class,
        roster=rosters.roster(school_class),
        names=rosters.full_names(school_class),
        addresses=addresses.for_teacher(school_class.teacher),
    )


@blueprint.post("/classes/<id:class_id>/unlock")
@allow(Who.TEACHER, or_substitute=True)
def unlock_all(class_id: int) -> ResponseReturnValue:
    operations.unlock_all(access.own_class(class_id))
    return done(url_for(".show", class_id=class_id))


@blueprint.post("/classes/<id:class_id>/games/<any(solo_games, standings):switch>")
@allow(Who.TEACHER)
def switch_games(class_id: int, switch: str) -> ResponseReturnValue:
    change = operations.switch_standings if switch == "standings" else operations.switch_solo_games
    change(access.own_class(class_id), switched_on())
    return done(url_for(".show", class_id=class_id))


@blueprint.post("/classes/<id:class_id>/requests")
@allow(Who.TEACHER)
def take_requests(class_id: int) -> ResponseReturnValue:
    joining.take_requests(access.own_class(class_id), switched_on())
    return done(url_for(".show", class_id=class_id))


@blueprint.post("/classes/<id:class_id>/requests/<id:request_id>/admit")
@allow(Who.TEACHER)
def admit(class_id: int, request_id: int) -> ResponseReturnValue:
    """Admit a new student under `name`, or let the device in as the one with `student_id`."""
    school_class, form = access.own_class(class_id), request.form
    if "student_id" in form:
        joining.admit_as(school_class, request_id, form.get("student_id", type=int) or abort(400))
    else:
        joining.admit(school_class, request_id, form["name"], as_new=form.get("new") == "yes")
    return done(url_for(".show", class_id=class_id))


@blueprint.post("/classes/<id:class_id>/requests/<id:request_id>/decline")
@allow(Who.TEACHER)
def decline(class_id: int, request_id: int) -> ResponseReturnValue:
    joining.decline(access.own_class(class_id), request_id)
    return done(url_for(".show", class_id=class_id))


@blueprint.post("/address")
@allow(Who.TEACHER)
def choose_address() -> ResponseReturnValue:
    addresses.choose(access.teacher(), request.form["address"])
    return done(url_for(".home"))


@blueprint.route("/students/<id:student_id>", methods=["GET", "POST"])
@allow(Who.TEACHER)
def show_student(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    form = StudentForm(obj=student)
    if form.validate_on_submit():
        with form.showing_refusals():
            name = Name(form.text("first_name"), form.text("surname"))
            operations.rename_student(student, name, form.text("number"))
            flash(gettext("The name and number are saved."))
            return redirect(url_for(".show_student", student_id=student_id), 303)
    return form.page(
        "classes/student.html",
        student=student,
        namesakes=operations.namesakes(student),
        locked=sign_ins.is_locked(student),
        past=results.of_student(student, for_teacher=True),
    )


@blueprint.post("/students/<id:student_id>/unlock")
@allow(Who.TEACHER)
def unlock_student(student_id: int) -> ResponseReturnValue:
    sign_ins.unlock(access.own_student(student_id))
    return done(url_for(".show_student", student_id=student_id))


@blueprint.post("/students/<id:student_id>/reset")
@allow(Who.TEACHER)
def reset_secret(student_id: int) -> ResponseReturnValue:
    operations.reset_secret(access.own_student(student_id))
    flash(gettext("Here are the new pictures. The old ones no longer work."))
    return done(url_for(".show_student", student_id=student_id))


@blueprint.post("/students/<id:student_id>/remove")
@allow(Who.TEACHER)
def remove_student(student_id: int) -> ResponseReturnValue:
    student = access.own_student(student_id)
    operations.remove_student(student)
    flash(gettext("%(name)s is removed. Their grades are kept.", name=student.name))
    return redirect(url_for(".show", class_id=student.class_id), 303)


@blueprint.post("/students/<id:student_id>/restore")
@allow(Who.TEACHER)
def restore_student(student_id: int) -> ResponseReturnValue:
    rosters.restore_student(access.own_student(student_id))
    return done(url_for(".show_student", student_id=student_id))
