"""A student's way in: the class code, their name, then their pictures."""

from flask import Blueprint, abort, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, pending_joins, rosters, secret_pictures
from quizapp.core.access import Who, allow
from quizapp.core.forms import Form
from quizapp.core.i18n import languages
from quizapp.core.i18n.refusals import word
from quizapp.core.lanes import Lane, in_lane
from quizapp.core.models import SchoolClass, Student
from quizapp.features.joining import operations
from quizapp.features.joining.forms import CodeForm, JoinRequestForm, SecretForm
from quizapp.lessons.interface import Refusal
from quizapp.live import join_context, screens

blueprint = Blueprint("join", __name__)


@blueprint.route("/", methods=["GET", "POST"])
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def code() -> ResponseReturnValue:
    form = CodeForm()
    if form.validate_on_submit():
        with form.showing_refusals():
            return redirect(url_for(".pick_name", code=_find_class(form.text("code")).code), 303)
    return form.page("joining/code.html", already=_signed_in_name())


@blueprint.route("/join/<code>", methods=["GET", "POST"])
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def pick_name(code: str) -> ResponseReturnValue:
    school_class, form = rosters.find_by_code(code), JoinRequestForm()
    if school_class is None:
        flash(word(Refusal("wrong_code")), "problem")
        return redirect(url_for(".code"), 303)
    on_list = False
    if form.validate_on_submit():
        name, earlier = form.text("name"), access.token(Who.STUDENT)
        try:
            token = operations.ask_to_join(
                school_class, name, earlier, form.text("namesake") == name
            )
        except Refusal as refusal:
            form.form_errors.append(word(refusal))
            on_list = refusal.code == "name_on_list"
        else:
            pending_joins.add(token)
            response = redirect(url_for(".waiting", code=school_class.code), 303)
            return access.set_sign_in_cookie(response, Who.STUDENT, token)
    return form.page(
        "joining/names.html",
        school_class=school_class,
        listed=join_context.name_list(school_class),
        already=_signed_in_name(),
        on_list=on_list,
    )


@blueprint.route("/join/<code>/<id:student_id>", methods=["GET", "POST"])
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def secret(code: str, student_id: int) -> ResponseReturnValue:
    school_class, form = _find_class(code), SecretForm()
    student = {s.id: s for s in rosters.roster(school_class)}.get(student_id) or abort(404)
    if form.validate_on_submit():
        with form.showing_refusals():
            token = _sign_in(student, form.text("secret"))
            languages.hand_to(token)
            return access.set_sign_in_cookie(
                redirect(url_for("student.home"), 303), Who.STUDENT, token
            )
    back = url_for(".pick_name", code=school_class.code)
    return secret_page(form, student, back, admitted=pending_joins.admission(student) is not None)


@blueprint.get("/join/<code>/waiting")
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def waiting(code: str) -> ResponseReturnValue:
    return render_template("joining/waiting.html", school_class=_find_class(code))


@blueprint.get("/join/<code>/waiting/view")
@allow(Who.ANYONE)
@in_lane(Lane.JOINING)
def waiting_view(code: str) -> ResponseReturnValue:
    school_class = _find_class(code)
    token = access.token(Who.STUDENT)
    if operations.find_request(token):
        return screens.reply(screens.Screen())
    pending_joins.discard(token)
    if access.signed_in(Who.STUDENT):
        languages.hand_to(token)
        return screens.reply(screens.Screen(go=url_for("student.home")))
    flash(gettext("You are not in yet. Look for your name, or ask your teacher."))
    return screens.reply(screens.Screen(go=url_for(".pick_name", code=school_class.code)))


def secret_page(
    form: Form, student: Student, back: str, admitted: bool = False, host: Student | None = None
) -> tuple[str, int]:
    """Render the page that asks for a student's pictures, at sign-in and for a guest."""
    refusal = None if admitted else operations.name_only_refusal(student, host)
    return form.page(
        "joining/secret.html",
        back=back,
        name=rosters.short_names(student.school_class)[student.id],
        pictures=secret_pictures.PICTURES,
        name_only=refusal is None,
        in_use=word(Refusal(refusal)) if refusal == "name_in_use" else None,
    )


def _sign_in(student: Student, tapped: str) -> str:
    """Sign in with the tapped pictures, or else an admission on this device, or else the name."""
    if tapped:
        return operations.by_secret(student, tapped, access.token(Who.STUDENT))
    if token := pending_joins.admission(student):
        pending_joins.discard(token)
        return token
    return operations.by_name(student)


def _find_class(code: str) -> SchoolClass:
    if found := rosters.find_by_code(code):
        return found
    raise Refusal("wrong_code")


def _signed_in_name() -> str | None:
    """Return who is signed in. On a shared device it may be the last child, so it is offered."""
    sign_in = access.signed_in(Who.STUDENT)
    if not (sign_in and sign_in.student) or pending_joins.is_unused(access.token(Who.STUDENT)):
        return None
    return rosters.short_names(sign_in.student.school_class)[sign_in.student.id]
