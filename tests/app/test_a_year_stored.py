"""A page's work grows with what it shows, and not with what else is stored.

Work is counted in the steps of SQLite's virtual machine, which are the same on every computer.
"""

from typing import NamedTuple

import pytest
from sqlalchemy import insert, select

from quizapp.core import clock, school_time
from quizapp.core.database import db, write_transaction
from quizapp.core.models import (
    ClassSession,
    Correction,
    Excusal,
    Extension,
    LogEntry,
    Mark,
    Match,
    Seat,
    Student,
    Total,
)
from quizapp.core.session_kinds import ASSIGNMENT, LIVE_QUIZ, MAP_TEST, PRACTICE
from quizapp.live import sessions
from quizapp.live.self_paced import mid_test, self_study
from quizapp.live.timekeeping import Timekeeper
from tests.support import practice, quizzes
from tests.support.assignments import Assignment
from tests.support.classroom import statements
from tests.support.device_tests import DeviceTest
from tests.support.unit_steps import give_unit

pytestmark = [pytest.mark.sqlite_only, pytest.mark.slow]

OLD = 50
"""Sessions of each kind. A query that reads them takes several steps for each."""
LONG_AGO = 100 * 24 * 3600
OFTEN = "home's poll", "student's poll", "class's poll", "sign-in", "live thread", "clock"


class Stage(NamedTuple):
    jobs: dict
    ava_id: int
    classmate_id: int
    stranger_id: int


@pytest.fixture
def stage(app, site, storage, teacher, room, steady):
    """A class in a unit. Ava has had a quiz and a round, and her homework's verdicts are secret."""
    give_unit(app, room.id)
    ava_name, classmate, *_ = ids = room.ids()
    ava = room.sign_in(ava_name)
    desk = quizzes.start(room, count=2)
    quizzes.ask(desk, {ava.sit(): True})
    desk.play("end")
    Assignment(room, reveal="later").do(ava, True, "Paris")
    test = DeviceTest(app, room)
    test.open()
    test.take(ava, {})
    test.close()
    practice.give_up(practice.start(ava))
    with app.app_context():
        round_id = db.session.scalar(select(ClassSession.id).filter_by(kind=PRACTICE))
        quiz_id = db.session.scalar(select(ClassSession.id).filter_by(kind=LIVE_QUIZ))

    def live_thread():
        with app.app_context():
            student = db.session.get_one(Student, ids[ava_name])
            sessions.live_for(student), mid_test.all_writing(room.id)
            self_study.has_work_open(student), self_study.being_asked(student)

    lately = f"from={school_time.local(clock.now() - LONG_AGO / 2, None).date()}"
    pages = {
        "home": (ava, "/student/"),
        "home's poll": (ava, "/student/view?home=1&tests="),
        "student's poll": (ava, "/student/view"),
        "results": (ava, "/student/results"),
        "ending": (ava, f"/student/practice/{round_id}"),
        "album": (ava, "/student/album"),
        "rewards": (ava, f"/student/album/won/{quiz_id}"),
        "class page": (teacher, room.url),
        "class's poll": (teacher, f"{room.url}/view"),
        "gradebook": (teacher, f"{room.url}/gradebook?{lately}"),
        "export": (teacher, f"{room.url}/exports/xlsx?{lately}"),
        "assignments": (teacher, f"{room.url}/assignments"),
        "worksheets": (teacher, f"{room.url}/worksheets"),
        "mastery": (teacher, f"{room.url}/mastery"),
    }
    jobs = {name: lambda page=page: _get(*page) for name, page in pages.items()} | {
        "sign-in": lambda: room.sign_in(ava_name),
        "practice": lambda: practice.start(ava),
        "live thread": live_thread,
        "clock": lambda: Timekeeper(app).tick(),
    }
    other = site.teacher(storage.add_teacher("Dr. Okafor"))
    (stranger_id,) = other.make_class("Dee Ford", called="Room 9").ids().values()
    return Stage(jobs, ids[ava_name], ids[classmate], stranger_id)


def _get(browser, url):
    assert browser.get(url).status_code == 200, url


def store_history(student_id, *kinds):
    """Store old sessions, each with a seat, a corrected mark and whatever else its kind has."""
    at, who = clock.now() - LONG_AGO, {"student_id": student_id}

    def add(model, parent, ids, **columns):
        rows = [{parent: each, **columns} for each in ids]
        return db.session.scalars(insert(model).returning(model.id), rows).all()

    with write_transaction():
        class_id = db.session.get_one(Student, student_id).class_id
        for kind in kinds:
            terms = {"due_at": at, "reveal": "later"} if kind.assigned else {"ended_at": at}
            terms |= {"kind": kind, "owner_id": student_id if kind.owned else None}
            fixed = {"lesson": "state-quiz", "settings": "null", "seed": "", "started_at": at}
            terms |= {"counts": False, "name_only": False}
            held = add(ClassSession, "class_id", [class_id] * OLD, **terms, **fixed)
            played = {"seed": "", "format": 1, "snapshot": "{}", "finished": kind.assigned}
            matches = add(Match, "session_id", held, **played)
            add(Seat, "match_id", matches, number=0, snapshot="{}", **who)
            add(LogEntry, "match_id", matches, at=at, event="{}")
            asked = {"postal": "TX", "skill": "capital", "way": "typed", "question": "{}"}
            answer = {"source": kind.source, "item": 1, "given": "", "verdict": "right", "at": at}
            marks = add(Mark, "match_id", matches, **asked, **answer, **who)
            add(Correction, "mark_id", marks, verdict="thrown_out", at=at)
            if kind is MAP_TEST:
                add(Total, "session_id", held, halves=1, asked=1, at=at, **who)
                add(Excusal, "session_id", held, **who)
                add(Extension, "session_id", held, due_at=at + 1, **who)


def queries_of(app, job):
    """Return the queries that a job makes, each with its values."""
    with app.app_context():
        engine = db.engine
    with statements(engine) as seen:
        job()
    assert seen
    return [(sql, values) for sql, values in seen if sql.startswith("SELECT")]


def steps_of(queries):
    steps = 0

    def count():
        nonlocal steps
        steps += 1

    db.session.rollback()
    sqlite, found = db.session.connection().connection.driver_connection, {}
    sqlite.set_progress_handler(count, 1)
    try:
        for sql, values in queries:
            steps = 0
            sqlite.execute(sql, values).fetchall()
            found[sql] = max(steps, found.get(sql, 0))
    finally:
        sqlite.set_progress_handler(None, 0)
    return found


def grown(before, after):
    return [sql for sql, steps in after.items() if steps >= before.get(sql, 0) + OLD]


def growing(queries, student_id, *kinds):
    """Return, by job, the queries that do more work once the student has such a history."""
    before = {job: steps_of(asked) for job, asked in queries.items()}
    store_history(student_id, *kinds)
    found = {job: grown(before[job], steps_of(asked)) for job, asked in queries.items()}
    return {job: more for job, more in found.items() if more}


def test_no_page_reads_a_history_that_it_does_not_show(app, stage):
    queries = {name: queries_of(app, job) for name, job in stage.jobs.items()}
    lessons = LIVE_QUIZ, ASSIGNMENT, MAP_TEST
    with app.app_context():
        assert growing(queries, stage.stranger_id, PRACTICE, *lessons) == {}
        # The class page looks for results that are due for deletion, and mastery is of practice.
        for_practice = growing(queries, stage.classmate_id, PRACTICE)
        assert [job for job in for_practice for _ in for_practice[job]] == ["class page", "mastery"]

        # What is asked again and again does not even read its own student's history.
        often = {job: queries[job] for job in OFTEN}
        in_range = {job: steps_of(queries[job]) for job in ("gradebook", "export")}
        assert growing(often, stage.ava_id, PRACTICE, LIVE_QUIZ, ASSIGNMENT) == {}
        store_history(stage.ava_id, MAP_TEST)

    # A date range reads the list of the class's sessions, and nothing else of those outside it.
    for job, before in in_range.items():
        again = queries_of(app, stage.jobs[job])
        with app.app_context():
            (query,) = grown(before, steps_of(again))
        assert " FROM sessions WHERE " in query
