"""Classes playing the board games, each with the teacher's overview and a projector."""

import asyncio
import random

import msgspec

from benchmarks.screens import Screen

_THINKING_SECONDS = (1, 3)


class _Beat(msgspec.Struct):
    number: int
    seconds: float


class _Scene(msgspec.Struct):
    beats: list[_Beat]


class _Player:
    """Watches what has happened, as the page makes a child do, thinks, and takes the first move."""

    def __init__(self, screen, ledger):
        self._screen, self._ledger = screen, ledger
        self._changed, self._watched = asyncio.Event(), 0
        screen.on_change = self._changed.set
        self.seconds = []

    async def play(self, tasks):
        """Play until cancelled. A move that is on its way then is still waited for, and timed."""
        while True:
            self._changed.clear()
            await asyncio.sleep(self._to_watch())
            if not self._screen.controls():
                await self._changed.wait()
                continue
            await asyncio.sleep(random.uniform(*_THINKING_SECONDS))
            if controls := self._screen.controls():
                await asyncio.shield(tasks.create_task(self._move(controls[0])))

    def _to_watch(self):
        beats = msgspec.json.decode(self._screen.view.scene, type=_Scene).beats
        new = [beat for beat in beats if beat.number > self._watched]
        self._watched = new[-1].number if new else self._watched
        return sum(beat.seconds for beat in new)

    async def _move(self, control):
        answer, seconds = await self._screen.move(*control)
        if answer.receipt:  # Two children may pick the same colour.
            self._ledger.moved(self._screen.url, answer.receipt["seq"])
            self.seconds.append(seconds)


async def play(classes, ledger, seconds):
    """Have half of the classes play each game, and return the seconds that each move took."""
    async with asyncio.TaskGroup() as tasks:
        homes, seats = [], []
        for number, school_class in enumerate(classes):
            desk = await school_class.open(("trucking", "shopping")[number % 2])
            homes.append(desk.removesuffix("/teacher"))
            seats += await _deal(school_class, homes[-1], tasks)
        overviews = [
            await Screen(school_class.browser, f"{home}/{role}", streams=False).open(tasks)
            for school_class, home in zip(classes, homes, strict=True)
            for role in ("teacher", "projector")
        ]
        players = [_Player(seat, ledger) for seat in seats]
        playing = [tasks.create_task(player.play(tasks)) for player in players]
        await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
        for screen in (*seats, *overviews):
            screen.close()
        for school_class, home in zip(classes, homes, strict=True):
            (await school_class.browser.request(f"{home}/end", b"")).expect(204)
    return [seconds for player in players for seconds in player.seconds]


async def _deal(school_class, home, tasks):
    async def sit(student):
        return await Screen(student.browser, await student.sit()).open(tasks)

    await asyncio.gather(*(s.browser.visit("/student/") for s in school_class.students))
    (await school_class.browser.request(f"{home}/deal", b"")).expect(204)
    return await asyncio.gather(*map(sit, school_class.students))
