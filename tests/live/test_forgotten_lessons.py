"""A lesson that is left open is put away, and a saved game holds nobody up."""

from contextlib import contextmanager

import pytest

from quizapp.core import clock
from quizapp.live import play
from quizapp.live.timekeeping import Timekeeper
from tests.support import games, positions, practice, quizzes
from tests.support.assignments import Assignment
from tests.support.client import View, went_on

pytestmark = pytest.mark.slow

AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"
ATLAS = "/student/atlas"


@pytest.fixture
def later(app):
    """So many minutes on, once the server's clock has ticked."""

    @contextmanager
    def after(minutes):
        with clock.shifted(minutes * 60):
            Timekeeper(app).tick()
            yield

    return after


def heartbeat(student):
    home = student.get("/student/")
    return home.is_redirect or "The game starts soon" in home.text


def press(room, label):
    (form,) = (f for f in room.teacher.read(room.url).all("form") if f.text == label)
    return went_on(room.teacher.post(form["action"]))


@pytest.mark.parametrize(
    ("lesson", "button"),
    [("state-quiz", "Bring the quiz back"), ("trucking", "Bring the game back")],
)
def test_a_forgotten_lobby_frees_the_class_and_comes_back_with_one_click(
    room, later, lesson, button
):
    work, url, ava = Assignment(room), room.open(lesson), room.sign_in(AVA)
    with later(59):
        assert work.ask_to_start(ava).json()["code"] == "lesson_first"
    with later(61):
        assert not heartbeat(ava)
        assert "Meet Maine!" in practice.start(ava).text
        work.do(ava, True, True)
        assert button in View(room.teacher, url).text
        assert press(room, button) == url
    with later(120):
        assert heartbeat(ava)
    with later(240):
        assert not heartbeat(ava)
        press(room, "End it")
        assert "put away" not in room.teacher.read(room.url).text


def test_a_lobby_with_a_student_in_it_waits_longer_but_not_for_ever(room, later):
    desk = quizzes.start(room)
    seat = room.sign_in(AVA).sit()
    for minutes, go in ((61, None), (121, "/student/")):
        with clock.shifted(minutes * 60):
            seat.look()
        with later(minutes):
            assert seat.look().view["go"] == go
    assert "Put away for another day" in desk.projector().text


def test_a_quiz_that_is_being_played_stays(room, later):
    desk, ava = quizzes.start(room), room.sign_in(AVA)
    with later(50):
        desk.play("next")
    with later(100):
        assert heartbeat(ava)


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("button", ["Bring the quiz back", "End it"])
def test_a_question_left_open_keeps_its_answers_and_takes_none_after_the_atlas(
    room, later, paused, button
):
    desk = quizzes.start(room, count=3)
    ava, ben = (room.sign_in(name).sit() for name in (AVA, BEN))
    quizzes.ask(desk, {ava: True, ben: True})
    desk.play("next")
    ava.play("answer", quizzes.capital(ava))
    looked_up = ben.move("answer", quizzes.capital(ben))
    if paused:
        desk.play("pause")
    with later(61):
        assert (ben.look().view["go"], ben.browser.get(ATLAS).status_code) == ("/student/", 200)
        assert "Its open question will close" in desk.look().text
        press(room, button)
        assert "answer" not in ben.look().offers
        assert ben.send(looked_up).status_code == 409
        assert quizzes.scores(room) == {AVA: "2 of 2", BEN: "1 of 1", CAL: "No score"}
        if button != "End it":
            desk.play("next")
            assert "Question 3 of 3" in ben.look().text


def test_a_timer_that_slept_through_the_night_runs_out_on_nobody(app, room, later):
    desk, ava = quizzes.start(room, seconds=10), room.sign_in(AVA).sit()
    desk.play("next")
    with clock.shifted(180 * 60), app.app_context():
        play.restart_timers()
    with later(180):
        assert ava.look().view["go"] == "/student/"
    with later(180.18):
        assert room.session_ids() == []


def test_another_lesson_can_run_meanwhile_and_an_old_end_button_spares_a_running_one(room, later):
    first = quizzes.start(room)
    with later(61):
        back, end = (form["action"] for form in first.look().page.all("form"))
        second = quizzes.start(room)
        assert room.teacher.call("POST", back).json()["code"] == "session_running"
        second.play("end")
        assert room.teacher.call("POST", back).status_code == 204
        assert room.teacher.call("POST", end).json()["code"] == "not_put_away"
        first.play("next")


def test_a_game_forgotten_halfway_comes_back_paused_and_as_it_was(room, players, later):
    ava = players[0]
    before = ava.look().part("players").replace("▶ ", "")
    with later(121):
        assert ava.look().view["go"] == "/student/"
        press(room, "Bring the game back")
    with later(170):
        assert "Paused" in ava.look().text
        assert ava.part("players") == before


def test_a_lobby_that_is_put_away_cannot_be_dealt(room, desk, later):
    with later(61):
        dealt = room.teacher.call("POST", f"/teacher/games/{desk.session_id}/deal")
    assert dealt.json()["code"] == "shelved"


def test_t16_an_own_game_closes_the_atlas_only_while_it_is_on_the_screen(room, steady, storage):
    ava = room.sign_in(AVA)
    game = games.start_own(ava, "trucking", players=3)
    storage.set_table(game, positions.capital_asked_of_all())
    assert ava.get(ATLAS).status_code == 409
    assert "Keep going" in ava.read("/student/").text
    assert ava.get(ATLAS).status_code == 200
    assert game.look().question
    assert ava.get(ATLAS).status_code == 409
