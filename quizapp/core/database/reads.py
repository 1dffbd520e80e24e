"""Running a query once in a request, however many parts of its page ask for it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar

from flask import has_request_context, request

from quizapp.core.database import db, is_writing

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


def once_per_request(read: Callable[[Key], Value]) -> Callable[[Key], Value]:
    """Keep what `read` returns for each argument. Callers must not change it.

    It is kept only within one read transaction, whose rows cannot change. So it is read afresh
    during and after a write.
    """

    @wraps(read)
    def remembering(key: Key) -> Value:
        if not has_request_context() or is_writing():
            return read(key)
        session = db.session()
        kept: dict[object, tuple[object, Value]] = request.environ.setdefault(__name__, {})
        entry = kept.get((read, key))
        if entry is None or entry[0] is None or entry[0] is not session.get_transaction():
            value = read(key)
            entry = kept[read, key] = session.get_transaction(), value
        return entry[1]

    return remembering
