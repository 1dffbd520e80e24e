"""A move as a page sends it, and the reply to it."""

from dataclasses import dataclass

import msgspec
from flask import abort

from quizapp.core.i18n.refusals import word
from quizapp.lessons.interface import Actor, Move, Refusal
from quizapp.live.play import Receipt
from quizapp.live.screens import Reply, as_json


@dataclass(frozen=True)
class SentMove:
    """A move's JSON. The sign-in and the URL say who may move; `seat` only picks among them."""

    prompt: str
    action: str
    seq: int
    value: str = ""
    seat: int | None = None

    def by(self, actor: Actor) -> Move:
        return Move(actor, self.prompt, self.action, self.value)


def read(body: bytes) -> SentMove:
    """Parse a move's JSON, or abort with 400."""
    try:
        return msgspec.json.decode(body, type=SentMove)
    except (ValueError, RecursionError):
        abort(400)


def reply(result: Receipt | Refusal, view: dict[str, object]) -> Reply:
    """Return the receipt, or a 409 with the refusal, and the view after the move."""
    if isinstance(result, Refusal):
        return as_json({"code": result.code, "message": word(result), "view": view}, 409)
    return as_json({"receipt": result, "view": view})
