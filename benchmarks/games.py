"""Classes playing the board games or Road Trip, where each child moves in their own time."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec

from benchmarks import rooms, school
from benchmarks.ledger import Ledger
from benchmarks.screens import Control, Screen
from quizapp.geography import states

_THINKING_SECONDS = (1, 3)
_TIMES_LONGER_TO_ANSWER = 3.5
"""In a Road Trip, whose simulated children take 4 to 10 seconds over a question."""
_REWARDS_RETRY_SECONDS = 1.5, 15
"""The first and the longest, as the page has them."""

Gauge = Callable[[], float]


class _Beat(msgspec.Struct):
    number: int
    seconds: float


class _Scene(msgspec.Struct):
    beats: list[_Beat] = []
    prompt: str | None = None
    """Set while a tap on the map is an answer."""


@dataclass(frozen=True)
class Play:
    moves: list[float]
    """The seconds that each took."""
    later_moves: list[float]
    """Without each child's first, which the whole school makes within two seconds."""
    bytes_per_move: int
    """All that the children's devices received, for each move and each device that it was for."""
    cpu_seconds: float


@dataclass(frozen=True)
class Endings:
    """The seconds that Road Trip's endings took."""

    screens: list[float]
    """From a teacher's press until the last screen in that class."""
    rewards: list[float]
    """From a child's ending until what they won."""


class _Player:
    """Watches what has happened, as the page makes a child do, thinks, and takes the first move."""

    def __init__(self, screen: Screen, ledger: Ledger) -> None:
        self.screen, self._ledger = screen, ledger
        self._changed, self._watched = asyncio.Event(), 0
        screen.on_change = self._changed.set
        self.seconds: list[float] = []

    async def play(self, tasks: asyncio.TaskGroup) -> None:
        """Play until cancelled. A move that is on its way then is still waited for, and timed."""
        while True:
            self._changed.clear()
            if seconds := self._to_watch():
                await asyncio.sleep(seconds)
            if not (control := self._choice()):
                await self._changed.wait()
                continue
            await asyncio.sleep(self._thinking(control))
            if control := self._choice():
                await asyncio.shield(tasks.create_task(self._move(control)))

    def _choice(self) -> Control | None:
        return next(iter(self.screen.controls()), None)

    def _thinking(self, _control: Control) -> float:
        return random.uniform(*_THINKING_SECONDS)

    def _scene(self) -> _Scene:
        return msgspec.json.decode(self.screen.view.scene, type=_Scene | None) or _Scene()

    def _to_watch(self) -> float:
        new = [beat for beat in self._scene().beats if beat.number > self._watched]
        self._watched = new[-1].number if new else self._watched
        return sum(beat.seconds for beat in new)

    async def _move(self, control: Control) -> None:
        answer, seconds = await self.screen.move(*control)
        if answer.receipt:  # Two children may pick the same color.
            self._ledger.moved(self.screen.url, answer.receipt["seq"])
            self.seconds.append(seconds)


class _Driver(_Player):
    """Votes when there is a vote, and otherwise guesses."""

    def _thinking(self, control: Control) -> float:
        times = _TIMES_LONGER_TO_ANSWER if control[1] == "answer" else 1
        return times * super()._thinking(control)

    def _choice(self) -> Control | None:
        controls = [each for each in self.screen.controls() if each[1] != "skip"]
        if votes := [each for each in controls if each[1] == "vote"]:
            return random.choice(votes)
        if prompt := self._scene().prompt:
            return prompt, "answer", random.choice(list(states()))
        return random.choice(controls) if controls else None


async def _play(players: Sequence[_Player], seconds: float, cpu: Gauge) -> tuple[int, float]:
    """Let the players play. Return the bytes that they received, and the server's CPU seconds."""
    browsers = [player.screen.browser for player in players]
    before, cpu_before = sum(browser.received for browser in browsers), cpu()
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(player.play(tasks)) for player in players]
        await asyncio.sleep(seconds)
        for task in playing:
            task.cancel()
    return sum(browser.received for browser in browsers) - before, cpu() - cpu_before


async def at_tables(
    classes: Sequence[school.Class], ledger: Ledger, seconds: float, cpu: Gauge
) -> Play:
    """Have half of the classes play each board game."""
    async with asyncio.TaskGroup() as tasks:

        async def deal(school_class: school.Class) -> tuple[str, rooms.Room]:
            desk = await school_class.open(("shopping", "trucking")[school_class.id % 2])
            home, room = desk.removesuffix("/teacher"), rooms.Room(school_class, ledger)
            await asyncio.gather(*(s.browser.visit("/student/") for s in school_class.students))
            (await school_class.browser.request(f"{home}/deal", b"")).expect(204)
            await room.sit(tasks)
            return home, room

        dealt = await school.in_each(classes, deal)
        for home, room in dealt:
            await room.watch(tasks, f"{home}/teacher", streams=False)
        players = [_Player(seat, ledger) for _, room in dealt for seat in room.seats]
        received, spent = await _play(players, seconds, cpu)
        for _, room in dealt:
            room.close()
        for home, room in dealt:
            (await room.school_class.browser.request(f"{home}/end", b"")).expect(204)
    tables = [player.screen.url.partition("/seats/")[0] for player in players]
    devices = Counter(tables)
    shown = sum(len(p.seconds) * devices[table] for p, table in zip(players, tables, strict=True))
    moves = [took for player in players for took in player.seconds]
    return Play(moves, _later_moves(players), round(received / shown), spent)


async def road_trip(
    classes: Sequence[school.Class], ledger: Ledger, seconds: float, within: float, cpu: Gauge
) -> tuple[Play, Endings]:
    """Have every class drive, and every teacher end the trip `within` seconds of the others."""
    async with rooms.in_lesson(classes, ledger, "road-trip", states="all") as seated:
        await asyncio.gather(*(room.press("next") for room in seated))
        drivers = [_Driver(seat, ledger) for room in seated for seat in room.seats]
        received, spent = await _play(drivers, seconds, cpu)
        rewards = asyncio.gather(*(_fetch_rewards(driver.screen) for driver in drivers))
        screens = await asyncio.gather(*(room.press("end", within) for room in seated))
        endings = Endings(screens, await rewards)
    moves = [took for driver in drivers for took in driver.seconds]
    return Play(moves, _later_moves(drivers), round(received / len(moves)), spent), endings


def _later_moves(players: Sequence[_Player]) -> list[float]:
    return [took for player in players for took in player.seconds[1:]]


async def _fetch_rewards(seat: Screen) -> float:
    """Wait for the ending, and return the seconds that fetching its rewards then takes."""
    tag = '<won-rewards data-session="'
    await seat.until(lambda: tag in seat.view.html)
    session_id, started = seat.view.html.partition(tag)[2].partition('"')[0], time.perf_counter()
    pause, longest = _REWARDS_RETRY_SECONDS
    while (reply := await seat.browser.request(f"/student/album/won/{session_id}")).status == 503:
        await asyncio.sleep(pause * random.uniform(1, 1.5))
        pause = min(2 * pause, longest)
    reply.expect(200)
    return time.perf_counter() - started
