"""What both databases' scrubs share. A scrub leaves no deleted byte in the database's files."""

import threading
from collections.abc import Callable
from enum import Enum, auto

PAUSE_SECONDS = 0.02
"""The gap that long work leaves between transactions, since the writer lock is not fair."""
Check = Callable[[], bool]
"""Asked many times a second, so it must be quick."""


class Scrub(Enum):
    """How a scrub ended. Only DONE is true."""

    DONE = auto()
    PUT_OFF = auto()
    """Somebody wanted the database."""
    FAILED = auto()
    """The disk is too full, or the database refused."""

    def __bool__(self) -> bool:
        return self is Scrub.DONE


class WriterLock:
    """A lock whose holder can see that another thread is waiting for it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[None] = []

    @property
    def is_wanted(self) -> bool:
        return bool(self._waiting)

    def __enter__(self) -> None:
        self._waiting.append(None)
        try:
            self._lock.acquire()
        finally:
            self._waiting.pop()

    def __exit__(self, *_: object) -> None:
        self._lock.release()
