"""Guests on a classmate's device."""

import pytest

from quizapp.core import clock, secret_pictures, sign_ins
from quizapp.features.classes import operations as classes
from quizapp.features.joining import operations as joining
from quizapp.live import devices, seating, shelving
from tests.lessons.refusals import refused
from tests.support.classroom import everything
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_games import Game, class_of, sharing, signed_in


def test_a_guest_takes_a_bots_seat_beside_the_host_and_the_device_plays_both(game, ava, jose, linh):
    device = sharing(ava, linh)
    assert game.seated == [[ava, jose, linh]]
    assert seating.seats_on_device(game.seat(ava), device) == [game.seat(ava), game.seat(linh)]


def test_a_guest_from_the_same_table_keeps_their_seat(game, ava, jose):
    device = sharing(jose, ava)
    assert game.seated == [[ava, jose, None]]
    assert seating.seats_on_device(game.seat(jose), device) == [game.seat(jose), game.seat(ava)]


def test_a_guest_never_answers_a_quiz_on_the_hosts_device(quiz, ava, jose):
    seat = seating.seat_of(quiz.session, ava)
    assert seating.seats_on_device(seat, sharing(ava, jose)) == [seat]


def test_a_party_that_has_not_played_moves_from_a_full_table(school_class, ava, jose, linh):
    game = Game.opened(school_class, players=2).deal([ava, jose])
    game.move(jose)
    sharing(ava, linh)
    assert game.seated == [[None, jose], [ava, linh]]
    assert game.match.bot_due is not None


def test_a_guest_who_came_while_the_game_was_put_away_is_seated_with_the_host(game, ava, linh):
    shelving.shelve_game(game.session)
    sharing(ava, linh)
    shelving.bring_back(game.session)
    assert seating.take_seat(game.session, ava).student_id == ava.id
    assert game.seated[0][2] is linh


@pytest.mark.parametrize(
    ("guest", "code"),
    [(0, "not_offered"), (2, "other_table"), (3, "other_table"), (5, "table_full")],
)
def test_a_refused_guest_loses_nothing(teacher, guest, code):
    """Students 3 and 5 are guests already, of 2 and 4."""
    students = (hall := class_of(teacher, 6)).students
    game = Game.opened(hall, players=2).deal(students[:2], students[2:4])
    game.move(students[0])
    device = signed_in(students[0])
    sharing(*students[2:4])
    sharing(*students[4:6])
    before = everything()
    with refused(code):
        joining.as_guest(device, students[guest], students[guest].secret)
    assert everything() == before


def test_a_device_holds_four_players(teacher):
    *four, fifth = class_of(teacher, 5).students
    device, elsewhere = sharing(*four), joining.by_secret(fifth, fifth.secret)
    with refused("device_full"):
        joining.as_guest(device, fifth, fifth.secret)
    assert devices.guests(device, None) == four[1:]
    assert sign_ins.find(elsewhere).student is fifth


def test_a_guests_wrong_pictures_count_towards_the_lock(ava, jose):
    device, wrong = signed_in(ava), secret_pictures.new_secret(unlike=jose.secret)
    for _ in range(sign_ins.MAX_WRONG_TRIES - 1):
        with refused("wrong_secret"):
            joining.as_guest(device, jose, wrong)
    for secret in (wrong, jose.secret):
        with refused("student_locked"):
            joining.as_guest(device, jose, secret)
    assert devices.guests(device, None) == []


def test_a_guest_needs_pictures_unless_the_session_takes_names_alone(school_class, ava, jose):
    device = signed_in(ava)
    with refused("needs_secret"):
        joining.as_guest(device, jose, "")
    session = Game.opened(school_class, name_only=True).session
    joining.as_guest(device, jose, "")
    assert (devices.guests(device, session.id), devices.guests(device, None)) == ([jose], [])


def test_nobody_belongs_to_two_parties(game, ava, jose, linh):
    sharing(jose, linh)
    sharing(ava, jose)
    assert [game.party(student) for student in (ava, jose, linh)] == [[ava, jose], [jose], [linh]]


@pytest.mark.parametrize(
    "revoke",
    [
        lambda device, guest: devices.remove_guest(device, guest.id),
        lambda device, guest: signed_in(guest),
        lambda device, guest: classes.reset_secret(guest),
        lambda device, guest: classes.remove_student(guest),
    ],
    ids=["leaves", "signs in elsewhere", "gets new pictures", "is removed"],
)
def test_the_device_loses_the_seat_of_a_guest_who(game, ava, jose, linh, revoke):
    device = sharing(ava, jose, linh)
    revoke(device, jose)
    assert seating.seats_on_device(game.seat(ava), device) == [game.seat(ava), game.seat(linh)]


def test_guests_are_signed_out_with_their_host(ava, jose):
    token = joining.by_secret(ava, ava.secret)
    joining.as_guest(sign_ins.find(token), jose, jose.secret)
    sign_ins.end(token)
    assert everything()["sign_ins"] == []


def test_a_party_ends_when_its_hosts_sign_in_runs_out(game, ava, jose):
    device = signed_in(ava)
    with clock.shifted(sign_ins.STUDENT_SECONDS / 2):
        joining.as_guest(device, jose, jose.secret)
    with clock.shifted(sign_ins.STUDENT_SECONDS):
        assert game.party(ava) == [ava]


def test_one_device_cannot_send_away_anothers_guest(ava, jose, linh):
    device = sharing(ava, jose)
    devices.remove_guest(signed_in(linh), jose.id)
    assert devices.guests(device, None) == [jose]
