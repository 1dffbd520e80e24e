"""Making a link once, however often its page is reloaded.

The page is the answer to a POST, so a reload posts the form again. Each form carries a random
`form_id`, and the teacher's session cookie keeps the token that each recent one made.
"""

import secrets
from collections.abc import Callable

from flask import flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from quizapp.core import access, addresses, sign_ins
from quizapp.core.models import SchoolClass
from quizapp.features.accounts import staff
from quizapp.lessons.interface import Refusal

_KEY = "issued_links"
_MAX_LINKS = 10
_ID_LENGTH = 16


def new_form_id() -> str:
    return secrets.token_hex(_ID_LENGTH // 2)


def issue_once(issue: Callable[[], str]) -> str:
    """Return the token that the posted form made before, or else issue one."""
    form_id = request.form.get("form_id", "")[:_ID_LENGTH]
    issued: list[tuple[str, str]] = session.get(_KEY, [])
    if token := dict(issued).get(form_id):
        return token
    token = issue()
    session[_KEY] = [*issued, (form_id or new_form_id(), token)][-_MAX_LINKS:]
    return token


def token_of(token_hash: str) -> str | None:
    """Return the token that has this hash, if this browser issued it lately."""
    tokens = (token for _, token in session.get(_KEY, []))
    return next((token for token in tokens if sign_ins.hashed(token) == token_hash), None)


def page(issue: Callable[[], str], school_class: SchoolClass | None = None) -> ResponseReturnValue:
    """Issue an invitation or a password link, and show it for as long as it works."""
    token = issue_once(issue)
    back = url_for("staff.show")
    if school_class:
        back = url_for("staffing.show", class_id=school_class.id)
    try:
        link = staff.link_for(token)
    except Refusal:
        flash(gettext("That link no longer works."))
        return redirect(back, 303)
    where = addresses.for_teacher(access.teacher())
    return render_template(
        "accounts/link.html",
        link=link,
        address=where.current + url_for("account.use_link", token=token),
        local_only=where.local_only,
        school_class=school_class,
        back=back,
    )


def forget() -> None:
    session.pop(_KEY, None)
