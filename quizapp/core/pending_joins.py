"""The requests to join that were made on this device, whose children have not come in yet.

The sign-in cookie holds one token, and a shared device may have several children waiting. So the
session cookie keeps them all, and each child comes in by tapping their name once it is listed.
"""

from flask import session

from quizapp.core import sign_ins
from quizapp.core.models import Student

_KEY = "pending_joins"
_MAX_TOKENS = 40  # A cookie holds 4 KB.


def tokens() -> list[str]:
    return list(session.get(_KEY, []))


def add(token: str) -> None:
    session[_KEY] = [*tokens(), token][-_MAX_TOKENS:]


def discard(token: str | None) -> None:
    if token in tokens():
        session[_KEY] = [other for other in tokens() if other != token]


def admission(student: Student) -> str | None:
    """Return the token with which the teacher admitted this student, if it is still unused."""
    for token in tokens():
        sign_in = sign_ins.find(token)
        if sign_in and sign_in.student_id == student.id and sign_in.shows_secret:
            return token
    return None


def is_unused(token: str | None) -> bool:
    """Return whether the token is an admission whose child has yet to come in on this device."""
    sign_in = sign_ins.find(token) if token in tokens() else None
    return sign_in is not None and sign_in.shows_secret
