"""A school on a running server, and the figures that have been noted of it."""

import math
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from benchmarks import school, servers
from benchmarks.ledger import Ledger

Figures = dict[str, object]


def ms(seconds: float) -> float:
    return round(1000 * seconds, 1)


def p95_ms(seconds: Sequence[float]) -> float:
    return ms(sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1])


async def timed(job: Awaitable[object]) -> float:
    started = time.perf_counter()
    await job
    return time.perf_counter() - started


@dataclass
class Bench:
    database: servers.Database
    deployment: servers.Deployment
    say: Callable[[Figures], None]
    ledger: Ledger = field(default_factory=Ledger)
    figures: Figures = field(default_factory=dict)

    def note(self, **figures: object) -> None:
        self.figures |= figures
        self.say(figures)

    @contextmanager
    def serving(self, classes: Sequence[school.Class]) -> Iterator[servers.Servers]:
        """Serve the classes, and kill the server afterwards."""
        with servers.serving(self.database, self.deployment.processes) as running:
            running.connect(classes, self.deployment.scatter)
            try:
                yield running
            finally:
                for browser in (browser for each in classes for browser in each.browsers):
                    browser.close()

    def check_receipts(self) -> None:
        lost = self.ledger.lost(self.database.url)
        self.note(retries=self.ledger.retries, receipts=len(self.ledger), lost=lost)
