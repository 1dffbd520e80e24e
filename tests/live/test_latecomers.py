"""Seating a student who comes after the tables were dealt."""

from functools import partial

from quizapp.core.database import db
from quizapp.core.models import ClassSession, Student
from quizapp.lessons.interface import Move, Role
from quizapp.live import play, seating, tables
from tests.lessons.refusals import refused
from tests.support.classroom import at_once, everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.moves import submit_move
from tests.support.stored_games import Game, class_of, let_bots_move, sharing


def arrive(session_id, student_id):
    session, student = db.session.get(ClassSession, session_id), db.session.get(Student, student_id)
    return seating.take_seat(session, student).id


def test_a_latecomer_takes_a_bots_seat_as_it_stands_and_the_bot_stops(game, ava, jose, linh):
    game.play_until(lambda table: table.game.turn > 3 and game.match.bot_due)
    before = game.table()
    seat = seating.take_seat(game.session, linh)
    let_bots_move()
    assert (game.seated, game.table()) == ([[ava, jose, linh]], before)
    assert game.move(linh) == play.Receipt(1)
    assert seating.take_seat(game.session, linh) is seat


def test_a_latecomer_joins_the_table_with_the_most_still_to_play(school_class, ava, jose, linh):
    game = Game.opened(school_class, players=2).deal([ava], [jose])
    game.play_until(lambda table: table.game.discs_left < 4)
    seating.take_seat(game.session, linh)
    assert game.seated == [[ava, None], [jose, linh]]


def test_a_stand_ins_seat_is_kept_so_the_latecomer_gets_a_new_table(school_class, ava, jose, linh):
    game = Game.opened(school_class, players=2).deal([ava, jose], absent=[jose])
    seating.take_seat(game.session, linh)
    assert game.seated == [[ava, jose], [linh, None]]
    assert game.move(linh) == play.Receipt(1)


def test_a_bots_seat_in_a_finished_game_is_not_given_out(teacher):
    first, second, third, late = (hall := class_of(teacher, 4)).students
    game = Game.opened(hall, players=2).deal([first], [second, third]).play_out()
    seating.take_seat(game.session, late)
    assert game.seated == [[first, None], [second, third], [late, None]]


def test_a_table_that_is_added_during_a_pause_is_paused_too(school_class, ava, jose, linh):
    game = Game.opened(school_class, players=2).deal([ava, jose])
    tables.pause(game.session)
    seating.take_seat(game.session, linh)
    with refused("paused"):
        game.move(linh)
    tables.resume(game.session)
    assert game.move(linh) == play.Receipt(1)


def test_a_latecomer_does_not_spread_one_tables_pause_to_the_class(teacher):
    *seated, late = (hall := class_of(teacher, 5)).students
    game = Game.opened(hall, players=2).deal(seated[:2], seated[2:])
    submit_move(game.match.id, Move(Role.TEACHER, "table", "pause"), 1)
    seating.take_seat(game.session, late)
    assert [game.table(index).paused for index in range(3)] == [True, False, False]


def test_a_late_party_sits_together_where_there_is_room_for_all(teacher):
    first, second, host, guest = (hall := class_of(teacher, 4)).students
    game = Game.opened(hall, players=3).deal([first, second])
    sharing(host, guest)
    assert seating.take_seat(game.session, host).student_id == host.id
    assert game.seated == [[first, second, None], [host, guest, None]]


def test_nobody_is_seated_once_the_game_is_over(game, linh):
    tables.end(game.session)
    before = everything()
    with refused("over"):
        seating.take_seat(game.session, linh)
    assert everything() == before


def test_latecomers_who_race_for_one_bots_seat_each_get_one_seat_of_their_own(app, teacher):
    hall = class_of(teacher, 12)
    game = Game.opened(hall).deal(hall.students[:3])
    seats = at_once(app, [partial(arrive, game.session.id, s.id) for s in hall.students[3:]] * 2)
    assert seats[:9] == seats[9:] == [game.seat(student).id for student in hall.students[3:]]
    assert [len(table) for table in game.seated] == [4, 4, 4]
    assert {student for table in game.seated for student in table} == set(hall.students)
