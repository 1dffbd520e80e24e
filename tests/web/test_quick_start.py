"""Signing in by name alone: one device has a name, and its owner can always get it back."""

import pytest

from quizapp.classroom import clock
from quizapp.classroom.models import Student as StudentRow
from quizapp.classroom.people import sign_in_cards
from quizapp.classroom.storage.database import db
from tests.support import games, quizzes
from tests.support.client import Live, Student, went_on
from tests.support.gateway import moved_to, served

AVA = "Ava Bell"


@pytest.fixture
def quiz(room):
    return quizzes.start(room, name_only=True)


def tap_name(room):
    return room.sign_in(AVA, by_name_alone=True)


def is_in(browser):
    return browser.call("GET", "/student/view").status_code == 200


def free(desk, name="Ava"):
    (form,) = (f for f in desk.look().page.all("form") if f.text == name and "free" in f["action"])
    return desk.browser.call("POST", form["action"]).json()["message"]


@pytest.fixture(params=["pictures", "card"])
def prove(request, app, site, room):
    def with_card():
        student_id, child = room.ids()[AVA], Student(site)
        with app.app_context():
            key = sign_in_cards.issue([db.session.get_one(StudentRow, student_id)])[student_id]
        child.call("POST", "/card/sign-in", data={"key": key})
        return child

    return with_card if request.param == "card" else lambda: room.sign_in(AVA)


def test_the_owner_shuts_out_whoever_tapped_her_name(site, room, quiz, prove):
    other = tap_name(room).sit()
    quiz.play("next")
    other.play("answer", "Narnia")
    queued = other.move("answer", "Mordor")
    ava = prove()
    assert other.send(queued).status_code == 401
    assert other.browser.call("GET", f"{other.url}/view").status_code == 401
    assert other.browser.post(room.door(AVA)).status_code == 422
    seat = ava.sit()
    assert "Narnia" not in seat.view["html"]
    seat.play("answer", quizzes.capital(seat))
    quiz.play("end")
    assert quizzes.scores(room)[AVA] == "1 of 1"


@pytest.mark.parametrize("action", ["answer", "draft"])
def test_the_other_childs_open_answer_counts_neither_for_her_nor_against_her(room, quiz, action):
    other = tap_name(room).sit()
    quizzes.ask(quiz, {other: True})
    quiz.play("next")
    other.send({**other.look().move("answer", quizzes.capital(other)), "action": action})
    assert other.look().view["seq"] == 2
    room.sign_in(AVA).sit()
    quiz.play("reveal")
    quiz.play("end")
    assert quizzes.scores(room)[AVA] == "1 of 1"


def test_she_has_her_one_try_in_a_race(room):
    quiz = quizzes.start(room, name_only=True, race="y")
    other = tap_name(room).sit()
    quiz.play("next")
    other.play("answer", "Narnia")
    assert "answer" not in other.offers
    assert "answer" in room.sign_in(AVA).sit().offers


@pytest.mark.parametrize("device", ["the same", "another, after the first has died"])
def test_her_own_answer_stays_when_she_shows_her_pictures(room, quiz, device):
    seat = tap_name(room).sit()
    quiz.play("next")
    seat.play("answer", quizzes.capital(seat))
    if device == "the same":
        went_on(seat.browser.post(room.door(AVA), secret=room.secret(AVA)))
    else:
        with clock.shifted(60):
            room.sign_in(AVA)
    quiz.play("end")
    assert quizzes.scores(room)[AVA] == "1 of 1"


def test_wrong_pictures_shut_nobody_out(site, room, quiz):
    ava = tap_name(room)
    site.browser().post(room.door(AVA), secret=" ".join(reversed(room.secret(AVA).split())))
    assert is_in(ava)


def test_a_name_stays_with_its_pictures_while_the_wifi_is_down(site, room):
    ava = room.sign_in(AVA)
    quizzes.start(room, name_only=True)
    ava.sit()
    with clock.shifted(60):
        assert site.browser().post(room.door(AVA)).status_code == 422


def test_a_device_that_had_the_pictures_all_along_takes_the_name_as_it_joins(room):
    ava = room.sign_in(AVA)
    quizzes.start(room, name_only=True)
    other = tap_name(room)
    other.sit()
    ava.sit()
    assert (is_in(ava), is_in(other)) == (True, False)


def test_a_quiet_name_moves_to_the_next_device_and_is_never_on_two(room, quiz):
    first = tap_name(room)
    first.sit()
    with clock.shifted(60):
        second = tap_name(room)
    assert (is_in(first), is_in(second)) == (False, True)


def test_the_teacher_frees_a_name_from_the_live_page(room, quiz):
    other, ben = tap_name(room).sit(), room.sign_in("Ben Cho").sit()
    quiz.play("next")
    for seat in (other, ben):
        seat.play("answer", quizzes.capital(seat))
    assert free(quiz) == "Ava Bell is signed out, and the name is free."
    assert (is_in(other.browser), is_in(ben.browser)) == (False, True)
    tap_name(room).sit().play("answer", "Narnia")
    free(quiz, "Ben")
    quiz.play("end")
    assert [quizzes.scores(room)[name] for name in (AVA, "Ben Cho")] == ["0 of 1", "1 of 1"]


def test_the_teacher_frees_a_name_in_a_games_lobby(room, steady):
    desk, other = games.start(room, "trucking", name_only=True), tap_name(room)
    other.read("/student/")
    free(desk)
    assert (is_in(other), is_in(tap_name(room))) == (False, True)


def test_an_open_stream_ends_before_it_shows_the_owners_answer(app, room, quiz):
    other = tap_name(room).sit()
    quiz.play("next")
    with served(app) as site, Live(moved_to(site, other.browser), other.url).stream() as views:
        next(views)
        room.sign_in(AVA).sit().play("answer", "Narnia")
        assert list(views) == []


def test_what_a_name_only_visitor_left_unsent_is_not_kept_where_the_owner_looks(room, quiz):
    def key(student):
        return student.read(student.sit().url).all("main")[0]["data-keeps"]

    visitor = key(tap_name(room))
    free(quiz)
    assert len({visitor, key(tap_name(room)), key(room.sign_in(AVA))}) == 3
    assert key(room.sign_in(AVA)) == key(room.sign_in(AVA))
