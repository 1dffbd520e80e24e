"""Asking aloud, and the Quizmaster, over HTTP."""

import asyncio

import pytest

from quizapp.app import close, create_app
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession
from quizapp.core.session_kinds import ALOUD, LIVE_QUIZ, PAPER
from quizapp.live.transport import stream
from quizapp.live.transport.gateway import Gateway
from tests.support import quizzes
from tests.support.client import TEACHER, Site
from tests.support.gateway import no_clock
from tests.support.importing import add_students
from tests.support.pdfs import pages_of
from tests.support.storage import Storage

pytestmark = pytest.mark.usefixtures("steady")


def tap(screen, action, name):
    buttons = screen.look().page.all("button", having="data-action")
    button = next(b for b in buttons if (b["data-action"], b.text) == (action, name))
    screen.play(action, button["data-value"])


def appoint(room, desk, name):
    picker = next(form for form in desk.look().page.all("form") if form.all("select"))
    sent = room.teacher.call("POST", picker["action"], data={"student": room.ids()[name]})
    assert sent.status_code == 204
    return picker["action"]


def stored(app, storage):
    with app.app_context():
        session = db.session.get_one(ClassSession, storage.latest_session_id())
        return session.kind, session.quizmaster_id


def results(room):
    return {name: score.split()[:3:2] for name, score in quizzes.scores(room).items()}


def test_a_whole_quiz_runs_from_the_board_with_nobody_signed_in(app, storage, room):
    board = quizzes.start(room, aloud="y", count=3).projector()
    assert stored(app, storage) == (ALOUD, None)
    tap(board, "absent", "Cal")
    board.play("next")
    capital = quizzes.capital(board)
    assert "Say:" not in board.text
    board.play("reveal")
    assert capital in board.page.of_class("solution")[0].text
    tap(board, "tap", "Ava")
    assert not [word for word in ("✗", "Missed", "wrong") if word in board.view["html"]]
    board.play("next")
    board.play("reveal")
    assert "it will not count" in board.text
    board.play("next")
    tap(board, "present", "Cal")
    for action in ("reveal", "everyone", "next"):
        board.play(action)

    assert results(room) == {"Ava Bell": ["2", "2"], "Ben Cho": ["1", "2"], "Cal Diaz": ["1", "1"]}
    assert board.page.of_class("podium__place--1")[0].of_class("podium__winners")[0].text == "Ava"
    pdf = room.teacher.get(f"/teacher/sessions/{room.session_ids()[0]}/students.pdf").content
    ava, ben, _ = pages_of(pdf)
    assert "100%" in ava
    assert "50%" in ben
    assert "you said" not in ben


def test_the_names_can_be_kept_off_the_board(room):
    desk = quizzes.start(room, aloud="y")
    for move in (["next"], ["reveal"], ["names", "off"]):
        desk.play(*move)
    assert "tap" in desk.offers
    assert "tap" not in desk.projector().offers


def test_q3_the_board_names_the_winner_of_a_race(room):
    board = room.start("state-quiz", aloud="y", race="y", facts="products").projector()
    board.play("next")
    board.play("reveal")
    for name in ("Cal", "Ava"):
        tap(board, "tap", name)
    assert "2 right · Cal wins the card!" in board.text


def test_the_quiz_follows_changes_to_the_class_list(room):
    desk = quizzes.start(room, aloud="y")
    desk.play("next")
    ben = f"/teacher/students/{room.ids()['Ben Cho']}"
    room.teacher.post(f"{ben}/remove")
    add_students(room, "Dee Ford")
    desk.play("reveal")
    tap(desk, "tap", "Dee")
    desk.play("end")
    room.teacher.post(f"{ben}/restore")
    assert results(room)["Dee Ford"] == ["1", "1"]
    assert quizzes.scores(room)["Ben Cho"] == "No score"


def test_c2_a_signed_in_student_can_only_watch_the_board(room):
    desk, ava = quizzes.start(room, aloud="y"), room.sign_in("Ava Bell")
    desk.play("next")
    seat = ava.sit()
    assert "Eyes on the board" in seat.text
    assert (seat.offers, seat.view["scene"], seat.view["go"]) == ({}, None, None)
    assert ava.get(seat.url).status_code == 200
    move = {"prompt": "question-1", "action": "answer", "value": quizzes.capital(desk), "seq": 1}
    assert seat.send(move).status_code == 409


def test_a_quiz_on_paper_has_no_live_pages(app, storage, room):
    desk = quizzes.start(room)
    screens = desk, desk.projector(), room.sign_in("Ava Bell").sit()
    move = desk.move("next")
    with app.app_context(), write_transaction():
        db.session.get_one(ClassSession, storage.latest_session_id()).kind = PAPER
    for screen in screens:
        assert screen.browser.get(screen.url).status_code == 404
        assert screen.browser.get(f"{screen.url}/view").status_code == 404
        assert screen.send(move).status_code == 404


def test_q1_the_teacher_appoints_changes_and_dismisses(app, storage, room):
    desk = quizzes.start(room)
    url = appoint(room, desk, "Ava Bell")  # She has not joined yet.
    ava, ben = room.sign_in("Ava Bell").sit(), room.sign_in("Ben Cho").sit()
    desk.play("next")
    assert (set(ava.look().offers), set(ben.look().offers)) == ({"reveal"}, {"answer"})
    assert "0 of 1 answered" in ava.text
    appoint(room, desk, "Ben Cho")
    assert stored(app, storage) == (LIVE_QUIZ, room.ids()["Ben Cho"])
    assert ava.send(ava.move("reveal")).status_code == 409
    assert (set(ava.offers), set(ben.look().offers)) == ({"answer"}, {"reveal"})
    room.teacher.post(f"{url}/dismiss")
    assert stored(app, storage) == (LIVE_QUIZ, None)
    assert set(ben.look().offers) == {"answer"}


def test_q1_only_a_student_of_the_class_is_appointed_and_only_to_a_running_quiz(room, storage):
    outsider = room.teacher.make_class("Dee Ford").ids()["Dee Ford"]
    desk = quizzes.start(room)
    url = appoint(room, desk, "Ava Bell")
    with storage.unchanged():
        for student in (outsider, "", "Ben", "9" * 30):
            refused = room.teacher.call("POST", url, data={"student": student})
            assert refused.json()["code"] == "quizmaster_not_in_class"
    desk.play("end")
    with storage.unchanged():
        for name in ("Ava Bell", "Ben Cho"):
            refused = room.teacher.call("POST", url, data={"student": room.ids()[name]})
            assert refused.json()["code"] == "over"


def test_q1_two_presses_make_one_step_and_neither_screen_falls_out_of_step(room):
    desk = quizzes.start(room)
    start = desk.move("next")
    appoint(room, desk, "Ava Bell")
    assert desk.send(start).status_code == 200
    ava = room.sign_in("Ava Bell").sit()
    for first, second, action in ((ava, desk, "reveal"), (desk, ava, "next")):
        hers, theirs = first.look().move(action), second.look().move(action)
        assert [first.send(hers).status_code for _ in range(2)] == [200, 200]
        assert second.send(theirs).json()["code"] == "stale"
    assert "Question 2 of" in ava.text
    ava.play("reveal")


def test_q1_the_quizmaster_reaches_nothing_of_the_teachers_or_a_classmates(room, storage):
    desk = quizzes.start(room)
    appoint(room, desk, "Ava Bell")
    ava, ben = room.sign_in("Ava Bell").sit(), room.sign_in("Ben Cho").sit()
    quizzes.ask(desk, {ben: "Atlantis"})
    assert not [word for word in ("Atlantis", "Ben", "tally") if word in str(ava.look().view)]
    moves = [
        *((prompt, action, "") for action, prompt in desk.offers.items() if action != "next"),
        ("quizmaster", "appoint", "1"),
        ("review-1", "accept", "Atlantis"),
    ]
    assert {"end", "throw_out"} <= {action for _, action, _ in moves}
    with storage.unchanged():
        for prompt, action, value in moves:
            move = {"prompt": prompt, "action": action, "value": value, "seq": 1}
            assert ava.send(move).status_code == 409


def test_q1_each_answer_is_pushed_to_a_quizmaster_appointed_in_mid_stream(app, room, monkeypatch):
    for beat in ("_SEAT_BEAT_SECONDS", "_STAFF_BEAT_SECONDS"):
        monkeypatch.setattr(stream, beat, 3600)
    desk = quizzes.start(room)
    ava, ben, cal = (room.sign_in(name).sit() for name in room.ids())
    desk.play("next")
    cookie = "; ".join(f"{name}={value}" for name, value in ava.browser.http.cookies.items())
    scope = {
        "type": "http",
        "method": "GET",
        "scheme": "http",
        "query_string": b"",
        "path": f"{ava.url}/stream",
        "http_version": "1.1",
        "headers": [(b"host", b"127.0.0.1"), (b"cookie", cookie.encode())],
    }

    async def watch():
        gateway, received, sent = Gateway(app, no_clock), asyncio.Queue(), asyncio.Queue()
        serving = asyncio.create_task(gateway(scope, received.get, sent.put))

        async def pushed(words):
            while words not in (await asyncio.wait_for(sent.get(), 60)).get("body", b""):
                pass

        await pushed(b"Question 1")
        appoint(room, desk, "Ava Bell")
        await pushed(b"0 of 2 answered")
        for count, seat in enumerate((ben, cal), 1):
            seat.play("answer", "Austin")
            await pushed(b"%d of 2 answered" % count)
        received.put_nowait({"type": "http.disconnect"})
        await serving
        gateway.close()
        return gateway.streams

    assert asyncio.run(watch())._watchers == {}


def test_taps_outlive_a_restart(tmp_path):
    first = create_app(tmp_path)
    with Site("http://127.0.0.1", first) as site:
        room = site.teacher(Storage(first).add_teacher(TEACHER)).make_class("Ava", "Ben")
        desk = quizzes.start(room, aloud="y")
        desk.play("next")
        desk.play("reveal")
        tap(desk, "tap", "Ben")
    close(first)
    second = create_app(tmp_path)
    with Site("http://127.0.0.1", second) as site:
        desk.browser = room.teacher = site.teacher()
        desk.play("next")
        assert results(room) == {"Ava": ["0", "1"], "Ben": ["1", "1"]}
    close(second)
