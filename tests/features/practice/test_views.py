"""A student's map, and their rounds of practice."""

import json

import pytest

from quizapp.core import snapshots
from quizapp.core.database import db, write_transaction
from quizapp.core.models import Match, Student
from quizapp.lessons.interface import AnswerMode
from tests.support import practice, quizzes
from tests.support.assignments import Assignment
from tests.support.fixtures.returning import *  # noqa: F403


@pytest.fixture
def key(app):
    def of(seat):
        with app.app_context():
            question = snapshots.load_shared(db.session.get_one(Match, seat.match_id)).step.question
        return question.postal if question.way is AnswerMode.MAP else question.answer

    return of


@pytest.fixture
def ace(key):
    def play(student):
        """A round with no miss. Returns its last page."""
        seat = practice.start(student)
        while not seat.view["go"]:
            asking = "answer" in seat.offers
            seat.send(seat.move("answer", key(seat)) if asking else seat.move("next"))
        return student.read(seat.view["go"])

    return play


def shades(page):
    (board,) = page.all(having="data-shades")
    return json.loads(board["data-shades"])


def coloured(page):
    return {postal: shade["step"] for postal, shade in shades(page).items() if shade["step"]}


def test_two_days_of_practice_fill_the_map_and_stay_out_of_the_results(room, ava, ace, days_later):
    home = ava.read("/student/")
    assert coloured(home) == {}
    assert "Your next new state is Maine." in home.text
    ending = ace(ava)
    assert "You got better at 3 states." in ending.text
    assert coloured(ending) == coloured(ava.read("/student/")) == {"ME": 2, "VT": 2, "NH": 2}
    assert {shade["sign"] for shade in shades(ending).values()} == {"", "+4"}
    with days_later(1) as ava:
        assert "You won 3 new stars!" in ace(ava).text
        home = ava.read("/student/")
    assert "3 of 50 states mastered" in home.text
    assert "Maine, New Hampshire, Vermont" in home.of_class("shade-list")[0].text
    assert "Your results" not in home.text
    assert room.session_ids() == []
    assert coloured(room.sign_in("Ben Cho").read("/student/")) == {}


def test_a_round_resumes_on_any_device_that_day_and_not_the_next(room, ava, days_later):
    seat = practice.start(ava)
    assert "Meet Maine!" in seat.text
    assert "Augusta" in seat.text
    seat.play("next")
    other = room.sign_in("Ava Bell")
    assert "Keep practicing" in other.read("/student/").text
    assert other.get("/student/atlas").status_code == 200
    resumed = practice.start(other)
    assert (resumed.url, resumed.text) == (seat.url, seat.text)
    with days_later(1) as ava:
        assert practice.start(ava).url != seat.url


def test_an_open_question_does_not_carry_its_answer(ava):
    seat = practice.start(ava)
    seat.play("next")
    assert (seat.view["scene"]["labels"], seat.view["scene"]["pin"]) == (False, None)
    assert seat.view["scene"]["close_up"] == ["northeast"]
    assert "ME" not in json.dumps(seat.view["scene"])
    seat.play("answer", "Maine")
    seat.play("next")
    assert seat.text.count("Augusta") == 1
    assert "Augusta" not in json.dumps(seat.view["scene"])


def test_a_round_with_no_right_answer_ends_kindly(ava):
    seat = practice.start(ava)
    seat.play("next")
    seat.play("skip")
    assert "You get another try soon." in seat.text
    start = ava.read(practice.give_up(seat)).of_class("home__start")[0].text
    assert "Thanks for sticking with it." in start
    assert "0" not in start


def test_fewer_choices_applies(app, room, ava):
    with app.app_context(), write_transaction():
        db.session.get_one(Student, room.ids()["Ava Bell"]).fewer_choices = True
    seat = practice.start(ava)
    seat.play("next")
    assert len(seat.page.of_class("button--choice")) == 2


def test_a_live_quiz_calls_the_student_away_and_feeds_their_map(room, ava):
    seat = practice.start(ava)
    desk = quizzes.start(room, count=2)
    assert seat.look().view["go"] == "/student/"
    assert ava.call("POST", "/student/practice").json()["code"] == "lesson_first"
    quizzes.ask(desk, {ava.sit(): True})
    desk.play("end")
    assert list(coloured(ava.read("/student/")).values()) == [1]
    assert practice.start(ava).url == seat.url


def test_a_student_who_came_in_by_name_alone_has_no_map_and_no_practice(room, ava, ace):
    ace(ava)
    desk = quizzes.start(room, name_only=True)
    by_name = room.sign_in("Ava Bell", by_name_alone=True)
    desk.play("end")
    home = by_name.read("/student/")
    assert home.all(having="data-shades") == []
    assert "Practice" not in home.text
    assert by_name.post("/student/practice").status_code == 403


@pytest.mark.parametrize(("reveal", "shown"), [("end", 1), ("later", 0)])
def test_neither_map_nor_round_tells_how_a_held_back_assignment_went(
    room, ava, days_later, reveal, shown
):
    Assignment(room, reveal=reveal, states="west").do(ava, True, "Wobbleton")
    assert len(coloured(ava.read("/student/"))) == shown
    assert ("Meet Maine!" in practice.start(ava).text) == (not shown)
    with days_later(30) as ava:
        assert len(coloured(ava.read("/student/"))) == 1


def test_map_and_practice_wait_while_an_assignments_question_is_open(room, ava):
    seat = practice.start(ava)
    ending = practice.give_up(seat)
    Assignment(room).start(ava)
    assert ava.read("/student/").all(having="data-shades") == []
    assert ava.call("POST", "/student/practice").json()["code"] == "facts_hidden"
    assert ava.call("GET", ending).json()["code"] == "facts_hidden"
