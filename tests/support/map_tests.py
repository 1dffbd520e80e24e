"""Making and printing a map test through the HTTP client."""

from contextlib import contextmanager

from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.live.self_paced.terms import sheet_of
from tests.support.client import went_on
from tests.support.pdfs import pages_of

SIX = ("OH", "IN", "IL", "MI", "WI", "MN")
COLUMNS = ["state", "capital", "abbreviation"]


class MapTest:
    def __init__(self, app, room, postals=SIX, **options):
        self.app, self.room, self.teacher = app, room, room.teacher
        form = {"states": "picked", "columns": COLUMNS, "spelling": "close", "purpose": "test"}
        made = self.teacher.post(f"{room.url}/tests/new?pick={','.join(postals)}", **form | options)
        self.url = went_on(made)
        self.id = int(self.url.rpartition("/")[2])

    @contextmanager
    def stored(self):
        with self.app.app_context():
            yield db.session.get_one(ClassSession, self.id)

    @property
    def sheet(self):
        with self.stored() as test:
            return sheet_of(test)

    @property
    def text(self):
        return self.teacher.read(self.url).text

    def press(self, action, **fields):
        return self.teacher.post(f"{self.url}/{action}", **fields)

    def pdf(self, part="class", **fields):
        response = self.teacher.get(went_on(self.press("print", part=part, **fields)))
        assert response.status_code == 200
        return response.content

    def pages(self, part="class", **fields):
        return pages_of(self.pdf(part, **fields))


def accommodate(room, name, **needs):
    url = f"/teacher/students/{room.ids()[name]}/accommodations"
    room.teacher.submit(url, **needs)
