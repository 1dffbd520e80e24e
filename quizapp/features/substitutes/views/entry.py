"""A substitute opens their link, is told when it does not work, and signs out."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from quizapp.core import access, addresses, substitute_links, units
from quizapp.core.access import Who, allow
from quizapp.core.errors import wants_json
from quizapp.features.accounts import issued_links

blueprint = Blueprint("substitute_entry", __name__, url_prefix=substitute_links.PATH)


@blueprint.route("/<token>", methods=["GET", "POST"])
@allow(Who.ANYONE)
def enter(token: str) -> ResponseReturnValue:
    """Let a substitute in. A teacher who is signed in on this browser is first signed out.

    That takes a POST, so that a teacher who tries their own link stays in.
    """
    if not substitute_links.find(token):
        return abort(404) if wants_json() else (_notice(token), 404)
    if not substitute_links.lessons_today(token):
        return _notice(token)
    token, teacher = substitute_links.tidy(token), access.signed_in(Who.TEACHER)
    if request.method != "POST":
        if teacher:
            return render_template("substitutes/teacher_is_in.html", teacher=teacher.teacher)
        if here := addresses.on_this_computer():  # Where its teacher's cookie would be.
            return redirect(here + url_for(".enter", token=token), 303)
    issued_links.forget()
    response = redirect(url_for("substitute.today"), 303)
    if teacher:
        access.sign_out(response, Who.TEACHER)
    return access.set_sign_in_cookie(response, Who.SUBSTITUTE, token)


@blueprint.get("/closed")
@allow(Who.ANYONE)
def closed() -> ResponseReturnValue:
    """Say why the link in this browser's cookie has stopped working."""
    token = access.token(Who.SUBSTITUTE)
    if substitute_links.lessons_today(token):
        return redirect(url_for("substitute.today"), 303)
    return _notice(token)


def _notice(token: str | None) -> str:
    links = substitute_links.find(token)
    days = [(each.day, units.today(link.school_class)) for link in links for each in link.lessons]
    return render_template(
        "substitutes/closed.html",
        has_token=bool(token),
        next_day=min((day for day, today in days if day > today), default=None),
        last_day=max((day for day, _ in days), default=None),
    )


@blueprint.post("/sign-out")
@allow(Who.ANYONE)
def sign_out() -> ResponseReturnValue:
    return access.sign_out(redirect(url_for(".closed"), 303), Who.SUBSTITUTE)
