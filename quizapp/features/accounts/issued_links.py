"""Making an invitation or a password link once, however often its page is reloaded.

The page is the answer to a POST, so a reload posts the form again. Each form carries a random
`form_id`, and the administrator's session cookie keeps the token that each recent one made.
"""

import secrets
from collections.abc import Callable

from flask import request, session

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
    if form_id:
        session[_KEY] = [*issued, (form_id, token)][-_MAX_LINKS:]
    return token


def forget() -> None:
    session.pop(_KEY, None)
