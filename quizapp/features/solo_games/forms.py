"""Reading the round that a browser sends."""

from typing import Annotated

import msgspec
from flask import abort

from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.lessons.interface import Refusal
from quizapp.lessons.solo_games.state import Try, Variant

MAX_BYTES = 32_000
_Milliseconds = Annotated[int, msgspec.Meta(ge=0, le=10**13)]

add_messages(round_impossible=N_("That round did not make sense to us, so it was not saved."))


class SentRound(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ticket: str
    variant: Variant
    began: _Milliseconds
    """How long after its page opened, by a clock that cannot be set but may stop in sleep."""
    tries: tuple[Try, ...]
    waited: _Milliseconds = 0
    """How long ago it ended, by the device's own clock. It only dates the marks."""


def read(body: bytes) -> SentRound:
    if len(body) > MAX_BYTES:
        abort(413)
    try:
        return msgspec.json.decode(body, type=SentRound)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refusal("round_impossible") from None
