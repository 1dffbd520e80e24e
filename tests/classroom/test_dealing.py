"""Dealing a class into tables."""

import math
from functools import partial

import pytest

from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession
from quizapp.features.classes import operations as classes
from quizapp.live import dealing, seating, tables
from quizapp.live.bots import StandIn
from quizapp.live.dealing import TablePlan
from tests.classroom.games import Game, class_of, sharing
from tests.classroom.school import at_once, everything
from tests.lessons.refusals import refused


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_class_of_any_size_is_dealt_into_the_fewest_and_most_even_tables(teacher, size):
    hall = class_of(teacher, 40)
    session = Game.opened(hall, players=size).session
    for count in range(1, 41):
        dealt = [plan.students for plan in dealing.at_random(session, hall.students[:count])]
        sizes = [len(table) for table in dealt]
        assert sorted(s.id for t in dealt for s in t) == [s.id for s in hall.students[:count]]
        assert len(dealt) == math.ceil(count / size)
        assert max(sizes) <= min(size, min(sizes) + 1)


def test_the_sessions_seed_decides_who_sits_together(teacher):
    hall = class_of(teacher, 12)
    session = Game.opened(hall).session
    first = dealing.at_random(session, hall.students)
    assert dealing.at_random(session, hall.students) == first
    with write_transaction():
        session.seed = "another"
    assert dealing.at_random(session, hall.students) != first


def test_those_in_the_lobby_are_dealt_bots_fill_up_and_each_table_has_its_own_deck(teacher):
    hall = class_of(teacher, 9)
    game = Game.opened(hall).enter(*hall.students[:8])
    classes.remove_student(hall.students[7])
    dealing.deal(game.session)
    assert sorted(table.count(None) for table in game.seated) == [0, 1]
    assert {s for table in game.seated for s in table} == {*hall.students[:7], None}
    assert game.table(0).game.deck != game.table(1).game.deck
    assert tables.unattended(game.session) == []


def test_arranged_tables_keep_their_order_and_their_own_settings(school_class, ava, jose, linh):
    game = Game.opened(school_class, players=2).enter(ava, jose, linh)
    plans = [TablePlan([linh], {"discs": 4}), TablePlan([]), TablePlan([jose, ava])]
    dealing.deal(game.session, plans)
    assert game.seated == [[linh, None], [jose, ava]]
    assert [len(game.table(index).game.discs) for index in (0, 1)] == [8, 4]


def test_an_arranged_table_may_be_larger_than_the_sessions(school_class, ava, jose, linh):
    assert Game.opened(school_class, players=2).deal([ava, jose, linh]).seated == [
        [ava, jose, linh]
    ]


def test_a_bot_keeps_an_absent_students_seat_until_they_come(school_class, ava, jose):
    game = Game.opened(school_class).deal([ava, jose], absent=[jose])
    assert [game.seat(s).stand_in for s in (ava, jose)] == [StandIn.NONE, StandIn.UNTIL_BACK]
    seating.heartbeat([game.seat(jose)])
    assert not game.seat(jose).played_by_bot


@pytest.mark.parametrize(
    ("arranged", "changes", "code"),
    [
        ([[]], {}, "nobody_to_deal"),
        ([[0, 1, 2, 3, 4]], {}, "table_too_full"),
        ([[0], [5], [6]], {}, "party_split"),
        ([[0, 5]], {}, "party_split"),
        ([[0, 6]], {}, "party_split"),
        ([[0, 1], [1, 2]], {}, "not_offered"),
        ([[0, 0]], {}, "not_offered"),
        ([[0, 7]], {}, "not_offered"),
        ([[0]], {"discs": 9}, "not_offered"),
    ],
    ids=str,
)
def test_a_bad_arrangement_is_refused_and_deals_nobody(teacher, arranged, changes, code):
    """Students 5 and 6 share a device, and 7 has been removed."""
    hall = class_of(teacher, 8)
    game, students = Game.opened(hall), hall.students
    sharing(students[5], students[6])
    classes.remove_student(students[7])
    before = everything()
    with refused(code):
        dealing.deal(game.session, [TablePlan([students[n] for n in t], changes) for t in arranged])
    assert everything() == before


@pytest.mark.parametrize(
    ("changes", "code"), [({"players": 0}, "table_size"), ({"discs": 9}, "not_offered")]
)
def test_a_game_that_could_never_be_dealt_is_not_opened(school_class, changes, code):
    before = everything()
    with refused(code):
        Game.opened(school_class, **changes)
    assert everything() == before


def test_an_empty_lobby_cannot_be_dealt(school_class):
    with refused("nobody_to_deal"):
        dealing.deal(Game.opened(school_class).session)


def test_a_double_tap_deals_once(app, school_class, ava):
    game = Game.opened(school_class).enter(ava)

    def deal(session_id):
        return dealing.deal(db.session.get_one(ClassSession, session_id))

    assert set(at_once(app, [partial(deal, game.session.id)] * 2)) == {None, "already_dealt"}
    assert game.seated == [[ava, None, None, None]]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_those_who_share_a_device_are_dealt_to_one_table(teacher, size):
    hall = class_of(teacher, 11)
    game = Game.opened(hall, players=size).enter(*hall.students)
    parties = [hall.students[0:4], hall.students[4:7], hall.students[7:9]]
    for party in parties:
        sharing(*party)
    dealing.deal(game.session)
    assert all(len({game.seat(s).match_id for s in party}) == 1 for party in parties)
    assert sorted(s.id for t in game.seated for s in t if s) == [s.id for s in hall.students]


@pytest.mark.parametrize("heard", [0, 1], ids=["the host", "the guest"])
def test_a_party_is_dealt_whole_though_only_one_has_called_in(school_class, ava, jose, heard):
    game = Game.opened(school_class, players=2).enter((ava, jose)[heard])
    sharing(ava, jose)
    dealing.deal(game.session)
    assert game.seated == [[ava, jose]]
