"""What the app is measured against: a Flask route with one ORM insert and one commit an answer.

It has the app's uvicorn, and no sign-in, grading or screens. Its threads and its SQLite, which
waits for the disk, are its own, so that tuning the app does not move the yardstick.
"""

import asyncio
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec
import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, event
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from benchmarks.wire import HOST, Browser
from quizapp import server

_THREADS = 12
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


class Base(DeclarativeBase):
    pass


class Answer(Base):
    __tablename__ = "answers"

    id: Mapped[int] = mapped_column(primary_key=True)
    student: Mapped[int]
    value: Mapped[str]


def _prepare(connection, _record):
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def serve(folder):
    app = Flask(__name__)
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(folder / "plain.db"))
    db, one_writer = SQLAlchemy(app, model_class=Base), threading.Lock()
    with app.app_context():
        event.listen(db.engine, "connect", _prepare)
        event.listen(db.engine, "begin", lambda each: each.exec_driver_sql("BEGIN IMMEDIATE"))
        db.create_all()

    @app.post("/answers")
    def answer():
        with one_writer:
            db.session.add(Answer(**request.get_json()))
            db.session.commit()
        return {"saved": True}

    server.allow_many_connections()
    listener = socket.create_server((HOST, 0), backlog=2048)
    print(listener.getsockname()[1], flush=True)
    config = server.uvicorn_config(WSGIMiddleware(app, workers=_THREADS))
    with server.event_loop() as runner:
        runner.run(uvicorn.Server(config).serve([listener]))


@contextmanager
def _running(folder):
    command = [sys.executable, "-m", __name__, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()


async def bursts(folder, students, rounds):
    """Return the seconds that each answer took, after a round that opens the connections."""

    async def answer(student, browser):
        body = msgspec.json.encode({"student": student, "value": "Texas"})
        started = time.perf_counter()
        (await browser.request("/answers", body)).expect(200)
        return time.perf_counter() - started

    with _running(folder) as port:
        browsers, seconds = [Browser(port) for _ in range(students)], []
        for _ in range(1 + rounds):
            seconds += await asyncio.gather(*(answer(*each) for each in enumerate(browsers)))
        for browser in browsers:
            browser.close()
    return seconds[students:]


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
