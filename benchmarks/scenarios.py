"""What the benchmark puts a real server through, and the figures that come of it."""

import asyncio
import math
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

from benchmarks import baseline, games, gauges, quizzes, school
from benchmarks.ledger import Ledger
from benchmarks.quizzes import Timings
from tests.support.client import Site
from tests.support.server import Server

_AT_ONCE = 0
_SOAK_QUESTIONS = 10


@dataclass(frozen=True)
class Plan:
    classes: int = 30
    students: int = 35
    hall: int = 350
    """The students in the one large session."""
    rounds: int = 3
    """The questions behind each figure."""
    window: float = 2
    game_seconds: float = 30


def p95_ms(seconds):
    return round(1000 * sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1], 1)


class Bench:
    def __init__(self, plan, server, site, classes, say):
        self.plan, self.server, self.site, self.say = plan, server, site, say
        *self.school, self.hall, self.latecomers = classes
        self.ledger, self.figures = Ledger(), {}

    def note(self, **figures):
        self.figures |= figures
        self.say(figures)

    async def come_in(self, *classes):
        for school_class in classes:
            await school_class.come_in(self.site, self.server.port)

    async def ask(self, running, within, job=None):
        timings = Timings()
        for _ in range(self.plan.rounds):
            await quizzes.ask(running, within, timings, job)
        return timings

    async def one_session(self, school_class):
        """Time one class's quiz. CPU covers the questions, screens and heartbeats."""
        size = len(school_class.students)
        async with quizzes.in_progress([school_class], self.ledger, 50) as running:
            await quizzes.ask(running, _AT_ONCE, Timings())  # Templates are compiled on first use.
            before = gauges.cpu_seconds(self.server.pid)
            window = await self.ask(running, self.plan.window)
            spent = gauges.cpu_seconds(self.server.pid) - before
            burst = await self.ask(running, _AT_ONCE)
        figures = {
            "cpu_ms_per_answer": round(1000 * spent / len(window.answers), 2),
            "window_p95_ms": p95_ms(window.answers),
            "burst_p95_ms": p95_ms(burst.answers),
            "broadcast_ms": p95_ms(window.broadcasts + burst.broadcasts),
        }
        self.note(**{f"{name}_{size}": figure for name, figure in figures.items()})

    async def whole_school(self):
        async with quizzes.in_progress(self.school, self.ledger, 50) as running:
            timings = await self.ask(running, _AT_ONCE)
            self.note(
                school_burst_p95_ms=p95_ms(timings.answers),
                broadcast_burst_ms=p95_ms(timings.broadcasts),
            )
            timings = await self.ask(running, self.plan.window)
            self.note(
                school_window_p95_ms=p95_ms(timings.answers),
                broadcast_ms=p95_ms(timings.broadcasts),
            )
            await self._while_signing_in(running)
            await self._while_printing(running)

    async def _while_signing_in(self, running):
        async def sign_in():
            self.latecomers.hang_up()
            await self.latecomers.students_sign_in(self.server.port)

        timings = await self.ask(running, self.plan.window, sign_in)
        self.note(signing_in_p95_ms=p95_ms(timings.answers), class_signs_in_ms=p95_ms(timings.jobs))

    async def _while_printing(self, running):
        teacher, workers = self.school[0].browser, [0]
        url = f"{await self.school[0].latest_session()}/students.pdf"

        async def print_set():
            reply = asyncio.ensure_future(teacher.visit(url))
            while not reply.done():
                await asyncio.wait([reply], timeout=0.05)
                workers.append(gauges.children_mb(self.server.pid))
            assert reply.result().expect(200).body.startswith(b"%PDF")

        timings = await self.ask(running, self.plan.window, print_set)
        self.note(
            printing_p95_ms=p95_ms(timings.answers),
            class_set_pdf_ms=p95_ms(timings.jobs),
            pdf_worker_mb=round(max(workers)),
        )

    async def board_games(self):
        moves = await games.play(self.school, self.ledger, self.plan.game_seconds)
        self.note(
            games_p95_ms=p95_ms(moves),
            games_moves_per_second=round(len(moves) / self.plan.game_seconds),
        )


@asynccontextmanager
async def _bench(folder, plan, say):
    """Start a server. It is killed outright before the receipts are checked."""
    classes = school.enrol(folder, [*[plan.students] * plan.classes, plan.hall, plan.students])
    with Server("--instance", folder, cold=True) as server, Site(server.origin) as site:
        bench = Bench(plan, server, site, classes, say)
        try:
            yield bench
            bench.note(rss_mb=round(gauges.resident_mb(server.pid, peak=True)))
        finally:
            server.kill()
            for school_class in classes:
                school_class.hang_up()
            if server.errors:
                raise RuntimeError(f"The server logged errors:\n{server.errors}")
    bench.note(receipts=len(bench.ledger), lost=bench.ledger.lost(folder / "quizapp.db"))


async def benchmark(folder, plan, say):
    async with _bench(folder, plan, say) as bench:
        plain = await baseline.bursts(folder, plan.classes * plan.students, plan.rounds)
        bench.note(baseline_burst_p95_ms=p95_ms(plain))
        await bench.come_in(bench.hall, *bench.school)
        await bench.one_session(bench.school[0])
        await bench.one_session(bench.hall)
        await bench.whole_school()
        await bench.board_games()
    return bench.figures


async def soak(folder, plan, say, minutes):
    """Play a quiz and then the games, over and over, reading the memory after each pair."""
    async with _bench(folder, plan, say) as bench:
        await bench.come_in(*bench.school)
        until, timings, memory = time.monotonic() + 60 * minutes, Timings(), []
        while time.monotonic() < until:
            async with quizzes.in_progress(bench.school, bench.ledger, _SOAK_QUESTIONS) as running:
                for _ in range(_SOAK_QUESTIONS):
                    await quizzes.ask(running, plan.window, timings)
            await bench.board_games()
            memory.append(round(gauges.resident_mb(bench.server.pid)))
            bench.note(soak_rss_mb=memory, school_window_p95_ms=p95_ms(timings.answers))
    return bench.figures
