"""What a benchmark runs on: a database, and one or more processes of the app."""

import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import URL, MetaData, NullPool, create_engine, text

from benchmarks import gauges, school
from quizapp.app import database_url
from tests.support.server import Server

THROWAWAY = "postgres"


@dataclass(frozen=True)
class Deployment:
    database: str | None = None
    """A URL, or `THROWAWAY`. None means the instance's own SQLite file."""
    processes: int = 1
    scatter: bool = False
    """Whether each device goes to any process, and not to its class's."""


@dataclass(frozen=True)
class Database:
    instance: Path
    given: str | None
    postgres: Any = None
    """Its server, if the benchmark started it."""

    @property
    def url(self) -> URL:
        return database_url(self.instance, self.given)

    def megabytes(self) -> int:
        if self.url.get_backend_name() == "sqlite":
            return round(Path(self.url.database).stat().st_size / 2**20)
        return round(self.scalar("SELECT pg_database_size(current_database())") / 2**20)

    def scalar(self, query: str) -> Any:
        with create_engine(self.url, poolclass=NullPool).connect() as connection:
            return connection.scalar(text(query))

    def empty(self) -> None:
        """Drop every table, so that another school can be stored."""
        engine, tables = create_engine(self.url, poolclass=NullPool), MetaData()
        tables.reflect(engine)
        tables.drop_all(engine)


@contextmanager
def database_for(deployment: Deployment, instance: Path) -> Iterator[Database]:
    if deployment.database == THROWAWAY:
        from tests.support.postgres import Postgres  # Its driver may not be installed.

        with Postgres(durable=True) as postgres:
            yield Database(instance, postgres.new_database(), postgres)
    else:
        yield Database(instance, deployment.database)


class Servers:
    """The app's processes. Every figure is their sum."""

    def __init__(self, running: Sequence[Server]) -> None:
        self._running = running

    def connect(self, classes: Sequence[school.Class], scatter: bool) -> None:
        """Give each browser its process, as a load balancer would."""
        ports = [each.port for each in self._running]
        for school_class in classes:
            for browser in school_class.browsers:
                own = ports[school_class.id % len(ports)]
                browser.port = random.choice(ports) if scatter else own

    def cpu_seconds(self) -> float:
        return sum(gauges.cpu_seconds(each.pid) for each in self._running)

    def resident_mb(self, peak: bool = False) -> int:
        return round(sum(gauges.resident_mb(each.pid, peak) for each in self._running))

    def children_mb(self) -> float:
        return sum(gauges.children_mb(each.pid) for each in self._running)


@contextmanager
def serving(database: Database, processes: int) -> Iterator[Servers]:
    """Run the app. Afterwards kill it outright, and a throwaway PostgreSQL too."""
    options = ["--instance", database.instance]
    options += ["--database", database.given] if database.given else []
    with ExitStack() as stack:
        running = [stack.enter_context(Server(*options, cold=True)) for _ in range(processes)]
        print("Server pid:", *(each.pid for each in running), file=sys.stderr, flush=True)
        try:
            yield Servers(running)
        finally:
            for each in running:
                each.kill()
            if errors := "".join(each.errors for each in running):
                raise RuntimeError(f"The server logged errors:\n{errors}")
    if database.postgres:
        database.postgres.crash()
        database.postgres.start()
