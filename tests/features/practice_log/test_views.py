"""The practice board, and the log of who practiced."""

from datetime import UTC, datetime

import pytest

from quizapp.core import clock
from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.features.practice_log import operations
from tests.support import practice, quizzes
from tests.support.unit_steps import give_unit

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
DAY = 24 * 3600


@pytest.fixture
def on_wednesday(room, steady):
    """At noon on the last Wednesday, in the school's time zone."""
    room.teacher.submit("/teacher/time-zone", zone="Europe/London")
    now = datetime.now(UTC)
    shift = -((now.weekday() - 2) % 7) * DAY + (12 - now.hour) * 3600
    with clock.shifted(shift):
        yield shift


@pytest.fixture
def answer(room, on_wednesday):
    def after(name, waits, days_ago=0):
        """In a new round or today's, pass each question after so many seconds."""
        shift = on_wednesday - days_ago * DAY
        with clock.shifted(shift):
            seat = practice.start(room.sign_in(name))
        for wait in waits:
            shift += wait
            with clock.shifted(shift):
                while "skip" not in seat.look().offers:
                    seat.play("resume" if "resume" in seat.offers else "next")
                seat.play("skip")

    return after


def log(room, query=""):
    return room.teacher.read(f"{room.url}/practice/students{query}")


def rows(page):
    return {r.all("th")[0].text: [c.text for c in r.all("td")] for r in page.all("tr")[1:]}


def turnout(app, room):
    with app.app_context():
        return operations.turnout(db.session.get_one(SchoolClass, room.id))


def links(page):
    return {link["rel"]: link["href"] for link in page.all("a", having="rel")}


def test_the_board_tells_the_class_what_to_do_and_names_nobody(app, room, answer):
    give_unit(app, room.id)
    answer(AVA, [5])
    response = room.teacher.get(f"{room.url}/practice")
    assert not any(word in response.text for word in f"{AVA} {BEN} {CAL}".split())
    text = room.teacher.read(f"{room.url}/practice").text
    for words in ("This week: Southeast", "Delaware", room.code, "Press Practice"):
        assert words in text
    assert not any(word in text for word in ("Maine", "Dover", "still running"))


@pytest.mark.slow
def test_the_board_says_when_a_running_lesson_keeps_the_class_from_practicing(room):
    quizzes.start(room)
    assert "students cannot practice yet" in room.teacher.read(f"{room.url}/practice").text


def test_minutes_are_the_time_between_answers_and_an_open_tab_adds_none(app, room, answer):
    answer(AVA, [60, 60], days_ago=2)
    answer(AVA, [80, 3000, 100, 80])
    answer(BEN, [5])
    practice.start(room.sign_in(CAL)).play("next")
    page = log(room)
    assert rows(page) == {
        AVA: ["5", "2", "6 (0 right)", "2 min", "None", "3 min"],
        BEN: ["under 1", "1", "1 (0 right)", "None", "None", "<1 min"],
        CAL: ["0", "0", "0", "None", "None", "None"],
    }
    assert "2 of 3 practiced. Not yet: Cal Diaz." in page.text
    assert turnout(app, room) == (2, 3)


@pytest.mark.slow
def test_a_quiz_is_not_practice_and_a_removed_student_is_not_counted(app, room, answer):
    desk = quizzes.start(room, count=1)
    quizzes.ask(desk, {room.sign_in(BEN).sit(): True})
    desk.play("end")
    answer(AVA, [5])
    room.teacher.post(f"/teacher/students/{room.ids()[AVA]}/remove")
    assert turnout(app, room) == (0, 2)
    assert [cells[2] for cells in rows(log(room)).values()] == ["0", "0"]


@pytest.mark.slow
def test_earlier_weeks_go_back_as_far_as_the_first_round(room, answer):
    assert links(log(room)) == {}
    answer(AVA, [60], days_ago=3)
    assert "0 of 3 practiced." in log(room).text
    before = log(room, links(log(room))["prev"])
    assert rows(before)[AVA] == ["1", "1", "1 (0 right)", *["None"] * 6, "1 min"]
    assert list(links(before)) == ["next"]
    assert log(room, links(before)["next"]).text == log(room).text


@pytest.mark.slow
def test_in_a_unit_it_says_how_many_of_the_weeks_states_each_has_met(app, room, answer):
    give_unit(app, room.id)
    answer(AVA, [5] * 3)
    assert [cells[3] for cells in rows(log(room)).values()] == ["1 of 14", "0 of 14", "0 of 14"]
    last_week = datetime.fromtimestamp(clock.now() - 7 * DAY, UTC).date()
    assert "New England" in log(room, f"?day={last_week}").text


@pytest.mark.parametrize(
    ("day", "status"),
    [("soon", 400), ("2026-02-30", 400), ("0001-01-01", 400), ("9999-12-31", 200)],
)
@pytest.mark.slow
def test_a_day_that_no_link_offers_breaks_nothing(room, day, status):
    assert room.teacher.get(f"{room.url}/practice/students?day={day}").status_code == status


@pytest.mark.slow
def test_an_empty_class_is_told_so(teacher):
    room = teacher.make_class()
    assert "no students yet" in room.teacher.read(f"{room.url}/practice").text
    assert "no students yet" in log(room).text
