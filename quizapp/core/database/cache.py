"""Caching query results on the thread that has a RowCache. On other threads nothing is cached.

Anybody else's write, a deletion and a bulk statement each empty the cache. What this thread
itself changes in any other way must be in the key or the version.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from quizapp.core.database import db
from quizapp.core.database.row_cache import RowCache

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


def get_many(
    find: Callable[[list[Key]], Mapping[Key, Value]], keys: Iterable[Key]
) -> dict[Key, Value]:
    """Return the values of `keys`, calling `find` at most once, with those not yet cached."""
    known: dict[Key, Value] = _cache().setdefault(find, {})
    wanted = set(keys)
    if missing := [key for key in wanted if key not in known]:
        known.update(find(missing))
    return {key: known[key] for key in wanted if key in known}


def get_or_set(key: Hashable, compute: Callable[[], Value], version: object = None) -> Value:
    """Return the cached value, or compute it for a new `version`. Callers must not change it."""
    cache = _cache()
    entry: tuple[object, Value] | None = cache.get(key)
    if entry is None or entry[0] != version:
        entry = cache[key] = version, compute()
    return entry[1]


def _cache() -> dict[Hashable, Any]:
    session = db.session()
    return session.results if isinstance(session, RowCache) else {}
