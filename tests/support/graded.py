"""A class whose map tests are made and graded directly, with its grades read from its pages."""

from contextlib import contextmanager

from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, SchoolClass, Student
from quizapp.core.purposes import Purpose
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.paper_entry import operations as paper_entry
from quizapp.lessons.interface import Verdict
from quizapp.lessons.map_test.sheet import Column, Options
from quizapp.live.details import Details
from quizapp.live.self_paced import handouts
from quizapp.live.self_paced.terms import terms_of
from tests.support.client import _filled_in as filled_in
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.spreadsheets import csv_rows

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
FIVE = "OH IN MI IL WI"
TWO_COLUMNS = Column.STATE, Column.CAPITAL


class Graded:
    def __init__(self, app, room):
        self.app, self.room, self.teacher, self.ids = app, room, room.teacher, room.ids()

    @contextmanager
    def opened(self, session_id, name=None):
        """Yields the session and the student, inside a transaction."""
        with self.app.app_context(), write_transaction():
            session = db.session.get_one(ClassSession, session_id)
            yield session, name and db.session.get_one(Student, self.ids[name])

    def test(self, postals=FIVE, purpose=Purpose.TEST, columns=TWO_COLUMNS, **details):
        """Returns the id of a new map test. The usual one has ten cells."""
        with self.app.app_context():
            school_class = db.session.get_one(SchoolClass, self.room.id)
            about = Details(**{"name": "Lakes", "purpose": purpose, **details})
            return map_tests.make(school_class, postals.split(), Options(columns), about).id

    def fewer_states(self, name):
        with self.app.app_context(), write_transaction():
            db.session.get_one(Student, self.ids[name]).fewer_states = True

    def asked(self, session_id, name):
        with self.opened(session_id, name) as (test, student):
            return handouts.given_to(test, student).items

    def paper(self, session_id, name, wrong=(), half=()):
        """Enters a paper. `wrong` holds items, or says of a question whether it was missed."""
        with self.opened(session_id, name) as (test, student):
            quiz, items = terms_of(test).quiz, handouts.given_to(test, student).items
            missed = [i for i in items if wrong(quiz.question(i))] if callable(wrong) else wrong
            verdicts = dict.fromkeys(half, Verdict.HALF) | dict.fromkeys(missed, Verdict.WRONG)
            paper_entry.enter(test, student, verdicts)

    def total(self, session_id, name, points):
        with self.opened(session_id, name) as (test, student):
            paper_entry.enter_total(test, student, points)

    def retake_form(self, session_id):
        return filled_in(self.teacher.read(f"/teacher/sessions/{session_id}/retake"))

    def suggested(self, session_id):
        checked = self.retake_form(session_id).get("students", ())
        return [name for name, key in self.ids.items() if str(key) in checked]

    def ask_retake(self, session_id, *names, **changed):
        fields = self.retake_form(session_id) | {"students": [self.ids[n] for n in names]}
        return self.teacher.post(f"/teacher/sessions/{session_id}/retake", **fields | changed)

    def retake(self, session_id, *names, **changed):
        return int(went_on(self.ask_retake(session_id, *names, **changed)).rpartition("/")[2])

    def edit(self, session_id, **changed):
        url = f"/teacher/sessions/{session_id}/details"
        return self.teacher.post(url, **filled_in(self.teacher.read(url)) | changed)

    def page(self, query=""):
        return self.teacher.read(f"{self.room.url}/gradebook?{query}")

    def book(self, query=""):
        """By name: the average, and then each column, the newest first."""
        rows = (row for body in self.page(query).all("tbody") for row in body.all("tr"))
        return {row.all("th")[0].text: [cell.text for cell in row.all("td")] for row in rows}

    def headings(self, query=""):
        rows = [row for head in self.page(query).all("thead") for row in head.all("tr")]
        return [th.text for row in rows[:1] for th in row.all("th")[2:]]

    def export(self, layout):
        return csv_rows(self.teacher.get(f"{self.room.url}/exports/{layout}").content)


def problem(response):
    """The message above a form that was refused."""
    assert response.status_code == 422
    return page_of(response).all("main")[0].of_class("note--problem")[0].text
