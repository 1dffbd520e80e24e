"""Not asking the database twice, on the thread that keeps its rows. Elsewhere these just ask.

Anybody else's write, a deletion and a bulk statement each empty the memory. What this thread
itself changes in any other way must be in the key or the stamp.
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
    """Calls `find` at most once, with the keys that it has not found before."""
    known: dict[Key, Value] = _found().setdefault(find, {})
    wanted = set(keys)
    if missing := [key for key in wanted if key not in known]:
        known.update(find(missing))
    return {key: known[key] for key in wanted if key in known}


def get_or_set(key: Hashable, compute: Callable[[], Value], version: object = None) -> Value:
    """Only the latest stamp's value is kept. The caller must not change it."""
    found = _found()
    kept: tuple[object, Value] | None = found.get(key)
    if kept is None or kept[0] != version:
        kept = found[key] = version, compute()
    return kept[1]


def _found() -> dict[Hashable, Any]:
    session = db.session()
    return session.found if isinstance(session, RowCache) else {}
