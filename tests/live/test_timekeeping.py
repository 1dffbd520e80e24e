"""Timers through failures, and news that comes out of order."""

import time

import pytest
from sqlalchemy import text

from quizapp.core import clock, names
from quizapp.core.database import db, write_transaction
from quizapp.features.accounts import operations as teachers
from quizapp.features.roster_import import operations as roster_import
from quizapp.live.presence import Activity
from quizapp.live.timekeeping import Timekeeper
from tests.support.classroom import NAMES, PASSWORD, TEACHER, Quiz, running


@pytest.fixture
def timed(tmp_path):
    with running(tmp_path / "school.db") as app:
        teacher = teachers.create_first(TEACHER, PASSWORD)
        school_class = roster_import.create_class(
            teacher, "Room 12", [names.split(n) for n in NAMES]
        )
        yield Timekeeper(app), Quiz(school_class, seconds=60).begin()


def is_open(quiz):
    db.session.rollback()
    return quiz.match.deadline is not None


def test_a_question_that_ran_out_while_nothing_could_be_saved_gets_its_time_again(timed):
    timekeeper, quiz = timed
    failing = "CREATE TRIGGER failing BEFORE UPDATE ON matches BEGIN DELETE FROM absent; END"
    with clock.shifted(100):
        with write_transaction():
            db.session.execute(text(failing))
        timekeeper.tick()
        with write_transaction():
            db.session.execute(text("DROP TRIGGER failing"))
        timekeeper.tick()
    assert is_open(quiz)
    with clock.shifted(200):
        timekeeper.tick()
    assert not is_open(quiz)


def test_a_process_that_is_out_of_touch_closes_nothing_and_restarts_no_running_timer(timed):
    timekeeper, quiz = timed
    deadline = quiz.match.deadline
    timekeeper.in_touch = lambda: False
    with clock.shifted(100):
        timekeeper.tick()
    timekeeper.in_touch = lambda: True
    timekeeper.tick()
    assert is_open(quiz)
    assert quiz.match.deadline == deadline


@pytest.mark.parametrize("seconds", [50, 600])
def test_a_question_gets_its_whole_time_again_after_the_computer_has_slept(
    timed, monkeypatch, seconds
):
    timekeeper, quiz = timed
    timekeeper.tick()
    woke_at = time.time() + seconds
    monkeypatch.setattr(clock, "_latest", clock._latest)
    monkeypatch.setattr(time, "time", lambda: woke_at)
    timekeeper.tick()
    assert is_open(quiz)
    assert quiz.match.deadline == pytest.approx(woke_at + 60, abs=0.1)
    with clock.shifted(61):
        timekeeper.tick()
    assert not is_open(quiz)


def test_news_of_who_is_here_gives_the_same_result_in_any_order():
    here, news = Activity(), []
    here.tell_others = news.append
    here.heartbeat(1, 0)
    here.heartbeat(1, 1)
    here.left(1, 1)
    here.lobbies.heartbeat(1, 7)
    for told in (news, [news[0], *news[:0:-1]], list(here.catching_up())):
        there = Activity()
        for piece in told:
            there.learn(piece)
        assert (there.here(1), list(there.lobbies.here(1))) == ({0: news[0].at}, [7])
