"""The reply to a live page that asks what it should show now."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec
from flask import g, render_template, request

DIGEST = "Screen-Digest"
FOLLOWS_COUNT = "Screen-Follows-Count"
"""A header on the view of a seat that must hear of every answer, as the teacher does."""
_JSON = {"Content-Type": "application/json"}


@dataclass(frozen=True)
class Screen:
    """What a live page shows. It swaps in each top-level element of `html` that has changed."""

    html: str = ""
    scene: object = None
    """What the map shows. None hides it."""
    version: int = 0
    seq: int = 0
    go: str | None = None
    """Another page to move on to."""
    call_in: bool = False
    """Asks a page that gets this by its stream to say so: only then does silence count."""
    draft: str = ""
    """Typed text that the server holds, for a device that does not have it in its box."""

    @cached_property
    def digest(self) -> str:
        return digest(self)


class Reply(NamedTuple):
    """An HTTP response that a Flask view can return, and that can be sent without Flask."""

    body: bytes
    status: int
    headers: dict[str, str]


def fragment(template: str, **context: object) -> str:
    g.fragment = True  # Its forms leave out the CSRF token, which changes by the second.
    return render_template(template, **context)


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def payload(
    screen: Screen, seconds_left: float | None = None, etag: str | None = None
) -> dict[str, object]:
    return {**vars(screen), "digest": etag or screen.digest, "secondsLeft": seconds_left}


def as_json(value: object, status: int = 200) -> Reply:
    return Reply(msgspec.json.encode(value), status, dict(_JSON))


def reply(screen: Screen, seconds_left: float | None = None) -> Reply:
    return unless_matched(payload(screen, seconds_left), request.args.get("have"))


def unless_matched(view: dict[str, object], if_none_match: str | None) -> Reply:
    """Return the view as JSON, or no content if the page has this screen already."""
    if if_none_match == view["digest"]:
        return unchanged(str(if_none_match))
    found = as_json(view)
    found.headers[DIGEST] = str(view["digest"])
    return found


def unchanged(if_none_match: str) -> Reply:
    return Reply(b"", 204, {**_JSON, DIGEST: if_none_match})
