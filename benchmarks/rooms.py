"""A class in a live lesson: the teacher's screen, the projector and the seats."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from benchmarks import school
from benchmarks.ledger import Ledger
from benchmarks.screens import Screen


class Room:
    def __init__(self, school_class: school.Class, ledger: Ledger) -> None:
        self.school_class, self.ledger = school_class, ledger
        self.staff: list[Screen] = []
        self.seats: list[Screen] = []

    async def watch(self, tasks: asyncio.TaskGroup, desk: str, streams: bool = True) -> None:
        """Open the teacher's screen, whose address is `desk`, and the projector."""
        teacher, class_id = self.school_class.browser, self.school_class.id
        for url in (desk, desk.removesuffix("teacher") + "projector"):
            screen = Screen(teacher, url, class_id, self.ledger, streams)
            self.staff.append(await screen.open(tasks))

    async def sit(self, tasks: asyncio.TaskGroup) -> None:
        urls, students = await self.school_class.sit(), self.school_class.students
        self.seats = [
            Screen(student.browser, url, self.school_class.id, self.ledger)
            for student, url in zip(students, urls, strict=True)
        ]
        await asyncio.gather(*(seat.open(tasks) for seat in self.seats))

    async def press(self, action: str, within: float = 0) -> float:
        """Press a teacher's button, and return the seconds until every screen shows the result."""
        await asyncio.sleep(random.uniform(0, within))
        desk, projector = self.staff
        prompt = next(prompt for prompt, offered, _ in desk.controls() if offered == action)
        started = time.perf_counter()
        answer, _ = await desk.move(prompt, action)
        assert answer.receipt, answer.code
        version = desk.view.version
        return max([await each.reaches(version) for each in (projector, *self.seats)]) - started

    def close(self) -> None:
        for screen in (*self.staff, *self.seats):
            screen.close()


@asynccontextmanager
async def in_lesson(
    classes: Sequence[school.Class], ledger: Ledger, lesson: str, **settings: object
) -> AsyncIterator[list[Room]]:
    """Open a lesson that has one match in each class, with everybody seated."""
    async with asyncio.TaskGroup() as tasks:

        async def prepare(school_class: school.Class) -> Room:
            room = Room(school_class, ledger)
            desk = await school_class.open(lesson, **settings)
            await room.sit(tasks)
            await room.watch(tasks, desk)
            return room

        rooms = await school.in_each(classes, prepare)
        try:
            yield rooms
        finally:
            for room in rooms:
                room.close()
