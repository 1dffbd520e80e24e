"""Two processes on one PostgreSQL database, each with a folder of its own, as on two machines.

Every browser's requests go to each in turn, unless a test says which.
"""

import itertools
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from quizapp.app import database_url
from quizapp.core.database import locks
from quizapp.core.database.postgres import Lock
from tests.support import games, quizzes, strained, trucking
from tests.support.client import Site
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.waiting import eventually, streamed


class Balanced(Site):
    def __init__(self, servers):
        super().__init__(servers[0].origin)
        self._servers, self._only = servers, None

    def connect(self, cookies=None):
        client, turns = super().connect(cookies), itertools.cycle(self._servers)

        def send_on(request):
            request.url = request.url.copy_with(port=(self._only or next(turns)).port)

        client.event_hooks["request"].append(send_on)
        return client

    @contextmanager
    def only(self, server):
        before, self._only = self._only, server
        try:
            yield
        finally:
            self._only = before


@pytest.fixture(scope="module")
def own_postgres():
    """A test here crashes it."""
    with Postgres() as server:
        yield server


@pytest.fixture(scope="module")
def url(own_postgres):
    return own_postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    def server(name):
        folder = tmp_path_factory.mktemp(name)
        return Server("--instance", folder, "--database", url, command=strained.COMMAND)

    with server("one") as one, server("two") as two:
        yield one, two
    assert "Traceback" not in one.errors + two.errors


@pytest.fixture(scope="module")
def site(servers):
    with Balanced(servers) as site:
        yield site


@pytest.fixture(scope="module")
def teacher(site, servers):
    return site.set_up(servers[1].link("Make your teacher account"))


@pytest.fixture
def stored(own_postgres, url):
    """One column of a live view's match."""
    query = "SELECT {} FROM matches WHERE id = {}"
    return lambda live, column: own_postgres.run(query.format(column, live.match_id), on=url)[0][0]


@pytest.fixture
def set_deadline(own_postgres, url):
    query = "UPDATE matches SET deadline = {} WHERE id = {}"
    return lambda live, at: own_postgres.run(query.format(at, live.match_id), on=url)


def test_a_quiz_is_played_with_its_streams_on_one_process_and_its_moves_on_the_other(
    site, servers, room
):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    with site.only(servers[0]), ava.stream() as avas, desk.stream() as teachers:
        next(avas)
        with site.only(servers[1]):
            desk.play("next")
            streamed(avas, "Question 1")
            ben.play("answer", quizzes.capital(ben))
            streamed(teachers, "Answered")
            ava.play("answer", "Narnia")
            desk.play("reveal")
    quizzes.ask(desk, {ava: True, ben: True})
    desk.play("end")
    scores = quizzes.scores(room)
    assert (scores["Ava Bell"], scores["Ben Cho"]) == ("1 of 2", "2 of 2")


def assert_streams_wake(site, servers, desk, seat):
    """These servers send a seat no heartbeat, so only the other process's news can do this."""
    for (listening, moving), step in ((servers, "next"), (servers[::-1], "reveal")):
        with site.only(listening), seat.stream() as views, site.only(moving):
            next(views)
            desk.play(step)
            assert any(view["version"] == desk.view["version"] for view in views)


def test_a_table_is_played_to_the_end_with_a_bot(room):
    desk = games.start(room, "trucking", players=3)
    players, pupils = games.seat_all(desk, room, ["Ava Bell", "Ben Cho"]), trucking.Pupils()

    def until_the_bot_has_moved(player):
        seen = player.view["version"]
        with player.stream() as views:
            assert any(view["version"] > seen for view in views)

    games.play_out(players, until_the_bot_has_moved, pupils)
    for seat, name in enumerate(("Ava Bell", "Ben Cho")):
        marks = games.marks_on(desk.score_sheet(room.ids()[name]))
        assert sorted(marks) == sorted(pupils.answered[seat]) != []


def test_silence_counts_only_for_a_student_whom_some_process_has_heard_from(site, servers, room):
    desk = quizzes.start(room)
    ava, ben, cal = (room.sign_in(name).sit() for name in room.ids())
    desk.play("next")
    with site.only(servers[0]):
        ava.look()
        ben.look()
        ben.browser.post("/student/sign-out")
    with site.only(servers[1]), desk.stream() as views:
        next(views)
        with site.only(servers[0]):  # News keeps its order, so this comes after the rest.
            cal.play("answer", "Narnia")
        streamed(views, "Answered")
        eventually(lambda: "Away" in desk.look().text)
        desk.play("reveal")
    scores = quizzes.scores(room)
    assert (scores["Ava Bell"], scores["Cal Diaz"]) == ("0 of 1", "0 of 1")
    assert scores.get("Ben Cho") != "0 of 1"


def test_wrong_tries_add_up_across_the_processes(room):
    right = room.secret("Ava Bell")
    wrong = " ".join(reversed(right.split()))
    guesser, door = room.teacher.site.browser(), room.door("Ava Bell")
    replies = [guesser.post(door, secret=secret).text for secret in [wrong] * 5 + [right]]
    assert ["take a break" in reply for reply in replies] == [False] * 4 + [True] * 2


def test_two_tabs_that_race_through_different_processes_make_one_move(room):
    desk = quizzes.start(room)
    seat = room.sign_in("Ava Bell").sit()
    desk.play("next")
    tabs = [type(seat)(seat.browser.twin(), seat.url) for _ in range(2)]
    tabs[1].look()  # So that each one's next request goes to a different process.
    for turn in range(5):
        moves = [tab.look().move("answer", f"Town {turn}{n}") for n, tab in enumerate(tabs)]
        with ThreadPoolExecutor() as threads:
            replies = list(threads.map(lambda tab, move: tab.send(move).json(), tabs, moves))
        assert {reply.get("code") for reply in replies} == {None, "out_of_step"}
        winner = moves["receipt" in replies[1]]
        assert winner["value"] in seat.look().text


def test_a_timer_closes_its_question_once(room, stored, set_deadline):
    desk = quizzes.start(room, seconds=60)
    seat = room.sign_in("Ava Bell").sit()
    desk.play("next")
    seat.play("answer", quizzes.capital(seat))
    version = stored(desk, "version")
    set_deadline(desk, 1)
    eventually(lambda: stored(desk, "deadline") is None)
    desk.play("end")
    assert stored(desk, "version") == version + 2
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"


def test_a_process_that_starts_beside_another_leaves_timers_alone_and_one_alone_does_not(
    site, servers, url, room, stored, tmp_path
):
    one, two = servers
    desk = quizzes.start(room, seconds=60)
    desk.play("next")
    deadline = stored(desk, "deadline")
    two.kill()
    with pytest.raises(locks.InUseError), locks.exclusive_lock(database_url(tmp_path, url)):
        pass
    two.start()
    assert stored(desk, "deadline") == deadline
    one.kill()
    two.kill()
    with ThreadPoolExecutor() as threads:
        list(threads.map(Server.start, servers))
    assert stored(desk, "deadline") > deadline
    desk.play("end")


def test_postgresql_crashing_in_mid_quiz_loses_nothing_and_needs_no_restart(
    own_postgres, site, servers, room, stored
):
    desk = quizzes.start(room, seconds=60)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    right, deadline = quizzes.capital(ben), stored(desk, "deadline")
    ava.play("answer", right)
    unsent = ben.move("answer", right)
    own_postgres.crash()
    try:
        for server in servers:  # Each must meet the outage, which can be shorter than its tick.
            with site.only(server):
                refused = ben.send(unsent)
            assert (refused.status_code, refused.json()["code"]) == (503, "database_away")
        assert "could not be saved" in room.teacher.get(room.url).text
        assert room.teacher.get("/healthz").status_code == 503
    finally:
        own_postgres.start()
    assert ben.send(unsent).json()["receipt"] == {"seq": unsent["seq"]}
    # The second process waits for its lock until the first has restarted the timers.
    held = f"""
        SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock' AND granted
        AND (classid::bigint << 32) + objid::bigint = {Lock.SERVING}
    """
    eventually(lambda: len(own_postgres.run(held)) == 2)
    assert stored(desk, "deadline") > deadline
    desk.play("reveal")
    scores = quizzes.scores(room)
    assert (scores["Ava Bell"], scores["Ben Cho"]) == ("1 of 1", "1 of 1")
    assert_streams_wake(site, servers, desk, ava)
