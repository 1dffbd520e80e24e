"""Keeping what is worked out from a class's rows, for as long as the `ClassCache` keeps those.

Anybody else's write to the class, a deletion and a bulk statement each empty it. What the live
thread itself changes in any other way must be in the key or the version.
Other threads keep nothing.
"""

from collections.abc import Callable, Hashable
from typing import TypeVar

from quizapp.core.database import db
from quizapp.core.database.class_cache import ClassRows

Value = TypeVar("Value")


def get_or_set(key: Hashable, compute: Callable[[], Value], version: object = None) -> Value:
    """Return the cached value, or compute it for a new `version`. Callers must not change it."""
    session = db.session()
    if not isinstance(session, ClassRows):
        return compute()
    entry: tuple[object, Value] | None = session.results.get(key)
    if entry is None or entry[0] != version:
        entry = session.results[key] = version, compute()
    return entry[1]


def cached_class() -> int | None:
    """Return the id of the class whose cache is in use, if any."""
    session = db.session()
    return session.class_id if isinstance(session, ClassRows) else None
