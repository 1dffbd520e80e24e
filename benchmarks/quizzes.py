"""Classes playing State Quiz, each with the teacher's screen and a projector."""

import asyncio
import math
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks import rooms, school
from benchmarks.ledger import Ledger
from benchmarks.screens import Control, Screen
from quizapp.lessons.quiz.settings import QuizSettings

MAX_QUESTIONS = 50
_READING_SECONDS = 1

Job = Callable[[], Awaitable[object]]


class Sent(NamedTuple):
    at: float
    seconds: float


@dataclass
class Timings:
    """How long things took, in seconds."""

    answers: list[float] = field(default_factory=list)
    broadcasts: list[float] = field(default_factory=list)
    """From a teacher's press until the last screen in that class has the question."""
    jobs: list[float] = field(default_factory=list)


class Quiz:
    def __init__(self, room: rooms.Room) -> None:
        self.room, self.asked = room, 0

    async def next(self, within: float = 0) -> float:
        self.asked += 1
        return await self.room.press("next", within)

    def answers(self, within: float) -> list[Awaitable[Sent]]:
        """Return a coroutine for each answer, chosen now so that choosing is not timed."""
        return [self._answer(s, random.choice(s.controls()), within) for s in self.room.seats]

    async def _answer(self, seat: Screen, move: Control, within: float) -> Sent:
        if within:
            await asyncio.sleep(random.uniform(0, within))
        sent = time.perf_counter()
        answer, seconds = await seat.move(*move)
        assert answer.receipt, answer.code
        self.room.ledger.answered(seat.url, self.asked, move[2])
        return Sent(sent, seconds)


@asynccontextmanager
async def in_progress(
    classes: Sequence[school.Class], ledger: Ledger, questions: int = MAX_QUESTIONS
) -> AsyncIterator[list[Quiz]]:
    """Run a quiz in each class, with everybody seated, and end it afterwards."""
    asked = {"states": "all", "facts": list(QuizSettings.facts), "count": questions}
    async with rooms.in_lesson(classes, ledger, "state-quiz", way="choice", **asked) as seated:
        yield [Quiz(room) for room in seated]
        await asyncio.gather(*(room.press("end") for room in seated))


async def ask(
    quizzes: Sequence[Quiz],
    within: float,
    timings: Timings,
    job: Job | None = None,
    hurried: bool = False,
) -> None:
    """Ask one question. The teachers press, and later the students answer, `within` seconds.

    A `job` starts with the answers, and then only those that are sent while it runs are timed.
    If only the answers matter, `hurried` teachers press together and leave no pause at the end.
    """
    apart = within if quizzes[1:] and not hurried else 0
    timings.broadcasts += await asyncio.gather(*(quiz.next(apart) for quiz in quizzes))
    await read()
    answering = asyncio.gather(*(answer for quiz in quizzes for answer in quiz.answers(within)))
    until = math.inf
    if job:
        started = time.perf_counter()
        await job()
        until = time.perf_counter()
        timings.jobs.append(until - started)
    timings.answers += [seconds for sent, seconds in await answering if sent < until]
    await asyncio.gather(*(quiz.room.press("reveal", apart) for quiz in quizzes))
    if not hurried:
        await read()


async def read() -> None:
    await asyncio.sleep(_READING_SECONDS)
