"""The slow things that people do in a school with a year stored, which no other class may feel."""

import asyncio
from collections.abc import Callable, Sequence

from benchmarks import school
from benchmarks.bench import Bench, ms, timed
from benchmarks.wire import Browser
from quizapp.features.backups import copies

_LOOK_EVERY_SECONDS = 0.1


class Jobs:
    """The first class's teacher is the administrator, and the second class practices."""

    def __init__(
        self, bench: Bench, classes: Sequence[school.Class], prints: int, window: float
    ) -> None:
        self._bench, self._classes, self._window = bench, classes, window
        self._printing, self._admin = classes[:prints], classes[0].browser
        self._daily_copy = copies.daily_name(bench.database.url, bench.database.instance)

    async def prepare(self) -> None:
        self._sessions = [await each.latest_session() for each in self._printing]

    async def quiet(self) -> None:
        await asyncio.sleep(3 * self._window)

    async def practice(self) -> None:
        """Have a class press Practice together, and load their rounds' pages."""
        students = self._classes[1].students
        await asyncio.gather(*(each.browser.follow("/student/practice", {}) for each in students))

    async def prints(self) -> None:
        """Have teachers print their classes' score sheets together, and watch /healthz."""
        each_one = zip(self._printing, self._sessions, strict=True)
        prints = asyncio.gather(*(each.print(f"{url}/students.pdf") for each, url in each_one))
        monitor, checks = Browser(self._admin.port), []
        while not prints.done():
            checks.append(await timed(monitor.follow("/healthz")))
            await asyncio.wait([prints], timeout=_LOOK_EVERY_SECONDS)
        monitor.close()
        prints.result()
        self._bench.note(year_prints_healthz_max_ms=ms(max(checks)))

    async def download(self) -> None:
        (await self._admin.visit("/teacher/school/backups/download", {})).expect(200)

    async def await_backup(self) -> None:
        """Take the empty daily copy away, and wait up to a minute for the server to begin one."""
        self._daily_copy.unlink()
        before = {*self._daily_copy.parent.iterdir()}
        await _until(lambda: {*self._daily_copy.parent.iterdir()} - before)

    async def backup(self) -> None:
        await _until(self._daily_copy.exists)
        self._bench.note(year_backup_mb=round(self._daily_copy.stat().st_size / 2**20, 1))

    async def delete(self) -> None:
        """Delete a child, and wait until the last of their rows has gone."""
        child = self._classes[0].students[-1].id
        (await self._admin.visit(f"/teacher/students/{child}/delete", {})).expect(302, 303)
        stored = f"SELECT id FROM students WHERE id = {child}"
        await _until(lambda: self._bench.database.scalar(stored) is None)


async def _until(is_so: Callable[[], object]) -> None:
    while not await asyncio.to_thread(is_so):
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
