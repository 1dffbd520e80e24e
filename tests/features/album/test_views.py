"""The album's pages, and what an ending fetches."""

import pytest

from quizapp.core.database import db
from quizapp.core.models import Student
from quizapp.lessons.interface import Skill, Verdict
from tests.support import quizzes
from tests.support.albums import cards_in, rewards
from tests.support.assignments import Assignment
from tests.support.fixtures.returning import *  # noqa: F403
from tests.support.stored_marks import mark, session_of

PAGES = ("/student/album", "/student/album/looks", "/student/album/class-map")


def test_a_card_won_in_a_quiz_is_at_its_end_and_in_the_album_the_next_day(room, ava, days_later):
    ben, desk = room.sign_in("Ben Cho"), quizzes.start(room, count=2)
    quizzes.ask(desk, {ava.sit(): True, ben.sit(): "Wobbleton"})
    desk.play("end")
    (session_id,) = room.session_ids()
    won = rewards(ava, session_id)
    assert "You won 1 new card!" in won.text
    assert [*cards_in(won).values()] == ["1"]
    none_yet = rewards(ben, session_id).text
    assert "wins its card." in none_yet
    assert "Your cards are safe." not in none_yet
    assert cards_in(ben.read("/student/album")) == {}
    with days_later(1) as ava:
        album = ava.read("/student/album")
        assert cards_in(album) == cards_in(ava.read("/student/")) == cards_in(won)
    assert len(album.all(having="data-slot-for")) == 49


def test_an_ending_that_turns_no_card_still_says_what_was_right_or_what_is_next(app, room, ava):
    ava_id = room.ids()["Ava Bell"]
    with app.app_context():
        student, money = db.session.get_one(Student, ava_id), ("", Skill.MONEY)
        paid = mark(student, topic=money)
        mark(student, topic=money, verdict=Verdict.WRONG, beside=paid)
        mark(student)
        shopping, again = session_of(paid), session_of(mark(student))
    assert "You got 1 money question right!" in rewards(ava, shopping).text
    assert "Can you turn Texas silver? To fill its bar, find Texas" in rewards(ava, again).text


@pytest.mark.slow
def test_by_name_alone_a_student_sees_that_lessons_cards_and_nothing_else(room, ava):
    earlier = Assignment(room, states="west")
    earlier.do(ava, True, True)
    desk = quizzes.start(room, name_only=True, states="northeast")
    by_name = room.sign_in("Ava Bell", by_name_alone=True)
    quizzes.ask(desk, {by_name.sit(): True})
    desk.play("end")
    won = rewards(by_name, max(room.session_ids()))
    assert [*cards_in(won).values()] == [""]
    assert "of 50" not in won.text
    assert won.all("a") == []
    assert cards_in(by_name.read("/student/")) == {}
    for url in (*PAGES, f"/student/album/won/{earlier.id}"):
        assert by_name.call("GET", url).status_code == 403


@pytest.mark.slow
def test_a_held_back_assignment_wins_nothing_until_its_answers_are_shown(room, ava, days_later):
    ben, task = room.sign_in("Ben Cho"), Assignment(room, reveal="later")
    task.do(ava, True, True)
    task.do(ben, "Wobbleton", "Wobbleton")
    assert rewards(ava, task.id).text == rewards(ben, task.id).text
    assert "Your cards come when the answers are shown." in rewards(ava, task.id).text
    assert cards_in(ava.read("/student/album")) == {}
    assert "Let's fill this map" in ava.call("GET", PAGES[2]).json()["html"]
    with days_later(30) as ava:
        assert len(cards_in(rewards(ava, task.id))) == 2
        assert "Together we have filled" in ava.call("GET", PAGES[2]).json()["html"]


@pytest.mark.slow
def test_the_album_closes_while_a_graded_question_is_open(room, ava):
    done = Assignment(room)
    done.do(ava, True, True)
    assert len(cards_in(ava.read("/student/"))) == 2
    Assignment(room).start(ava)
    home = ava.read("/student/")
    assert (cards_in(home), home.all("class-map")) == ({}, [])
    for url in (*PAGES, f"/student/album/won/{done.id}"):
        assert ava.call("GET", url).json()["code"] == "facts_hidden"


@pytest.mark.slow
def test_a_picked_avatar_is_worn_and_a_locked_one_is_refused(ava):
    ava.post("/student/album/looks/avatar", key="moose")
    locked = ava.call("POST", "/student/album/looks/avatar", data={"key": "yeti"})
    assert locked.json()["code"] == "not_offered"
    (me,) = ava.read("/student/").of_class("greeting__me")
    assert me.all("img")[0]["src"].endswith("avatar-moose.svg")
