"""The people of a benchmark: classes written into a new database, who then come in over HTTP."""

import asyncio
import re
from dataclasses import dataclass, field
from urllib.parse import urlencode

from benchmarks.wire import Browser
from quizapp.app import close, create_app
from quizapp.core.names import Name
from quizapp.features.accounts import operations as teachers
from quizapp.features.roster_import import operations as roster_import
from tests.support import client


@dataclass
class Student:
    sign_in_url: str
    secret: str
    browser: Browser | None = None

    async def sign_in(self, port):
        """Load the list of names and the student's own page, and post their pictures."""
        browser = self.browser = Browser(port)
        (await browser.visit(self.sign_in_url.rpartition("/")[0])).expect(200)
        (await browser.visit(self.sign_in_url)).expect(200)
        form = urlencode({"csrf_token": browser.csrf, "secret": self.secret})
        (await browser.visit(self.sign_in_url, form.encode())).expect(303)

    async def sit(self):
        """Load the student's seat, and return its address."""
        (url,) = (await self.browser.visit("/student/")).expect(302).headers("location")
        (await self.browser.visit(url)).expect(200)
        return url


@dataclass
class Class:
    id: int
    teacher_name: str
    students: list[Student]
    browser: Browser | None = None
    """The teacher's."""
    _teacher: client.Teacher | None = field(default=None, repr=False)

    async def come_in(self, site, port):
        teacher = self._teacher = await asyncio.to_thread(site.teacher, self.teacher_name)
        csrf = await asyncio.to_thread(lambda: teacher.csrf)
        self.browser = Browser(port, teacher.http.cookies, csrf)
        await self.students_sign_in(port)

    async def students_sign_in(self, port):
        await asyncio.gather(*(student.sign_in(port) for student in self.students))

    async def open(self, lesson, **settings):
        """Fill in the lesson's form, and return the address of the teacher's live page."""
        url = f"/teacher/classes/{self.id}/lessons/{lesson}"
        return await asyncio.to_thread(self._teacher.submit, url, name_only=False, **settings)

    async def latest_session(self):
        page = (await self.browser.visit(f"/teacher/classes/{self.id}")).expect(200)
        return re.search(r'href="(/teacher/sessions/\d+)"', page.body.decode())[1]

    def hang_up(self):
        for person in (self, *self.students):
            if person.browser:
                person.browser.close()


def enrol(instance, sizes):
    """Store a class of each size, each with a teacher of its own."""
    app = create_app(instance)
    with app.app_context():
        password_hash = teachers.hashed(client.PASSWORD)
        classes = [_class(f"Teacher {n}", password_hash, size) for n, size in enumerate(sizes)]
    close(app)
    return classes


def _class(teacher_name, password_hash, size):
    roster = [Name(f"Child{n}", f"Family{n}") for n in range(size)]
    made = roster_import.create_class(teachers.add(teacher_name, password_hash), "Room 12", roster)
    students = [Student(f"/join/{made.code}/{s.id}", s.secret) for s in made.students]
    return Class(made.id, teacher_name, students)
