"""Calls that reach the gateway together are answered together, and just as Flask would."""

import asyncio
import json
import threading
from contextlib import closing

import httpx
import pytest
from flask import request_started
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from quizapp.core import rosters
from quizapp.core.database import db
from quizapp.core.database.class_cache import ClassCache
from quizapp.live import play
from quizapp.live.screens import player_screens, table_screens
from quizapp.live.transport import batches, live_thread
from quizapp.live.transport.gateway import Gateway
from tests.support import games, quizzes
from tests.support.classroom import statements
from tests.support.client import JSON, PATIENCE_SECONDS
from tests.support.kept import AFRESH
from tests.support.markup import parse
from tests.support.rendering import rendering


@pytest.fixture
def desk(room, steady):
    return quizzes.start(room)


@pytest.fixture
def seats(room, desk):
    found = [room.sign_in(name).sit() for name in room.ids()]
    desk.play("next")
    return [seat.look() for seat in found]


@pytest.fixture
def together(app, monkeypatch):
    """Sends requests to one gateway, whose live thread finds them all waiting."""
    wanted, turn = threading.Event(), threading.Barrier(2, timeout=PATIENCE_SECONDS)

    def slow_clock():
        if wanted.is_set():
            wanted.clear()
            turn.wait()
            turn.wait()
        return False

    async def send(requests):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(gateway)) as client:
            wanted.set()
            turn.wait()
            sending = asyncio.gather(*map(client.send, requests))
            for _ in range(20):  # With no socket, each is queued within a few turns of the loop.
                await asyncio.sleep(0)
            turn.wait()
            return await sending

    async def start():
        return Gateway(app, slow_clock)

    monkeypatch.setattr(live_thread, "_TICK_SECONDS", 0.002)
    with asyncio.Runner() as runner, closing(gateway := runner.run(start())):
        yield lambda *requests: runner.run(send(requests))


@pytest.fixture
def commits(app):
    seen = []

    def note(connection):
        if connection.get_execution_options().get("write_transaction"):
            seen.append(True)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "commit", note)
    yield seen
    event.remove(engine, "commit", note)


def answering(seat, text, /, by=None, headers=(), origin="", **changed):
    browser, move = (by or seat).browser, {**seat.move("answer", text), **changed}
    headers = {**JSON, "X-CSRFToken": browser.csrf, **dict(headers)}
    url = f"{origin}{seat.url}/moves"
    return browser.http.build_request("POST", url, content=json.dumps(move), headers=headers)


def looking(seat, **params):
    return seat.browser.http.build_request("GET", f"{seat.url}/view", params=params, headers=JSON)


def told(reply):
    how_sent = dict.fromkeys(("vary", "content-encoding", "content-length"))
    return reply.status_code, reply.content, {**reply.headers, **how_sent}


def told_by_flask(page, request):
    """The reply that a program gets from `create_app`, with no gateway."""
    request.headers.update(AFRESH)
    return told(page.browser.http.send(request))


def outcomes(responses):
    return [reply.json().get("code") or reply.json()["receipt"]["seq"] for reply in responses]


def saved(seats):
    found = (seat.look().page.of_class("saved--done") for seat in seats)
    return [shown[0].text.split()[2] if shown else None for shown in found]


def test_a_class_answers_with_one_commit_and_no_more_queries_than_one_child(
    app, together, seats, commits
):
    with app.app_context(), statements() as alone:
        together(answering(seats[0], "Reno"))
    requests = [answering(seat.look(), f"Town{n}") for n, seat in enumerate(seats)]
    commits.clear()
    with app.app_context(), statements() as all_three:
        assert outcomes(together(*requests)) == [2, 1, 1]
    assert len(commits) == 1
    assert len(all_three) <= len(alone)
    assert saved(seats) == ["Town0", "Town1", "Town2"]


def test_a_long_queue_is_cut_into_batches(together, seats, commits, monkeypatch):
    monkeypatch.setattr(live_thread, "MAX_MOVES", 2)
    commits.clear()
    assert outcomes(together(*(answering(seat, "Reno") for seat in seats))) == [1, 1, 1]
    assert len(commits) == 2


def test_a_move_goes_ahead_of_a_crowd_of_polls(together, seats, monkeypatch):
    batched = []

    def note(cache, calls, answer_all=batches.answer_all):
        batched.append([call.is_move for call in calls])
        return answer_all(cache, calls)

    monkeypatch.setattr(live_thread, "MAX_SCREENS", 2)
    monkeypatch.setattr(batches, "answer_all", note)
    together(*map(looking, seats), answering(seats[0], "Reno"))
    assert batched == [[True, False, False], [False]]


def test_a_repeat_of_a_waiting_move_or_poll_adds_no_work(together, seats, monkeypatch):
    sizes, (ava, ben, _) = [], seats

    def note(cache, calls, answer_all=batches.answer_all):
        sizes.append(len(calls))
        return answer_all(cache, calls)

    monkeypatch.setattr(batches, "answer_all", note)
    stolen = answering(ava, "Reno", by=ben)
    tries = [answering(ava, "Reno"), looking(ben, have=ben.view["digest"]), stolen] * 3
    assert [reply.status_code for reply in together(*tries)] == [200, 204, 403] * 3
    assert sum(sizes) == 3


def test_a_teachers_press_and_screen_are_answered_just_as_flask_would(together, desk, seats):
    http, url = desk.browser.http, f"{desk.url}/moves"
    move, signed = json.dumps(desk.look().move("reveal")), {"X-CSRFToken": desk.browser.csrf}
    for status, request in (
        (400, http.build_request("POST", url, content=move, headers=JSON)),
        (200, http.build_request("POST", url, content=move, headers=JSON | signed)),
        (200, looking(desk)),
        (401, seats[0].browser.http.build_request("GET", f"{desk.url}/view", headers=JSON)),
    ):
        (reply,) = together(request)
        assert reply.status_code == status
        assert told(reply) == told_by_flask(desk, request)


def test_moves_that_are_refused_or_turned_away_leave_the_rest_of_the_batch_alone(together, seats):
    ava, ben, cal = seats
    replies = together(
        answering(ava, "Reno"),
        answering(ben, ""),
        answering(ava, "Forged", by=ben, seq=2),
        answering(ben, "Forged", seat=0),
        answering(cal, "Waco"),
    )
    assert outcomes(replies) == [1, "answer_empty", "forbidden", "forbidden", 1]
    assert saved(seats) == ["Reno", None, "Waco"]


def test_one_seats_moves_in_a_batch_are_taken_in_order(together, seats):
    ava = seats[0]
    sent = [("Reno", 1), ("Reno", 1), ("Waco", 3), ("Late", 2)]
    replies = together(*(answering(ava, text, seq=seq) for text, seq in sent))
    assert outcomes(replies) == [1, 1, 3, "out_of_step"]
    assert saved([ava]) == ["Waco"]


def test_a_move_that_breaks_half_stored_leaves_no_trace_and_the_others_are_saved(
    together, seats, monkeypatch, caplog
):
    def store_then_break(match, stored, outcome, now, store=play.store):
        store(match, stored, outcome, now)
        db.session.flush()
        assert 1 not in outcome.seats

    monkeypatch.setattr(play, "store", store_then_break)
    assert outcomes(together(*(answering(seat, "Reno") for seat in seats))) == [1, "broken", 1]
    assert saved(seats) == ["Reno", None, "Reno"]
    assert [r.levelname for r in caplog.records if "A batch failed" in r.message] == ["ERROR"]


def test_nobody_gets_a_receipt_from_a_commit_that_fails(storage, together, seats, monkeypatch):
    def fail(cache, commit=ClassCache.commit):
        if cache.info:  # It is writing.
            raise OperationalError("COMMIT", None, OSError("The disk is full."))
        commit(cache)

    monkeypatch.setattr(ClassCache, "commit", fail)
    with storage.unchanged():
        replies = together(*(answering(seat, "Reno") for seat in seats))
    assert [reply.status_code for reply in replies] == [503] * 3


def test_a_batch_replies_just_as_flask_does(together, seats):
    ava = seats[0]
    same = looking(ava, have=ava.view["digest"])
    for request in (same, looking(ava), answering(ava, ""), answering(ava, "Reno")):
        assert told(together(request)[0]) == told_by_flask(ava, request)


def test_a_good_move_earlier_lets_no_bad_one_through(storage, together, seats):
    ava, ben, _ = seats
    assert outcomes(together(answering(ava, "Reno"))) == [1]
    secure = "https://127.0.0.1"
    bad = [
        ({"headers": {"X-CSRFToken": ""}}, "page_expired"),
        ({"headers": {"X-CSRFToken": ben.browser.csrf}}, "page_expired"),
        ({"headers": {"Cookie": ""}}, "signed_out"),
        ({"origin": secure}, "page_expired"),
        ({"origin": secure, "headers": {"Referer": "https://elsewhere.test/"}}, "page_expired"),
        ({"padding": "x" * 400_000}, "too_large"),
        ({"seq": "2"}, "bad_request"),
    ]
    with storage.unchanged():
        replies = together(*(answering(ava.look(), "Waco", **how) for how, _ in bad))
    assert outcomes(replies) == [code for _, code in bad]
    ava.browser.twin().post("/student/sign-out")
    assert outcomes(together(answering(ava, "Waco"), looking(ava))) == ["signed_out"] * 2


def test_each_child_in_a_batch_gets_their_own_language_and_choices(room, steady, together):
    ids = room.ids()
    room.teacher.submit(f"/teacher/students/{ids['Ben Cho']}/accommodations", language="es")
    room.teacher.submit(f"/teacher/students/{ids['Cal Diaz']}/accommodations", fewer_choices="y")
    quizzes.start(room, way="choice").play("next")
    seats = [room.sign_in(name).sit() for name in ids]
    pages = [parse(reply.json()["html"]) for reply in together(*map(looking, seats))]
    assert ["Question 1" in page.text for page in pages] == [True, False, True]
    assert ["Your cards" in page.text for page in pages] == [True, False, True]
    assert [len(page.of_class("button--choice")) for page in pages] == [4, 4, 2]


def test_a_question_is_rendered_once_for_children_who_hold_different_cards(together, desk, seats):
    seats[0].play("answer", quizzes.capital(seats[0]))
    desk.play("reveal")
    desk.play("next")
    with rendering() as templates:
        pages = [parse(reply.json()["html"]) for reply in together(*map(looking, seats))]
    assert templates.count("quiz/seat.html") == 1
    assert [len(page.of_class("cards")[0].all("li")) for page in pages] == [1, 0, 0]


def test_only_a_screen_with_a_question_to_answer_is_asked_to_call_in(desk, seats):
    ava, ben, _ = seats
    ava.play("answer", "Reno")
    assert [live.look().view["call_in"] for live in (ava, ben, desk)] == [False, True, False]
    desk.play("reveal")
    assert not ben.look().view["call_in"]


def test_a_table_is_not_drawn_for_a_poll_until_something_at_it_changes(room, steady, monkeypatch):
    desk = games.start(room, "trucking", players=3)
    ava, ben = games.seat_all(desk, room, ["Ava Bell", "Ben Cho"])
    changes = (
        lambda: games.first_thing(ben.look()),
        lambda: desk.give(f"stand-ins/{room.ids()['Ben Cho']}", allowed="yes"),
        lambda: games.share(ava.browser, room, "Cal Diaz"),
        lambda: desk.give("pause"),
        lambda: desk.give("shelve"),
    )
    for change in changes:
        poll = looking(ava.look(), have=ava.view["digest"])
        with monkeypatch.context() as patch:
            patch.delattr(table_screens, "for_device")
            assert ava.browser.http.send(poll).status_code == 204
        change()
        assert ava.browser.http.send(poll).status_code == 200


def test_sign_in_pages_take_turns_and_hold_up_no_answer(together, room, seats, monkeypatch):
    threads, answered = set(), threading.Event()

    def find_once_answered(code, find=rosters.find_by_code):
        threads.add(threading.current_thread())
        assert answered.wait(PATIENCE_SECONDS)
        return find(code)

    def store_and_tell(*given, store=play.store):
        store(*given)
        answered.set()

    monkeypatch.setattr(rosters, "find_by_code", find_once_answered)
    monkeypatch.setattr(play, "store", store_and_tell)
    joining = [httpx.Request("GET", f"http://127.0.0.1/join/{room.code}") for _ in range(20)]
    replies = together(*joining, answering(seats[0], "Reno"))
    assert [reply.status_code for reply in replies] == [200] * 21
    assert len(threads) == 1


def test_two_classes_answer_with_one_commit(together, teacher, seats, commits):
    other = teacher.make_class("Dee Ford", called="Room 13")
    quizzes.start(other).play("next")
    everyone = [*seats, other.sign_in("Dee Ford").sit()]
    commits.clear()
    assert outcomes(together(*(answering(seat, "Reno") for seat in everyone))) == [1] * 4
    assert len(commits) == 1
    assert saved(everyone) == ["Reno"] * 4


def test_a_move_is_saved_even_if_its_screen_cannot_be_drawn(together, seats, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(player_screens, "for_seat")
        assert outcomes(together(answering(seats[0], "Reno"))) == ["broken"]
    assert saved(seats) == ["Reno", None, None]


def test_the_gateway_serves_every_live_route_with_no_flask_request(app, desk, seats):
    pages = [desk, desk.projector(), *seats]
    begun = []
    with request_started.connected_to(begun.append, app):
        seats[0].play("answer", "Reno")
        desk.play("reveal")
        assert all(page.look().text for page in pages)
    assert begun == []


def test_a_page_that_streams_gets_a_bare_receipt_only_if_its_screen_will_be_pushed(room, steady):
    def send(move):
        return ava.browser.call("POST", f"{ava.url}/moves?streaming=1", json=move).json()

    ava, _ = games.seat_all(games.start(room, "trucking", players=2), room, ["Ava Bell", "Ben Cho"])
    ava.look()
    control = ava.controls[0]
    move = {name: getattr(control, name) for name in ("prompt", "action", "value")} | {"seq": 1}
    assert send(move) == {"receipt": {"seq": 1}}
    assert send(move)["view"] == ava.look().view  # A repeat changes nothing, so none is pushed.
    assert send(move | {"seq": 2, "prompt": "gone"})["view"] == ava.view


def test_an_answer_that_only_its_own_seat_sees_has_its_screen_in_the_reply(seats):
    ava = seats[0]
    move = ava.move("answer", "Reno")
    reply = ava.browser.call("POST", f"{ava.url}/moves?streaming=1", json=move)
    assert reply.json()["view"] == ava.look().view
