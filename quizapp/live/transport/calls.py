"""What is asked of a live route: a screen, or a move and then a screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from flask import Request, abort

from quizapp.core import uploads
from quizapp.core.access import Sender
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


class Moved(NamedTuple):
    result: Receipt | Refusal
    pushed: bool = False
    """Whether the mover's stream, if it has one, is about to bring the new screen."""

    def reply(self, view: Reply) -> Reply:
        """Return the receipt, or a 409 with the refusal, and the view after the move."""
        result, shown = self.result, msgspec.Raw(view.body)
        if isinstance(result, Refusal):
            return as_json({"code": result.code, "message": word(result), "view": shown}, 409)
        return as_json({"receipt": result, "view": shown})


class Call(NamedTuple):
    view: Any
    """A Flask view that `live_route` has declared."""
    sender: Sender | Request
    args: Mapping[str, Any]
    have: str | None = None
    """The digest of the screen that the page shows."""
    move: SentMove | None = None
    streaming: bool = False
    """With a move, that the page's stream works. With none, that the stream itself is asking."""

    @classmethod
    def parse(
        cls,
        view: Callable[..., object],
        sender: Sender | Request,
        args: Mapping[str, Any],
        query: Mapping[str, str],
        body: bytes | None,
    ) -> "Call":
        """Read a poll, or a move's JSON. Abort with 400 if that is faulty."""
        if body is None:
            return cls(view, sender, args, query.get("have"))
        if len(body) > uploads.DEFAULT_MAX_BYTES:
            abort(413)
        try:
            move = msgspec.json.decode(body, type=SentMove)
        except (ValueError, RecursionError):
            abort(400)
        return cls(view, sender, args, None, move, "streaming" in query)
