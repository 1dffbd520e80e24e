"""A school day's writes lock one class, and on PostgreSQL that holds up no other class."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text

from quizapp.core import clock, names, sign_ins, snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Match, SignIn, Student, Teacher
from quizapp.features.accounts import operations as teachers
from quizapp.features.roster_import import operations as roster_import
from quizapp.lessons.interface import Move, Role
from quizapp.lessons.quiz import prompts
from quizapp.live import play
from tests.support import games, practice, quizzes
from tests.support.assignments import Assignment
from tests.support.classroom import NAMES, PASSWORD, TEACHER, Quiz, running
from tests.support.client import went_on
from tests.support.device_tests import DeviceTest
from tests.support.waiting import eventually

AVA, BEN = "Ava Bell", "Ben Cho"
WAITING = text(
    "SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid"
    " WHERE NOT granted AND datname = current_database()"
)


@pytest.mark.slow
def test_a_school_day_locks_only_its_own_class(app, room, steady, move_bots, locking):
    quizzes.start(room).play("end")  # The first lobby stores the teacher's address.
    with locking() as locked:
        room.teacher.post(f"{room.url}/requests", allowed="yes")
        room.teacher.site.browser().post(f"/join/{room.code}", name="Eve Gray")
        desk = quizzes.start(room, name_only=True, teams=2)
        ava, ben = room.sign_in(AVA), room.sign_in(BEN, by_name_alone=True)
        quizzes.ask(desk, {ava.sit(): True, ben.sit(): "Reno"})
        desk.play("end")
        marks = f"/teacher/sessions/{room.session_ids()[0]}/marks/{room.ids()[BEN]}"
        went_on(room.teacher.post(marks, **{"mark-1": "right"}))
        assert quizzes.scores(room)[BEN].startswith("1 of 1")
        ben.post("/student/sign-out")
        tables = games.start(room, "trucking")
        (player,) = games.seat_all(tables, room, [BEN])
        games.first_thing(player)
        move_bots()
        for command in ("pause", "resume", "cover", "end"):
            tables.give(command)
        Assignment(room).do(ava, True, "Reno")
        test = DeviceTest(app, room)
        locked.pop()  # The helper's own way of opening it.
        test.take(ava, {"FL capital": "Tallahassee"})
        practice.start(ava)
        ava.read("/student/")
        for page in ("", "/gradebook", "/mastery"):
            room.teacher.read(f"{room.url}{page}")
    assert set(locked) == {(room.id,)}


def test_the_child_before_on_a_device_is_signed_out_under_their_own_class(room, locking):
    other = room.teacher.make_class(BEN, called="Room 9")
    device = room.sign_in(AVA)
    before = device.twin()
    with locking() as locked:
        went_on(device.post(other.door(BEN), secret=other.secret(BEN)))
    assert locked == [(other.id,), (room.id,)]
    assert before.call("GET", "/student/view").status_code == 401


def test_a_student_clears_their_own_class_of_expired_sign_ins_and_a_teacher_all(app, room):
    other = room.teacher.make_class(BEN, called="Room 9")
    room.sign_in(AVA), other.sign_in(BEN)
    ava, ben = room.ids()[AVA], other.ids()[BEN]
    expired = select(SignIn.student_id).where(SignIn.expires_at < clock.now() + 9 * 3600)
    with app.app_context(), clock.shifted(9 * 3600):
        sign_ins.start(db.session.get_one(Student, ava))
        assert db.session.scalars(expired).all() == [ben]
        sign_ins.start(db.session.scalar(select(Teacher)))
        assert db.session.scalars(expired).all() == []


def test_the_guard_notices_a_row_of_another_class_or_of_a_teacher(app, room, stray_writes):
    ben = room.teacher.make_class(BEN, called="Room 9").ids()[BEN]
    with app.app_context(), write_transaction(room.id):
        student = db.session.get_one(Student, ben)
        student.wrong_tries = db.session.scalar(select(Teacher)).wrong_tries = 1
        db.session.add(SignIn(student=student, token_hash="", expires_at=0))
    written = sorted(each.partition("wrote to ")[2].split(" of ")[0] for each in stray_writes)
    stray_writes.clear()
    assert written == ["sign_ins", "students", "teachers"]


def test_a_locked_class_holds_up_its_own_moves_and_the_school_but_no_other_class(postgres_url):
    def reveal(match_id):
        with app.app_context():
            match = db.session.get_one(Match, match_id)
            step = prompts.step(snapshots.load_shared(match))
            play.command(match, Move(Role.TEACHER, step.id, "reveal"))

    def add_class():
        with app.app_context():
            roster_import.create_class(teachers.find(TEACHER), "Room 3", [])

    with running(postgres_url) as app, ThreadPoolExecutor(2) as pool:
        teacher, listed = teachers.create_first(TEACHER, PASSWORD), [names.split(NAMES[0])]
        rooms = [roster_import.create_class(teacher, f"Room {n}", listed) for n in (1, 2)]
        own, other = (Quiz(room).begin().match.id for room in rooms)
        with write_transaction(rooms[0].id):
            pool.submit(reveal, other).result(timeout=60)
            held = [pool.submit(reveal, own)]
            eventually(lambda: db.session.scalar(WAITING) == 1)
            held.append(pool.submit(add_class))
            eventually(lambda: db.session.scalar(WAITING) == 2)
            assert not any(job.done() for job in held)
        for job in held:
            job.result(timeout=60)
        assert db.session.scalars(select(Match.version)).all() == [2, 2]
