"""Doing long work in short transactions, so that no class's answers wait for it."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence

from flask import current_app

from quizapp.core.database import write_transaction
from quizapp.core.database.scrubbing import PAUSE_SECONDS

Turns = Iterator[None]
"""Work that yields after each transaction. It may be dropped there, and begun again by anybody."""

CLEANER = "cleaner"
"""Where a serving app keeps its `Cleaner`, among its extensions."""
_TURN_SECONDS = 0.015
_in_requests: list[Turns] = []


def in_turns(
    class_ids: Sequence[int], ids: Sequence[int], size: int, do: Callable[[Sequence[int]], object]
) -> Turns:
    """Call `do` on `size` ids at a time. A transaction takes no more of them once its time is up.

    The ids were read earlier, so `do` must pass over any that no longer need it.
    """
    batches = deque(ids[at : at + size] for at in range(0, len(ids), size))
    while batches:
        with write_transaction(*class_ids):
            ends_at = time.monotonic() + _TURN_SECONDS
            do(batches.popleft())
            while batches and time.monotonic() < ends_at:
                do(batches.popleft())
        yield


def is_serving() -> bool:
    return CLEANER in current_app.extensions


def take(turns: Turns, seconds: float = math.inf) -> None:
    """Do the work. In a server, let other writers in, and after `seconds` leave it the rest."""
    ends_at = time.monotonic() + seconds
    _in_requests.append(turns)
    try:
        for _ in turns:
            if is_serving():
                if time.monotonic() > ends_at:
                    return
                time.sleep(PAUSE_SECONDS)
    finally:
        _in_requests.remove(turns)


def are_being_taken() -> bool:
    """Return whether a request is at such work, which the background would only repeat."""
    return bool(_in_requests)
