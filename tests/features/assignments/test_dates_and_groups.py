"""Opening dates, later due dates, audiences and the link to an assignment."""

from datetime import datetime

import pytest

from quizapp.core import clock, due_dates, marks
from quizapp.core.database import db, write_transaction
from quizapp.core.due_dates import Availability
from quizapp.core.models import ClassSession, Student
from quizapp.features.merging import operations as merging
from quizapp.features.privacy import student_export
from tests.support.assignments import Assignment, reply
from tests.support.client import Student as Device
from tests.support.client import went_on
from tests.support.device_tests import DeviceTest
from tests.support.markup import page_of
from tests.support.small_groups import change_audience, only

pytestmark = pytest.mark.slow
HOUR = 3600
AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
NOTHING = "There is nothing to do here right now."


@pytest.fixture
def ava(room):
    return room.sign_in(AVA)


def hence(hours, field="due"):
    at = datetime.fromtimestamp(clock.now() + hours * HOUR).astimezone()
    return {f"{field}_day": at.date().isoformat(), f"{field}_time": at.strftime("%H:%M")}


def extend(work, hours, *names):
    students = only(work.room, *names)["students"]
    return work.teacher.post(f"{work.results}/later-dates", students=students, **hence(hours))


def link_of(work):
    (box,) = (b for b in work.teacher.read(work.url).all("input") if b.get("id") == "link-to-copy")
    return box["value"][box["value"].index("/go/") :]


def is_listed(student):
    return "From your teacher" in student.read("/student/").text


def test_before_it_opens_a_student_neither_sees_it_nor_can_start(room, ava):
    work = Assignment(room, name="Secret plan", **hence(1, "opens"))
    assert "Opening later" in room.teacher.read(f"{room.url}/assignments").text
    assert not is_listed(ava)
    early = ava.read(link_of(work)).text
    assert "Come back" in early
    assert "Secret plan" not in early
    assert work.ask_to_start(ava).json()["code"] == "not_open"
    with clock.shifted(HOUR):
        assert is_listed(ava)
        work.do(ava, True)


def test_the_opening_date_stays_until_it_is_cleared_and_must_come_before_the_due_date(room, ava):
    work = Assignment(room, **hence(2, "opens"))
    for fields in (hence(1), {**hence(3), "opens_day": "9999-12-31"}):
        refused = room.teacher.post(work.url, attempts=1, **fields)
        assert "must open before it is due" in page_of(refused).text
    went_on(room.teacher.post(work.url, attempts=2, **hence(5)))
    assert not is_listed(ava)
    went_on(room.teacher.post(work.url, attempts=2, opens_day="", **hence(5)))
    assert is_listed(ava)


def test_one_that_never_opens_is_never_missed_and_withholds_no_grade(app, room, ava):
    work, ava_id = Assignment(room, reveal="later"), room.ids()[AVA]
    work.do(ava, True, True)
    with app.app_context():
        session = db.session.get_one(ClassSession, work.id)
        assert not marks.for_student(ava_id).standing()
        with write_transaction():
            session.opens_at = session.due_at
        assert len(marks.for_student(ava_id).standing()) == 2
        for days in (0, 30):
            with clock.shifted(days * 24 * HOUR):
                assert due_dates.availability(session, ava_id) is Availability.NEVER_OPEN
    ben = room.sign_in(BEN)
    assert not is_listed(ben)
    assert "Your teacher will tell you" in ben.read(work.page).text


def test_a_later_date_holds_for_that_student_alone(room, ava):
    work, ben = Assignment(room, count=3, **hence(1)), room.sign_in(BEN)
    hers, his = work.do(ava, True), work.do(ben, True)
    went_on(extend(work, 3, AVA))
    move = his.move("next")
    with clock.shifted(2 * HOUR):
        assert his.send(move).json()["code"] == "assignment_closed"
        assert "closed before you finished" in ben.read("/student/").text
        assert "Keep going" in ava.read("/student/").text
        reply(hers, True)
        hers.play("next")
        assert ava.get("/student/atlas").status_code == 409
        assert "finished: Ben Cho." in room.teacher.read(work.url).text
        move = hers.move("answer", "Austin")
    with clock.shifted(4 * HOUR):
        assert hers.send(move).json()["code"] == "assignment_closed"
        assert hers.look().view["go"] == work.page
        assert "closed before you finished" in ava.read("/student/").text


def test_a_tests_answers_wait_for_the_last_student_and_the_teacher_is_told(room, ava):
    work = Assignment(room, reveal="later", **hence(1))
    work.do(ava, True, "Wobbleton")
    went_on(extend(work, 3, BEN))
    assert "held back until" in room.teacher.read(work.url).text
    with clock.shifted(2 * HOUR):
        waiting = ava.read(work.page).text + ava.read("/student/").text
        assert "show up here soon" in waiting
        assert not any(word in waiting for word in ("Wobbleton", "1 of 2", "Ben"))
        copy = room.teacher.call("POST", f"{work.results}/worksheet")
        assert copy.json()["code"] == "worksheet_too_soon"
        work.do(room.sign_in(BEN), True, True)
        assert "Wobbleton" in ava.read(work.page).text
        assert "held back" not in room.teacher.read(work.url).text
        assert work.roll()[BEN] == "2 of 2"


def test_answers_wait_while_a_later_student_has_a_try_left_or_until_the_date_goes(room, ava):
    work = Assignment(room, reveal="later", attempts=2, **hence(1))
    work.do(ava, True, "Wobbleton")
    went_on(extend(work, 3, BEN))
    with clock.shifted(2 * HOUR):
        ben = room.sign_in(BEN)
        work.do(ben, True, "Wobbleton")
        assert not any("Wobbleton" in child.read(work.page).text for child in (ava, ben))
        room.teacher.post(f"{work.results}/later-dates/remove", student=room.ids()[BEN])
        assert "Wobbleton" in ava.read(work.page).text


def test_a_pre_test_leads_with_what_the_child_knew_once_answers_may_show(room, ava):
    work = Assignment(room, reveal="later", purpose="pre_test", **hence(1))
    work.do(ava, True, "Wobbleton")
    assert "already knew" not in ava.read(work.page).text
    with clock.shifted(2 * HOUR):
        assert "You already knew 1 answer!" in ava.read(work.page).text


def test_a_later_date_reopens_it_for_one_and_closing_ends_that_too(room, ava):
    work = Assignment(room)
    room.teacher.post(f"{work.url}/close")
    went_on(extend(work, 3, AVA))
    assert is_listed(ava)
    assert not is_listed(room.sign_in(BEN))
    room.teacher.post(f"{work.url}/close")
    assert work.ask_to_start(ava).json()["code"] == "assignment_closed"


@pytest.mark.parametrize(
    ("hours", "names", "message"),
    [
        (1, [AVA], "after the class's due date"),
        (-1, [AVA], "has passed"),
        (24 * 400, [AVA], "within a year"),
        (5, [], "Check at least one student"),
        (5, [AVA, CAL], "The class list has changed"),
    ],
)
def test_a_bad_later_date_is_refused(room, hours, names, message):
    work = Assignment(room, **hence(2), **only(room, AVA, BEN))
    assert message in page_of(extend(work, hours, *names)).text
    assert "Later due dates: None" in room.teacher.read(work.url).text


def test_a_merge_keeps_the_later_of_two_dates_and_the_export_has_it(app, room):
    work, ids = Assignment(room, **hence(1), **only(room, AVA, BEN)), room.ids()
    extend(work, 3, AVA)
    extend(work, 50, BEN)
    with app.test_request_context():
        ava, ben, cal = (db.session.get_one(Student, ids[name]) for name in (AVA, BEN, CAL))
        merging.merge(ava, ben)
        session = db.session.get_one(ClassSession, work.id)
        assert due_dates.due_for(session, ava.id) > clock.now() + 49 * HOUR
        assert "later due date" in student_export.as_text(ava)
        assert "later due date" not in student_export.as_text(cal)


def test_students_are_added_and_taken_out_but_one_who_has_started_stays(room, ava):
    work, cal = Assignment(room, name="Extra help", **only(room, AVA, BEN)), room.sign_in(CAL)
    assert list(work.roll()) == [AVA, BEN]
    assert "0 of 2 done" in room.teacher.read(f"{room.url}/assignments").text
    assert not is_listed(cal)
    assert work.ask_to_start(cal).json()["message"] == NOTHING
    not_theirs, link = cal.read(link_of(work)).text, link_of(work)
    assert not_theirs == page_of(cal.get(f"{link}000")).text
    assert NOTHING in not_theirs
    work.do(ava, True)
    extend(work, 24 * 20, BEN)
    assert (
        "must stay checked: Ava Bell"
        in page_of(change_audience(room, work.id, **only(room, CAL))).text
    )
    assert list(work.roll()) == [AVA, BEN]
    went_on(change_audience(room, work.id, **only(room, AVA, CAL)))
    assert list(work.roll()) == [AVA, CAL]
    assert is_listed(cal)
    assert "Later due dates: None" in room.teacher.read(work.url).text


def test_a_retake_asks_only_a_students_own_items_under_their_own_numbers(app, room, ava):
    work, ava_id = Assignment(room, count=5, **only(room, AVA)), room.ids()[AVA]
    with app.app_context(), write_transaction():
        db.session.get_one(ClassSession, work.id).members[0].items = "2 5"
    change_audience(room, work.id, audience="class")
    assert "2 questions" in ava.read("/student/").text
    assert "5 questions" in room.sign_in(BEN).read("/student/").text
    work.do(ava, True, True)
    assert work.roll()[AVA] == "2 of 2"
    with app.app_context():
        assert [mark.item for mark in marks.for_student(ava_id).standing()] == [2, 5]


def test_the_link_outlasts_signing_in_and_is_followed_once(room, site):
    work, device = Assignment(room, name="Capitals"), Device(site)
    assert "Tap your name" in device.read(link_of(work)).text
    landed = device.read(went_on(device.post(room.door(AVA), secret=room.secret(AVA))))
    assert landed.all("h1")[0].text == "Capitals"
    assert device.get("/student/").status_code == 200


def test_each_section_has_its_own_link_and_points_to_the_others(room):
    other = room.teacher.make_class("Dev Ito", called="Room 13")
    work = Assignment(room, sections=other.id)
    (theirs,) = (a["href"] for a in room.teacher.read(work.url).all("a") if a.text == "Room 13")
    boxes = [box.get("value") for box in room.teacher.read(theirs).all("input")]
    assert any(box.endswith(f"/go/{other.code}/{work.id + 1}") for box in boxes)


def test_a_link_speaks_the_students_language(app, room, ava):
    ava_id = room.ids()[AVA]
    with app.app_context(), write_transaction():
        db.session.get_one(Student, ava_id).language = "es"
    assert "No hay nada que hacer" in page_of(ava.get(f"/go/{room.code}/99999")).text


def test_a_map_test_has_a_link_and_a_later_date_too(app, room, ava):
    test, ben = DeviceTest(app, room), room.sign_in(BEN)
    test.results = f"/teacher/sessions/{test.id}"
    assert "Give a student more time" in room.teacher.read(test.url).text
    assert ava.get(link_of(test), follow_redirects=True).url.path == test.page
    test.take(ben, {"FL capital": "Wobbleton"})
    copy = test.start(ava)
    went_on(extend(test, 3, AVA))
    with clock.shifted(2 * HOUR):
        assert copy.write("FL capital", "Tallahassee").status_code == 200
        assert "Wobbleton" not in ben.read(test.page).text
        assert test.ask_to_start(room.sign_in(CAL)).status_code == 409
        assert link_of(test)
    with clock.shifted(4 * HOUR):
        assert "Wobbleton" in ben.read(test.page).text
        assert "Tallahassee" in ava.read(test.page).text


def test_a_link_that_was_followed_long_ago_does_not_steer_the_next_child(room, site):
    device = Device(site)
    device.read(link_of(Assignment(room)))
    with clock.shifted(HOUR / 2):
        device.post(room.door(AVA), secret=room.secret(AVA))
        assert device.get("/student/").status_code == 200


def test_another_classs_link_names_nothing_and_leaves_the_student_at_home(room, ava):
    work = Assignment(room.teacher.make_class("Dev Ito", called="Room 13"), name="Theirs")
    page = ava.read(link_of(work)).text
    assert "This link is for another class." in page
    assert "Theirs" not in page
    assert "Hi, Ava!" in ava.read("/student/").text
    assert NOTHING in page_of(ava.get(f"/go/{room.code}/{work.id}")).text
    assert "Ask your teacher for a new one" in page_of(ava.get(f"/go/NOPE/{work.id}")).text
