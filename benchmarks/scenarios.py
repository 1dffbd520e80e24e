"""What the benchmark puts a school through, and the figures that come of it."""

import asyncio
import statistics
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks import baseline, games, gauges, quizzes, school
from benchmarks.bench import Bench, ms, p95_ms
from benchmarks.quizzes import Job, Quiz, Timings
from benchmarks.servers import Servers

PARTS = ("baseline", "class", "hall", "quiz", "signing", "printing", "games", "trip")
_AT_ONCE = 0
_SOAK_QUESTIONS = 10
_FLAT_MB_A_MINUTE = 0.25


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
    """A Road Trip has two thirds as long, since no child waits for a turn."""


@dataclass(frozen=True)
class _Scenarios:
    bench: Bench
    plan: Plan
    servers: Servers
    classes: Sequence[school.Class]

    async def ask(
        self, running: Sequence[Quiz], within: float, job: Job | None = None, hurried: bool = False
    ) -> Timings:
        timings = Timings()
        for _ in range(self.plan.rounds):
            await quizzes.ask(running, within, timings, job, hurried)
        return timings

    async def one_session(self, school_class: school.Class) -> None:
        """Time one class's quiz. CPU covers the questions, screens and heartbeats."""
        async with quizzes.in_progress([school_class], self.bench.ledger) as running:
            # Templates are compiled on first use.
            await quizzes.ask(running, _AT_ONCE, Timings(), hurried=True)
            before = self.servers.cpu_seconds()
            window = await self.ask(running, self.plan.window)
            spent = self.servers.cpu_seconds() - before
            burst = await self.ask(running, _AT_ONCE, hurried=True)
        figures = {
            "cpu_ms_per_answer": round(1000 * spent / len(window.answers), 2),
            "window_p95_ms": p95_ms(window.answers),
            "burst_p95_ms": p95_ms(burst.answers),
            "broadcast_ms": p95_ms(window.broadcasts + burst.broadcasts),
        }
        size = len(school_class.students)
        self.bench.note(**{f"{name}_{size}": figure for name, figure in figures.items()})

    async def all_at_once(self, running: Sequence[Quiz]) -> None:
        timings = await self.ask(running, _AT_ONCE)
        burst = p95_ms(timings.answers)
        self.bench.note(school_burst_p95_ms=burst, broadcast_burst_ms=p95_ms(timings.broadcasts))
        if plain := self.bench.figures.get("baseline_burst_p95_ms"):
            self.bench.note(burst_share_of_baseline=round(burst / plain, 3))

    async def within_the_window(self, running: Sequence[Quiz]) -> None:
        before = self._cpu_seconds()
        timings = await self.ask(running, self.plan.window)
        self.bench.note(
            school_window_p95_ms=p95_ms(timings.answers),
            broadcast_ms=p95_ms(timings.broadcasts),
            **{
                f"{whose}_cpu_ms_per_answer": round(
                    1000 * (now - before[whose]) / len(timings.answers), 2
                )
                for whose, now in self._cpu_seconds().items()
            },
        )

    def _cpu_seconds(self) -> dict[str, float]:
        spent = {"school": self.servers.cpu_seconds(), "clients": time.process_time()}
        if postgres := self.bench.database.postgres:
            spent["database"] = gauges.family_cpu_seconds(postgres.pid)
        return spent

    async def idle(self) -> None:
        """Leave the seated school to poll, for about one poll from each child."""
        before, started = self.servers.cpu_seconds(), time.perf_counter()
        await asyncio.sleep(2 * self.plan.window)
        share = (self.servers.cpu_seconds() - before) / (time.perf_counter() - started)
        self.bench.note(idle_cpu_share=round(share, 3))

    async def while_signing_in(self, running: Sequence[Quiz], latecomers: school.Class) -> None:
        async def sign_in() -> None:
            await asyncio.gather(*(student.sign_in() for student in latecomers.students))

        timings = await self.ask(running, self.plan.window, sign_in, hurried=True)
        self.bench.note(
            signing_in_p95_ms=p95_ms(timings.answers), class_signs_in_ms=p95_ms(timings.jobs)
        )

    async def while_printing(self, running: Sequence[Quiz], session_url: str) -> None:
        workers = [0.0]

        async def print_set() -> None:
            printing = asyncio.create_task(self.classes[0].print(f"{session_url}/students.pdf"))
            while not printing.done():
                await asyncio.wait([printing], timeout=0.05)
                workers.append(self.servers.children_mb())
            printing.result()

        timings = await self.ask(running, self.plan.window, print_set, hurried=True)
        self.bench.note(
            printing_p95_ms=p95_ms(timings.answers),
            class_set_pdf_ms=p95_ms(timings.jobs),
            pdf_worker_mb=round(max(workers)),
        )

    async def board_games(self) -> None:
        seconds, cpu = self.plan.game_seconds, self.servers.cpu_seconds
        play = await games.at_tables(self.classes, self.bench.ledger, seconds, cpu)
        self._note_play("games", play, seconds)

    async def road_trip(self) -> None:
        seconds, ledger = self.plan.game_seconds * 2 / 3, self.bench.ledger
        within, cpu = self.plan.window, self.servers.cpu_seconds
        play, endings = await games.road_trip(self.classes, ledger, seconds, within, cpu)
        self._note_play("trip", play, seconds)
        self.bench.note(
            trip_ending_ms=p95_ms(endings.screens),
            trip_rewards_p95_ms=p95_ms(endings.rewards),
            trip_rewards_max_ms=ms(max(endings.rewards)),
        )

    def _note_play(self, name: str, play: games.Play, seconds: float) -> None:
        figures = {
            "p95_ms": p95_ms(play.moves),
            "later_p95_ms": p95_ms(play.later_moves) if play.later_moves else None,
            "moves_per_second": round(len(play.moves) / seconds),
            "bytes_per_move": play.bytes_per_move,
            "cpu_ms_per_move": ms(play.cpu_seconds / len(play.moves)),
        }
        self.bench.note(**{f"{name}_{key}": figure for key, figure in figures.items()})


@contextmanager
def _school(
    bench: Bench, plan: Plan, *extra: int
) -> Iterator[tuple[_Scenarios, list[school.Class]]]:
    """Serve the plan's school, and `extra` classes of these sizes. Then check every receipt."""
    with school.new_school(bench.database.instance, bench.database.given):
        classes = school.enrol([*[plan.students] * plan.classes, *extra])
    with bench.serving(classes) as servers:
        yield _Scenarios(bench, plan, servers, classes[: plan.classes]), classes[plan.classes :]
        bench.note(rss_mb=servers.resident_mb(peak=True))
    bench.check_receipts()


async def benchmark(bench: Bench, plan: Plan, parts: Collection[str] = PARTS) -> None:
    with _school(bench, plan, plan.hall, plan.students) as (run, (hall, latecomers)):
        if "baseline" in parts:
            everyone = plan.classes * plan.students
            plain = await baseline.bursts(bench.database.instance, everyone, plan.rounds)
            bench.note(baseline_burst_p95_ms=p95_ms(plain))
        if {"class", "printing"} & {*parts}:  # Its results are what is printed.
            await run.one_session(run.classes[0])
            finished = await run.classes[0].latest_session()
        if "hall" in parts:
            await run.one_session(hall)
        if {"quiz", "signing", "printing"} & {*parts}:
            async with quizzes.in_progress(run.classes, bench.ledger) as running:
                if "class" not in parts:
                    await quizzes.ask(running[:1], _AT_ONCE, Timings(), hurried=True)
                await quizzes.read()
                if "quiz" in parts:
                    await run.all_at_once(running)
                    await run.within_the_window(running)
                    await run.idle()
                if "signing" in parts:
                    await run.while_signing_in(running, latecomers)
                if "printing" in parts:
                    await run.while_printing(running, finished)
        if "games" in parts:
            await run.board_games()
        if "trip" in parts:
            await run.road_trip()


async def soak(bench: Bench, plan: Plan, minutes: float) -> None:
    """Play a quiz, the games and a Road Trip, over and over, reading the memory after each."""
    with _school(bench, plan) as (run, _):
        started, timings, memory = time.monotonic(), Timings(), {}
        while not memory or max(memory) < minutes:
            async with quizzes.in_progress(run.classes, bench.ledger, _SOAK_QUESTIONS) as running:
                for _ in range(_SOAK_QUESTIONS):
                    await quizzes.ask(running, plan.window, timings)
            await run.board_games()
            await run.road_trip()
            memory[(time.monotonic() - started) / 60] = run.servers.resident_mb()
            bench.note(soak_rss_mb=[*memory.values()], school_window_p95_ms=p95_ms(timings.answers))
        slope = memory_slope(memory)
        flat = None if slope is None else slope <= _FLAT_MB_A_MINUTE
        bench.note(soak_mb_per_minute=slope, soak_is_flat=flat)


def memory_slope(by_minute: dict[float, int]) -> float | None:
    """Return the growth in MB a minute after the first reading, or None with too few readings."""
    warm = list(by_minute.items())[1:]
    if len(warm) < 3:
        return None
    return round(statistics.linear_regression(*zip(*warm, strict=True)).slope, 2)
