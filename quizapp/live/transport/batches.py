"""The one road for a move: any number of calls are answered together, with at most one commit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import wraps
from typing import Any

from flask import current_app, g, request
from sqlalchemy import select
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException, NotFound

from quizapp.core import access, database, errors
from quizapp.core.database.class_cache import ClassCache
from quizapp.core.models import ClassSession, Match
from quizapp.lessons.interface import Refusal
from quizapp.live.screens import Reply, as_json
from quizapp.live.transport.calls import Call, Moved

FAILURE = "quizapp.failure"
"""In an ASGI scope, why a call failed. The gateway passes it to Flask, only to be worded."""

_Job = tuple[Call, int]
"""With the id of its class."""


def live_route(*, then: Any = None, streams: bool = False) -> Callable[[Any], Any]:
    """Declare a view that the gateway serves, given a `Call` and with no Flask request.

    A screen's view returns a `Reply`, and `streams` gives it an event stream. A move's returns
    `Moved`, and `then` names the screen to reply with. With no gateway, Flask takes this road.
    """

    def declare(handler: Callable[..., Reply | Moved]) -> Callable[..., Reply]:
        @wraps(handler)
        def view(**args: object) -> Reply:
            if not (found := request.environ.get("asgi.scope", {}).get(FAILURE)):
                call = Call.of(view, access.sender(), args, request.args, request.get_data())
                with closing(ClassCache(database.db.engine)) as cache:
                    (found,) = answer_all(cache, [call])
            if isinstance(found, Reply):
                return found
            raise found

        vars(view).update(handler=handler, then=then, streams=streams)
        return view

    return declare


def answer_all(cache: ClassCache, calls: Sequence[Call]) -> list[Reply | Exception]:
    """Make the moves in order, commit, and only then draw. A failed call spoils no other."""
    try:
        with database.using(cache):
            classes = [_class_of(cache, call) for call in calls]
            jobs = [job for job in zip(calls, classes, strict=True) if job[1]]
            moves = [job for job in jobs if job[0].is_move]
            moved = iter(results := _move_all(moves))
            fresh = {job[1] for job, r in zip(moves, results, strict=True) if isinstance(r, Moved)}
            if unchecked := {*classes} - fresh:
                cache.catch_up(unchecked)
            replies = (_reply(*job, next(moved) if job[0].is_move else None) for job in jobs)
            return [next(replies) if class_id else NotFound() for class_id in classes]
    except Exception as error:
        return [error] * len(calls)


def _class_of(cache: ClassCache, call: Call) -> int:
    """Return the id of the class that a call is about, or 0. A match never changes its class."""
    key = match_id, session_id = call.args.get("match_id"), call.args.get("session_id")
    if key not in cache.class_ids:
        of_match = select(Match.session_id).filter_by(id=match_id).scalar_subquery()
        query = select(ClassSession.class_id).filter_by(id=session_id or of_match)
        if not (class_id := cache.connection().scalar(query)):
            return 0
        cache.class_ids[key] = class_id
    return cache.class_ids[key]


def _move_all(jobs: Sequence[_Job]) -> list[Moved | Exception]:
    """Make moves in one transaction. If that fails, each gets one of its own."""
    class_ids = [class_id for _, class_id in jobs]
    if not class_ids:
        return []
    try:
        with database.in_class(class_ids[0]), database.write_transaction(*class_ids):
            return [_move(*job) for job in jobs]
    except Exception as error:
        if len(jobs) == 1 or isinstance(error, OperationalError):
            return [error] * len(jobs)
        if not isinstance(error, Refusal):
            current_app.logger.exception("A batch failed, so each of its moves is made alone.")
    return [result for job in jobs for result in _move_all([job])]


def _move(call: Call, class_id: int) -> Moved | Exception:
    try:
        with _admitted(call, class_id):
            moved: Moved = call.view.handler(call, **call.args)
            return moved
    except HTTPException as turned_away:  # A view aborts only before it changes anything.
        return turned_away


def _reply(call: Call, class_id: int, moved: Moved | Exception | None) -> Reply | Exception:
    if isinstance(moved, Exception):
        return moved
    if moved and moved.pushed and call.streaming:
        return as_json({"receipt": moved.result})
    try:
        with _admitted(call, class_id):
            reply: Reply = (call.view.then or call.view).handler(call, **call.args)
            reply = moved.reply(reply) if moved else reply
            reply.headers.update(errors.storage_warning(call.view.who))
            return reply
    except Exception as error:
        return error


@contextmanager
def _admitted(call: Call, class_id: int) -> Iterator[None]:
    """Give a call a `g` of its own and its class's rows, and check its sign-in as Flask does."""
    with current_app.app_context(), database.in_class(class_id):
        g.sender = call.sender
        access.admit(call.view)
        yield
