"""The time, in seconds since the epoch."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_shift: ContextVar[float] = ContextVar("shift", default=0)
_lock = threading.Lock()
_latest = 0.0
_MAX_SKEW_SECONDS = 10


def now() -> float:
    """Return the time, always later than the last, so that the first answer in a race is clear.

    It does follow a computer's clock that is really set back, or time would stand still.
    """
    global _latest
    with _lock:
        actual = time.time()
        _latest = actual if actual < _latest - _MAX_SKEW_SECONDS else max(actual, _latest + 1e-6)
        return _latest + _shift.get()


@contextmanager
def shifted(seconds: float) -> Iterator[None]:
    """Act in the past or the future, as the demo's history does."""
    token = _shift.set(seconds)
    try:
        yield
    finally:
        _shift.reset(token)
