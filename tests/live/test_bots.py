"""When bots move, and how they stand in for students."""

import pytest

from quizapp.core import clock, marks, rosters
from quizapp.core.database import write_transaction
from quizapp.core.models import Mark
from quizapp.features.classes import operations as classes
from quizapp.live import bots, faults, play, seating, shelving, tables
from quizapp.live.presence import activity
from tests.lessons.refusals import refused
from tests.support.classroom import count, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import AN_HOUR, Game, class_of, let_bots_move


def colours(game, index=0):
    return [truck.colour is not None for truck in game.table(index).game.trucks]


def test_the_children_choose_their_colours_before_a_bot_does(game, ava, jose):
    game.move(ava)
    let_bots_move()
    assert colours(game) == [True, False, False]
    game.move(jose)
    let_bots_move()
    assert colours(game) == [True, True, True]


def test_a_bot_waits_until_the_children_have_watched_and_then_makes_one_move(game):
    game.play_until(lambda table: table.game.turn and game.match.bot_due)
    due, version = game.match.bot_due, game.match.version
    assert due == game.table().ready_at + bots.THINKING_SECONDS
    with clock.shifted(due - clock.now() - 600):
        play.move_due_bots()
    assert game.match.version == version
    let_bots_move()
    assert game.match.version == version + 1


def test_the_clock_can_move_a_few_tables_at_a_time_the_longest_overdue_first(teacher):
    school_class = class_of(teacher, 4)
    children = school_class.students
    game = Game.opened(school_class, players=2).deal(children[:2], children[2:])
    with write_transaction():
        for overdue, match in enumerate(game.session.matches, 1):
            match.bot_due = clock.now() - overdue
    assert play.move_due_bots(most=1) == 1
    assert [match.bot_due is None for match in game.session.matches] == [False, True]
    assert [play.move_due_bots(most=1) for _ in range(2)] == [1, 0]


def test_a_bot_that_is_put_off_while_the_clock_queues_still_waits(game, ava, jose, monkeypatch):
    def postponed_first():
        with write_transaction():
            game.match.bot_due += 2 * AN_HOUR
        return write_transaction()

    game.move(ava)
    game.move(jose)
    monkeypatch.setattr(faults, "write_transaction", postponed_first)
    let_bots_move()
    assert colours(game) == [True, True, False]
    assert game.match.bot_due is not None


def test_a_table_from_a_newer_version_stops_no_other_tables_bots(school_class, ava):
    game = Game.opened(school_class, players=2).deal([ava])
    game.move(ava)
    with write_transaction():
        game.match.format += 1
    other = Game.opened(class_of(school_class.teacher, 1), players=2)
    (student,) = other.session.school_class.students
    other.deal([student]).move(student)
    let_bots_move()
    assert (game.match.bot_due, colours(other)) == (None, [True, True])


def test_bots_and_stand_ins_answer_questions_but_make_no_marks(school_class, ava):
    game = Game.opened(school_class, players=2, profit_questions=True).deal([ava], absent=[ava])
    game.play_out()
    assert game.table().items == 8
    assert count(Mark) == 0
    assert game.session.ended_at is not None
    assert game.match.bot_due is None


def test_a_student_who_is_stalling_must_be_handed_the_seat_back(game, ava):
    bots.stand_in(game.seat(ava))
    seating.heartbeat([game.seat(ava)])
    before = everything()
    with refused("bot_is_playing"):
        game.move(ava)
    assert everything() == before
    bots.hand_back(game.seat(ava))
    game.move(ava)
    assert colours(game) == [True, False, False]


def test_covering_for_the_absent_leaves_those_who_are_here_and_ends_on_return(game, ava, jose):
    seating.leave(jose)
    assert tables.unattended(game.session) == [game.seat(jose)]
    tables.cover_for_absent(game.session)
    assert bots.seats(game.match) == {1, 2}
    seating.heartbeat([game.seat(jose)])
    assert bots.seats(game.match) == {2}


def test_a_stand_in_is_due_at_once_and_handing_back_calls_it_off(game, ava, jose):
    game.play_until(lambda table: table.game.turn and game.lesson.waiting_for(table) == (0,))
    heard = []
    activity().listeners.append(lambda *news: heard.append(news))
    bots.stand_in(game.seat(ava))
    assert game.match.bot_due is not None
    bots.hand_back(game.seat(ava))
    assert game.match.bot_due is None
    assert heard == [(game.match.id, True)] * 2


def test_a_stand_in_clears_its_students_open_question_with_no_mark(game, ava, jose):
    game.play_until(lambda table: table.asked)
    slow = next(s for s in (ava, jose) if not game.view(s).question.awaited)
    bots.stand_in(game.seat(slow))
    game.play_until(lambda table: game.view(slow).question is None)
    assert slow.id not in {
        mark.student_id for mark in marks.for_teacher(excused=True, every_attempt=True).standing()
    }


def test_no_bot_stands_in_for_a_bot(game):
    with refused("not_offered"):
        bots.stand_in(game.match.seats[2])


def test_no_bot_stands_in_at_a_quiz(quiz, ava):
    with refused("not_offered"):
        bots.stand_in(seating.seat_of(quiz.session, ava))


@pytest.mark.parametrize("shelved", [False, True])
def test_a_bot_plays_for_a_removed_student_until_they_are_restored(game, jose, shelved):
    if shelved:
        shelving.shelve_game(game.session)
    classes.remove_student(jose)
    with refused("not_found"):
        bots.hand_back(game.seat(jose))
    assert game.seat(jose).played_by_bot
    rosters.restore_student(jose)
    seating.heartbeat([game.seat(jose)])
    assert not game.seat(jose).played_by_bot
