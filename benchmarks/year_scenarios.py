"""What a school with a year stored is put through: its pages, and jobs beside live quizzes."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from benchmarks import quizzes, school, school_year
from benchmarks.bench import Bench, ms, p95_ms, timed
from benchmarks.quizzes import Sent
from benchmarks.year_jobs import Jobs
from quizapp.features.backups import copies

MIN_CLASSES = 3


@dataclass(frozen=True)
class Plan:
    classes: int = school_year.CLASSES
    students: int = school_year.STUDENTS
    weeks: int = school_year.WEEKS
    few: int = 2
    """The classes in the small school that the pages are compared with, if any."""
    answering: int = 10
    """The classes in a live quiz during each job."""
    prints: int = 13
    window: float = 2
    jobs: tuple[str, ...] = ("quiet", "practice", "prints", "download", "backup", "delete")
    """Methods of `Jobs`."""


async def benchmark(bench: Bench, plan: Plan) -> None:
    if plan.few:
        classes, _marks = _store(bench, plan, plan.few)
        with bench.serving(classes):
            await _pages(bench, classes[0], "small_year")
        bench.database.empty()
    classes, marks = _store(bench, plan, plan.classes)
    bench.note(year_marks=marks, year_database_mb=bench.database.megabytes())
    with bench.serving(classes) as servers:
        await _pages(bench, classes[0], "year")
        await _jobs(bench, plan, classes)
        bench.note(rss_mb=servers.resident_mb(peak=True))
    bench.check_receipts()


def _store(bench: Bench, plan: Plan, count: int) -> tuple[list[school.Class], int]:
    """Return the classes of a new school that has a year behind it, and its count of marks."""
    database = bench.database
    with school.new_school(database.instance, database.given):
        classes = school.enrol([plan.students] * count)
        marks = school_year.fill([each.id for each in classes], plan.weeks)
    # Or the server would make the day's copy as it starts, beside whatever is being timed.
    copies.ensure_folder(database.instance)
    copies.daily_name(database.url, database.instance).touch()
    return classes, marks


async def _pages(bench: Bench, school_class: school.Class, prefix: str) -> None:
    """Time each page's first load, on a server that has just started."""
    teacher, page = school_class.browser, f"/teacher/classes/{school_class.id}"
    last = copies.local_time().date()
    month = f"{page}/gradebook?from={last - timedelta(30)}&to={last}"
    seconds = {
        "class_page_ms": await timed(teacher.follow(page)),
        "homes_ms": await timed(_open_homes(school_class)),
        "gradebook_month_ms": await timed(teacher.follow(month)),
    }
    bench.note(**{f"{prefix}_{name}": ms(took) for name, took in seconds.items()})


async def _open_homes(school_class: school.Class) -> None:
    await asyncio.gather(*(each.browser.follow("/student/") for each in school_class.students))


async def _jobs(bench: Bench, plan: Plan, classes: Sequence[school.Class]) -> None:
    """Time other classes' answers during each job, or for one window if the job is shorter."""
    jobs = Jobs(bench, classes, plan.prints, plan.window)
    await jobs.prepare()
    in_a_quiz, spans = classes[2:][-plan.answering :], {}
    async with _answering(bench, plan, in_a_quiz) as answers:
        for name in plan.jobs:
            if name == "backup":
                await jobs.await_backup()
            started = time.perf_counter()
            spans[name] = started, await timed(getattr(jobs, name)())
            await asyncio.sleep(plan.window)
            while answers[-1].at < started:
                await asyncio.sleep(plan.window)
    for name, (started, took) in spans.items():
        during = _during(answers, started, started + max(took, plan.window))
        figures = {"ms": ms(took)} if name != "quiet" else {}
        figures |= {"p95_ms": p95_ms(during), "max_ms": ms(max(during))}
        bench.note(**{f"year_{name}_{key}": figure for key, figure in figures.items()})
    bench.note(year_homes_after_quiz_ms=ms(await timed(_open_homes(in_a_quiz[0]))))


def _during(answers: Sequence[Sent], start: float, end: float) -> list[float]:
    """Return the seconds of the answers that were on their way in a span, or else of the next."""
    later = sorted(each for each in answers if each.at + each.seconds >= start)
    return [seconds for at, seconds in later if at <= max(end, later[0].at)]


@asynccontextmanager
async def _answering(
    bench: Bench, plan: Plan, classes: Sequence[school.Class]
) -> AsyncIterator[list[Sent]]:
    """Keep classes answering, each at its own moments. The list is whole after the block."""
    answers: list[Sent] = []
    stop, begun = asyncio.Event(), [asyncio.Event() for _ in classes]

    async def teach(school_class: school.Class, under_way: asyncio.Event) -> None:
        await asyncio.sleep(random.uniform(0, 1.5 * plan.window))
        while not stop.is_set():
            async with quizzes.in_progress([school_class], bench.ledger) as (quiz,):
                while quiz.asked < quizzes.MAX_QUESTIONS - 1 and not stop.is_set():
                    await quiz.next()
                    await quizzes.read()
                    answers.extend(await asyncio.gather(*quiz.answers(plan.window)))
                    await quiz.room.press("reveal")
                    under_way.set()

    async with asyncio.TaskGroup() as tasks:
        for school_class, under_way in zip(classes, begun, strict=True):
            tasks.create_task(teach(school_class, under_way))
        for under_way in begun:
            await under_way.wait()
        yield answers
        stop.set()
