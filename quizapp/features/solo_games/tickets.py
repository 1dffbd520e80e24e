"""Tickets: the server's signed word that one child may play one game on one set of states."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec
from flask import abort, current_app
from itsdangerous import BadData, URLSafeSerializer

from quizapp.core import clock
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import SignIn
from quizapp.lessons.interface import Refusal

VALID_SECONDS = 30 * 24 * 60 * 60
"""Long enough for a round to wait on a device through a vacation."""

add_messages(
    round_forged=N_("That round did not come from here, so it was not saved."),
    round_expired=N_("That round is too old to save."),
)


@dataclass(frozen=True)
class Visit:
    """One opening of the games' page, which all of its tickets share."""

    id: str
    student_id: int
    sign_in: tuple[int, float | None]
    """Its id and start. After a backup is restored, an id alone could be another child's."""
    opened_at: float


@dataclass(frozen=True)
class Ticket:
    visit: Visit
    game: str
    states: tuple[str, ...]


def new_visit(sign_in: SignIn) -> Visit:
    assert sign_in.student_id is not None
    return Visit(secrets.token_hex(8), sign_in.student_id, _identity(sign_in), clock.now())


def issue(visit: Visit, game: str, postals: Iterable[str]) -> str:
    return _signer().dumps(msgspec.to_builtins(Ticket(visit, game, tuple(sorted(postals)))))


def read(signed: str, sign_in: SignIn) -> Ticket:
    """Return a ticket that this server gave to this child, or refuse it."""
    try:
        ticket = msgspec.convert(_signer().loads(signed), Ticket)
    except (BadData, msgspec.ValidationError):
        raise Refusal("round_forged") from None
    visit = ticket.visit
    # A merge moves a sign-in to the student who is kept, and the round in play goes with it.
    if visit.student_id != sign_in.student_id and visit.sign_in != _identity(sign_in):
        abort(404)
    if clock.now() > visit.opened_at + VALID_SECONDS:
        raise Refusal("round_expired")
    return ticket


def _identity(sign_in: SignIn) -> tuple[int, float | None]:
    return sign_in.id, sign_in.started_at


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="solo games")
