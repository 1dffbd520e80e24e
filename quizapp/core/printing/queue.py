"""The print queue. Requests wait in it on the event loop, with no thread and no connection.

One runs at a time. Its data is gathered in the interpreter that answers share, and its worker
can take hundreds of megabytes.
"""

import asyncio
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from quizapp.core.access import View

Args = Mapping[str, str]
Outcome = Literal["done", "dropped"]

SCOPE_KEY = "quizapp.print_queue"
MAX_PASSES = 20
"""How many later jobs may go ahead of a long one."""
_REMEMBERED = 100


def few_pages(when: Callable[[Args], bool] = lambda _: True) -> Callable[[View], View]:
    """Let a view's prints go ahead of class sets, or just those whose query string says so."""

    def declare(view: View) -> View:
        vars(view)["few_pages"] = when
        return view

    return declare


def is_short(view: object, args: Args) -> bool:
    when = getattr(view, "few_pages", None)
    return bool(when and when(args))


@dataclass(frozen=True, eq=False)
class Job:
    ticket: str
    """What the browser calls it when it asks how it is going. It may be empty."""
    rank: int
    may_go: asyncio.Event = field(default_factory=asyncio.Event)
    dropped: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True)
class Progress:
    state: Outcome | Literal["queued", "unknown"]
    ahead: int = 0


class PrintQueue:
    """Only the event loop changes it. Any thread may ask for `progress`."""

    def __init__(self) -> None:
        self.jobs: tuple[Job, ...] = ()
        """In order. The first is running."""
        self._arrivals = count()
        self._outcomes: dict[str, Outcome] = {}

    def add(self, ticket: str, short: bool) -> Job:
        """Queue a job. Its `may_go` is set when its turn comes, or when it is dropped."""
        job = Job(ticket, next(self._arrivals) + (0 if short else MAX_PASSES))
        running, *waiting = (*self.jobs, job)
        self.jobs = (running, *sorted(waiting, key=lambda each: each.rank))
        running.may_go.set()
        return job

    def drop(self, job: Job) -> None:
        """Tell a job to stop. It keeps its place until it has done so, and is removed."""
        job.dropped.set()
        job.may_go.set()

    def remove(self, job: Job) -> None:
        """Take a job out, if it is still in, and start the next."""
        if job not in self.jobs:
            return
        self._outcomes[job.ticket] = "dropped" if job.dropped.is_set() else "done"
        if len(self._outcomes) > _REMEMBERED:
            del self._outcomes[next(iter(self._outcomes))]
        self.jobs = tuple(other for other in self.jobs if other is not job)
        if self.jobs:
            self.jobs[0].may_go.set()

    def progress(self, ticket: str) -> Progress:
        """Return how a job is going. One that went to another process is unknown here."""
        tickets = [job.ticket for job in self.jobs]
        if ticket in tickets:
            return Progress("queued", tickets.index(ticket))
        return Progress(self._outcomes.get(ticket, "unknown"))
