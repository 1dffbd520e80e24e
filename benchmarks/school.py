"""The people of a benchmark: classes that are written into a new database, and signed in."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from flask import current_app, g, session
from flask_wtf.csrf import generate_csrf
from sqlalchemy import URL, NullPool, create_engine, inspect

from benchmarks.wire import HOST, Browser
from quizapp.app import close, create_app, database_url
from quizapp.core import models, sign_ins
from quizapp.core.database import db, write_transaction
from quizapp.core.names import Name
from quizapp.features.accounts import operations as teachers
from quizapp.features.roster_import import operations as roster_import
from tests.support import client

_CLASSES_AT_ONCE = 3  # With more, a child in a lobby could be taken for absent.

Result = TypeVar("Result")


@dataclass
class Student:
    id: int
    sign_in_url: str
    secret: str
    browser: Browser

    async def sign_in(self) -> None:
        """In a new browser, load the list of names and the student's page, and post a secret."""
        self.browser.close()
        browser = self.browser = Browser(self.browser.port)
        (await browser.visit(self.sign_in_url.rpartition("/")[0])).expect(200)
        (await browser.visit(self.sign_in_url)).expect(200)
        (await browser.visit(self.sign_in_url, {"secret": self.secret})).expect(303)

    async def sit(self) -> str:
        """Take a seat in the running lesson, and return its address."""
        (url,) = (await self.browser.visit("/student/")).expect(302).headers("location")
        return url


@dataclass
class Class:
    id: int
    teacher_name: str
    students: list[Student]
    browser: Browser
    """The teacher's."""

    @property
    def browsers(self) -> list[Browser]:
        return [self.browser, *(student.browser for student in self.students)]

    async def open(self, lesson: str, **settings: object) -> str:
        """Fill in the lesson's form, and return the address of the teacher's live page."""

        def submit() -> str:
            with client.Site(f"http://{HOST}:{self.browser.port}") as site:
                teacher = client.Teacher(site, self.browser.cookies)
                url = f"/teacher/classes/{self.id}/lessons/{lesson}"
                return teacher.submit(url, name_only=False, **settings)

        return await asyncio.to_thread(submit)

    async def sit(self) -> list[str]:
        """Seat everybody. One child loads the seat's page too, since all get the same."""
        urls = await asyncio.gather(*(student.sit() for student in self.students))
        (await self.students[0].browser.visit(urls[0])).expect(200)
        return urls

    async def print(self, url: str) -> None:
        assert (await self.browser.visit(url)).expect(200).body.startswith(b"%PDF")

    async def latest_session(self) -> str:
        page = (await self.browser.visit(f"/teacher/classes/{self.id}")).expect(200)
        return re.search(r'href="(/teacher/sessions/\d+)"', page.body.decode())[1]


async def in_each(
    classes: Sequence[Class], prepare: Callable[[Class], Awaitable[Result]]
) -> list[Result]:
    """Do something that is not timed in every class, a few at a time."""
    room = asyncio.Semaphore(_CLASSES_AT_ONCE)

    async def in_turn(school_class: Class) -> Result:
        async with room:
            return await prepare(school_class)

    return await asyncio.gather(*map(in_turn, classes))


class NotEmptyError(Exception):
    """The database holds something, which a benchmark must not touch."""


def refuse_unless_empty(url: URL) -> None:
    exists = url.get_backend_name() != "sqlite" or Path(url.database).exists()
    if exists and inspect(create_engine(url, poolclass=NullPool)).get_table_names():
        raise NotEmptyError(f"The database {url.database} is not empty. Give a new one.")


@contextmanager
def new_school(instance: Path, database: str | None = None) -> Iterator[None]:
    """Open an app context on a database that has no tables yet, or refuse."""
    refuse_unless_empty(database_url(instance, database))
    app = create_app(instance, database)
    try:
        with app.app_context():
            yield
    finally:
        close(app)


def enrol(sizes: Sequence[int]) -> list[Class]:
    """Store a class of each size, each with a teacher of its own. The first is an administrator."""
    password_hash = teachers.hashed(client.PASSWORD)
    with write_transaction():
        classes = [_class(f"Teacher {n}", password_hash, size) for n, size in enumerate(sizes)]
        db.session.get_one(models.SchoolClass, classes[0].id).teacher.is_admin = True
    return classes


def _class(teacher_name: str, password_hash: str, size: int) -> Class:
    teacher = teachers.add(teacher_name, password_hash)
    roster = [Name(f"Child{n}", f"Family{n}") for n in range(size)]
    made = roster_import.create_class(teacher, "Room 12", roster)
    db.session.flush()
    students = [
        Student(each.id, f"/join/{made.code}/{each.id}", each.secret, _signed_in(each))
        for each in made.students
    ]
    return Class(made.id, teacher_name, students, _signed_in(teacher))


def _signed_in(account: models.Teacher | models.Student) -> Browser:
    """Return a browser with the cookies and CSRF token that signing in leaves, and no port yet."""
    app, role = current_app, "teacher" if isinstance(account, models.Teacher) else "student"
    with app.test_request_context():
        g.pop("csrf_token", None)
        csrf = generate_csrf()
        signed = app.session_interface.get_signing_serializer(app).dumps(dict(session))
    name = app.config["SESSION_COOKIE_NAME"]
    return Browser(0, {name: signed, f"{name}_{role}": sign_ins.start(account)}, csrf)
