"""Running the classroom without a web server."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from flask import Flask
from flask_babel import Babel
from sqlalchemy import URL, event, func, make_url, select

from quizapp.core import database, snapshots
from quizapp.core.database import db, schema
from quizapp.core.models import Match
from quizapp.lessons.interface import AnswerMode, Move, Refusal, Role
from quizapp.lessons.quiz.settings import QuizSettings
from quizapp.live import seating, sessions
from quizapp.live.presence import Activity, activity
from tests.support.moves import submit_move

TEACHER, PASSWORD = "Ms. Muñoz", "fifty nifty"
NAMES = ("Ava Brooks", "José Álvarez", "Linh Nguyễn")


def app_on(path):
    """An app with no web layer, on an SQLite file or on a PostgreSQL URL."""
    app = Flask(__name__)
    Babel(app)
    app.config["SQLALCHEMY_DATABASE_URI"] = (
        make_url(path).set(drivername="postgresql+psycopg")
        if str(path).startswith("postgresql://")
        else URL.create("sqlite", database=str(path))
    )
    database.connect(app)
    return app


def running(path, migrate=True):
    app = app_on(path)
    if migrate:
        schema.upgrade(app)
    return started(app)


@contextmanager
def started(app):
    """With nobody present, and with no connection left open afterwards."""
    app.extensions["activity"] = Activity()
    with app.app_context():
        try:
            yield app
        finally:
            db.session.remove()
            db.engine.dispose()


def count(model):
    db.session.rollback()
    return db.session.scalar(select(func.count()).select_from(model))


def everything():
    """Every committed row of every table."""
    with db.engine.connect() as connection:
        return {
            name: connection.execute(t.select().order_by(*t.primary_key)).all()
            for name, t in db.metadata.tables.items()
        }


@contextmanager
def statements(engine=None):
    """Collects the SQL that is run, each statement with its parameters."""
    seen, engine = [], engine or db.engine

    def note(_connection, _cursor, statement, parameters, *_):
        if "class_versions" not in statement:  # Every transaction has those.
            seen.append((" ".join(statement.split()), parameters))

    event.listen(engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        event.remove(engine, "before_cursor_execute", note)


def at_once(app, jobs):
    """Each job in its own thread, let go together. A refused job gives its code."""
    start = threading.Barrier(len(jobs))

    def run(job):
        with app.app_context():
            start.wait(timeout=60)
            try:
                return job()
            except Refusal as refusal:
                return refusal.code

    with ThreadPoolExecutor(len(jobs)) as pool:
        results = list(pool.map(run, jobs))
    db.session.rollback()
    return results


class Quiz:
    """A stored session of Name the Capital, with typed answers."""

    def __init__(self, school_class, name_only=False, **settings):
        chosen = QuizSettings(way=AnswerMode.TYPED, **settings)
        self.session = sessions.open_session(school_class, "name-the-capital", chosen, name_only)
        self.id = self.session.matches[0].id

    @property
    def match(self):
        return db.session.get_one(Match, self.id)

    @property
    def shared(self):
        return snapshots.load_shared(self.match)

    @property
    def key(self):
        return self.shared.question(self.shared.number).answer

    def begin(self, *students):
        for student in students or self.session.school_class.students:
            seating.take_seat(self.session, student)
        self.teacher("next")
        return self

    def view(self, viewer):
        return snapshots.lesson_of(self.match).view(snapshots.load(self.match), viewer)

    def calls_in(self, student):
        activity().heartbeat(self.id, seating.take_seat(self.session, student).number)

    def answer(self, student, text, seq=None):
        seat = seating.take_seat(self.session, student)
        move = Move(seat.number, f"question-{self.shared.number}", "answer", text)
        return submit_move(self.id, move, seat.seq + 1 if seq is None else seq)

    def teacher(self, *actions):
        for action in actions:
            self._command(f"{self.shared.phase}-{self.shared.number}", action, "")

    def review(self, number, action, value=""):
        self._command(f"review-{number}", action, value)

    def _command(self, prompt, action, value):
        submit_move(self.id, Move(Role.TEACHER, prompt, action, value), self.match.seq + 1)
