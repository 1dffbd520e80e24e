"""What a school with a year stored is put through: its pages, and slow jobs beside live quizzes."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta

from benchmarks import quizzes, school, school_year
from benchmarks.bench import Bench, ms, p95_ms
from benchmarks.quizzes import Sent
from benchmarks.wire import Browser
from quizapp.features.backups import copies

MIN_CLASSES = 3
_HEALTH_EVERY_SECONDS = 0.1


@dataclass(frozen=True)
class Plan:
    classes: int = school_year.CLASSES
    students: int = school_year.STUDENTS
    weeks: int = school_year.WEEKS
    few: int = 2
    """The classes in the small school that the pages are compared with."""
    answering: int = 10
    """The classes in a live quiz during each job."""
    prints: int = 13
    window: float = 2


async def benchmark(bench: Bench, plan: Plan) -> None:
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


async def _timed(job: Awaitable[object]) -> float:
    started = time.perf_counter()
    await job
    return time.perf_counter() - started


async def _pages(bench: Bench, school_class: school.Class, prefix: str) -> None:
    """Time each page's first load, on a server that has just started."""
    teacher, page = school_class.browser, f"/teacher/classes/{school_class.id}"
    last = copies.local_time().date()
    month = f"{page}/gradebook?from={last - timedelta(30)}&to={last}"
    seconds = {
        "class_page_ms": await _timed(teacher.follow(page)),
        "homes_ms": await _timed(_open_homes(school_class)),
        "gradebook_month_ms": await _timed(teacher.follow(month)),
    }
    bench.note(**{f"{prefix}_{name}": ms(took) for name, took in seconds.items()})


async def _open_homes(school_class: school.Class) -> None:
    await asyncio.gather(*(each.browser.follow("/student/") for each in school_class.students))


async def _jobs(bench: Bench, plan: Plan, classes: Sequence[school.Class]) -> None:
    """Time the answers of other classes, during each job. The deletion's scrub comes last."""
    first, practicing, *others = classes
    printing = [(each, await each.latest_session()) for each in classes[: plan.prints]]
    in_a_quiz = others[-plan.answering :]

    async def start_practice() -> None:
        starts = (each.browser.follow("/student/practice", {}) for each in practicing.students)
        await asyncio.gather(*starts)

    async def print_sets() -> None:
        prints = asyncio.gather(*(each.print(f"{url}/students.pdf") for each, url in printing))
        checks = [await _check_health(first.browser.port)]
        while not prints.done():
            await asyncio.wait([prints], timeout=_HEALTH_EVERY_SECONDS)
            checks.append(await _check_health(first.browser.port))
        prints.result()
        bench.note(year_prints_healthz_max_ms=ms(max(checks)))

    async def back_up() -> None:
        reply = await first.browser.visit("/teacher/school/backups/download", {})
        bench.note(year_backup_mb=round(reply.expect(200).size / 2**20, 1))

    async def delete_child() -> None:
        url = f"/teacher/students/{first.students[-1].id}/delete"
        (await first.browser.visit(url, {})).expect(302, 303)

    jobs = {
        "quiet": lambda: asyncio.sleep(2 * plan.window),
        "practice": start_practice,
        "prints": print_sets,
        "backup": back_up,
        "delete": delete_child,
    }
    async with _answering(bench, plan, in_a_quiz) as answers:
        spans = {}
        for name, job in jobs.items():
            spans[name] = time.perf_counter(), await _timed(job())
            await asyncio.sleep(plan.window)
    for name, (started, took) in spans.items():
        during = _during(answers, started, started + max(took, plan.window))
        figures = {"ms": ms(took)} if name != "quiet" else {}
        figures |= {"p95_ms": p95_ms(during), "max_ms": ms(max(during))}
        bench.note(**{f"year_{name}_{key}": figure for key, figure in figures.items()})
    bench.note(year_homes_after_quiz_ms=ms(await _timed(_open_homes(in_a_quiz[0]))))


def _during(answers: Sequence[Sent], start: float, end: float) -> list[float]:
    """Return the seconds of the answers that were on their way between two moments."""
    return [seconds for at, seconds in answers if at <= end and at + seconds >= start]


async def _check_health(port: int) -> float:
    browser = Browser(port)
    took = await _timed(browser.follow("/healthz"))
    browser.close()
    return took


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
