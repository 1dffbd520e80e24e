"""What is asked of a live route: a screen, or a move and then a screen."""

from collections.abc import Mapping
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

_Args = Mapping[str, Any]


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
    args: _Args
    have: str | None = None
    """The digest of the screen that the page shows."""
    body: bytes = b""
    streaming: bool = False
    """With a move, that the page's stream works. With none, that the stream itself is asking."""

    @classmethod
    def of(
        cls, view: Any, sender: Sender | Request, args: _Args, query: _Args, body: bytes
    ) -> "Call":
        if view.then:
            return cls(view, sender, args, None, body, "streaming" in query)
        return cls(view, sender, args, query.get("have"))

    @property
    def is_move(self) -> bool:
        return self.view.then is not None

    def move(self) -> SentMove:
        """Parse the move's JSON, or abort."""
        if len(self.body) > uploads.DEFAULT_MAX_BYTES:
            abort(413)
        try:
            return msgspec.json.decode(self.body, type=SentMove)
        except (ValueError, RecursionError):
            abort(400)
