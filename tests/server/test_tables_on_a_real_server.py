"""A whole class at its tables, against a real server that runs the bots itself."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import games, seeded, trucking
from tests.support.client import Site
from tests.support.server import Server

CLASS = [f"Pupil{number:02} Smith" for number in range(35)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server("--instance", tmp_path_factory.mktemp("served"), command=seeded.COMMAND) as server:
        yield server
    assert server.errors == ""


@pytest.fixture(scope="module")
def teacher(server):
    with Site(server.origin) as site:
        yield site.set_up(server.link("Make your teacher account"))


def until_a_bot_has_moved(player):
    seen = player.view["version"]
    with player.stream() as views:
        assert any(view["version"] > seen for view in views)


def at_once(act, tables):
    with ThreadPoolExecutor(len(tables)) as threads:
        return list(threads.map(act, tables))


def seated(desk, room, tables):
    players = iter(games.seat_all(desk, room, *tables))
    return [[next(players) for _ in names] for names in tables]


def test_nine_tables_play_at_once_and_each_students_marks_are_their_own(teacher):
    room = teacher.make_class(*CLASS)
    desk = games.start(room, "trucking")
    names = [CLASS[first : first + 4] for first in range(0, len(CLASS), 4)]
    tables = seated(desk, room, names)
    assert [table[0].look().bots for table in tables] == [[]] * 8 + [[3]]

    def play(table):
        pupils = trucking.Pupils()
        games.play_out(table, until_a_bot_has_moved, pupils)
        return pupils.answered

    answered, ids = at_once(play, tables), room.ids()
    assert [table.of_class("hint")[0].text for table in desk.tables] == ["Finished"] * 9
    for table, by_seat in zip(names, answered, strict=True):
        for seat, name in enumerate(table):
            assert sorted(games.marks_on(desk.score_sheet(ids[name]))) == sorted(by_seat[seat])
            assert len(by_seat[seat]) >= 8


def test_after_a_crash_every_table_is_at_the_same_prompt_and_bots_carry_on(server, teacher):
    room = teacher.make_class(*CLASS[:6])
    desk = games.start(room, "trucking", players=2)
    tables = seated(desk, room, [CLASS[:1], CLASS[1:2], CLASS[2:4]])
    stops = (lambda p: p.view["scene"]["lit"], lambda p: p.controls, lambda p: p.answers)
    for table, stop in zip(tables, stops, strict=True):
        games.play_out(table, until_a_bot_has_moved, until=stop)
    before = [player.look().view for table in tables for player in table]

    server.kill()
    server.start()
    assert [player.look().view for table in tables for player in table] == before

    (alone,) = tables[1]
    colour = alone.press(alone.controls[0])
    server.kill()  # The bot's move is due, and nobody will ask for it.
    server.start()
    assert alone.send(colour).json()["receipt"] == {"seq": colour["seq"]}
    games.play_out([alone], until_a_bot_has_moved, until=lambda p: "Bot Chip" in p.part("log"))

    def play_on(table):
        log = games.play_out(
            table, until_a_bot_has_moved, until=lambda p: " sold " in p.part("log")
        )
        return log.view["version"]

    versions = at_once(play_on, tables)
    assert all(now > then["version"] for now, then in zip(versions, before, strict=False))
