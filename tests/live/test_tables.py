"""Moves at a stored table, and pausing, ending and putting away a whole game."""

from functools import partial

import pytest

from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.lessons.interface import Move, Role
from quizapp.lessons.trucking.state import Stage
from quizapp.live import open_questions, play, sessions, shelving, tables
from tests.lessons.refusals import refused
from tests.support.classroom import Quiz, at_once, everything, running
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.moves import submit_move
from tests.support.stored_games import Game, let_bots_move


@pytest.fixture
def spinning(game):
    """It is Ava's spin, and no question is open."""
    return game.play_until(
        lambda table: (table.game.player, table.game.stage, table.asked) == (0, Stage.SPIN, ())
    )


@pytest.fixture
def two_tables(school_class, ava, jose):
    """At each, a bot is about to choose its colour."""
    game = Game.opened(school_class, players=2).deal([ava], [jose])
    game.move(ava)
    game.move(jose)
    return game


def test_a_repeated_spin_gets_the_same_receipt_and_no_new_result(app, spinning, ava):
    seat, logged = spinning.seat(ava), spinning.table().logged
    move, seq = spinning.sensible_move(seat), seat.seq + 1
    send = partial(submit_move, seat.match_id, move, seq)
    assert at_once(app, [send] * 4) == [play.Receipt(seq)] * 4
    assert spinning.table().logged == logged + 1
    before = everything()
    assert send() == play.Receipt(seq)
    with refused("moved_on"):
        submit_move(seat.match_id, move, seq + 1)
    assert everything() == before


def test_a_spin_that_could_not_be_stored_lands_the_same_way_again(spinning, ava, monkeypatch):
    landed = []

    def fail(_match, _seats, outcome, _now):
        landed.append(outcome.shared.game)
        raise OSError("No space left")

    with monkeypatch.context() as patched:
        patched.setattr(play, "store", fail)
        for _ in range(5):
            with pytest.raises(OSError, match="No space"):
                spinning.move(ava)
    spinning.move(ava)
    assert landed == [spinning.table().game] * 5


@pytest.mark.parametrize("stage", [Stage.DRIVE, Stage.HAGGLE, Stage.CAPITAL, Stage.RESELL])
def test_a_restart_resumes_at_the_same_prompt(game, database_path, stage):
    game.play_until(lambda table: table.game.stage is stage)
    session_id = game.session.id
    views = [game.view(student) for student in game.seated[0][:2]]
    with running(database_path, migrate=False):
        play.restart_timers()
        again = Game(db.session.get_one(ClassSession, session_id))
        assert [again.view(student) for student in again.seated[0][:2]] == views
        again.play_until(lambda table: table.game.stage is not stage)


def test_a_pause_stops_every_tables_bots_and_a_double_tap_is_harmless(two_tables):
    session = two_tables.session
    tables.pause(session)
    before = everything()
    tables.pause(session)
    let_bots_move()
    assert (everything(), tables.is_paused(session)) == (before, True)
    tables.resume(session)
    tables.resume(session)
    let_bots_move()
    assert [two_tables.table(index).game.stage for index in (0, 1)] == [Stage.SPIN] * 2


def test_the_session_closes_with_its_last_table(two_tables, school_class):
    submit_move(two_tables.match.id, Move(Role.TEACHER, "table", "end"), 1)
    assert tables.playing(two_tables.session) == two_tables.session.matches[1:]
    assert sessions.live(school_class.id) is two_tables.session
    two_tables.play_out(1)
    assert sessions.live(school_class.id) is None


def test_the_bell_ends_every_table_and_frees_the_class(two_tables, school_class, ava):
    tables.end(two_tables.session)
    before = everything()
    tables.end(two_tables.session)
    let_bots_move()
    assert (everything(), tables.playing(two_tables.session)) == (before, [])
    assert sessions.live(school_class.id) is None
    with refused("over"):
        shelving.shelve_game(two_tables.session)


def test_a_game_that_was_never_dealt_can_be_ended(school_class, ava):
    game = Game.opened(school_class)
    tables.end(game.session)
    assert sessions.live(school_class.id) is None
    with refused("already_dealt"):
        game.deal([ava])


def test_a_game_is_put_away_for_a_quiz_and_brought_back_as_it_was(spinning, school_class, ava):
    session, before = spinning.session, spinning.view(ava)
    shelving.shelve_game(session)
    quiz = Quiz(school_class).begin()
    with refused("session_running"):
        shelving.bring_back(session)
    quiz.teacher("end")
    shelving.bring_back(session)
    assert (sessions.live(school_class.id), tables.is_paused(session)) == (session, True)
    tables.resume(session)
    assert spinning.view(ava) == before


def test_nothing_sets_a_game_going_while_it_is_put_away(spinning, ava):
    shelving.shelve_game(spinning.session)
    before = everything()
    with refused("shelved"):
        tables.resume(spinning.session)
    with refused("shelved"):
        submit_move(spinning.match.id, Move(Role.TEACHER, "table", "resume"), 1)
    with refused("paused"):
        spinning.move(ava)
    assert everything() == before


def test_a_game_that_is_ended_while_put_away_does_not_come_back(game, school_class):
    shelving.shelve_game(game.session)
    tables.end(game.session)
    shelving.bring_back(game.session)
    assert game.session.ended_at is not None
    assert sessions.live(school_class.id) is None


def test_t16_a_question_closes_the_atlas_at_its_own_table_only(two_tables, ava, jose, linh):
    assert not open_questions.facts_are_hidden(ava)
    two_tables.play_until(lambda table: table.asked)
    assert [open_questions.facts_are_hidden(s) for s in (ava, jose, linh)] == [True, False, True]


def test_only_the_student_whose_move_it_is_is_called_back(spinning, ava, jose):
    assert (open_questions.is_wanted(ava), open_questions.is_wanted(jose)) == (True, False)
