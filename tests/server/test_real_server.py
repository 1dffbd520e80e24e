"""A class against a real server: many at once, streams, the timer, crashes and Ctrl-C."""

import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from threading import Barrier

import httpx
import pytest

from tests.support import quizzes
from tests.support.client import PATIENCE_SECONDS, Site
from tests.support.markup import parse
from tests.support.server import Server

CLASS = [f"Pupil{number} Smith" for number in range(35)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server("--instance", tmp_path_factory.mktemp("served")) as server:
        yield server
    assert server.errors == ""


@pytest.fixture(scope="module")
def teacher(server):
    with Site(server.origin) as site:
        yield site.set_up(server.link("Make your teacher account"))


@pytest.fixture(scope="module")
def big_room(teacher):
    room = teacher.make_class(*CLASS)
    return room, [room.sign_in(name) for name in CLASS]


def all_at_once(act, people):
    """Futures, in the order of `people`, of calls that are let go at the same instant."""
    together = Barrier(len(people), timeout=PATIENCE_SECONDS)

    def act_with_the_rest(person):
        together.wait()
        return act(person)

    threads = ThreadPoolExecutor(len(people))
    futures = [threads.submit(act_with_the_rest, person) for person in people]
    threads.shutdown(wait=False)
    return futures


def wait_for(views, words):
    return next(view for view in views if words in parse(view["html"]).text)


def test_35_students_who_join_and_answer_at_the_same_instant_lose_nothing(big_room):
    room, students = big_room
    desk = quizzes.start(room)
    seats = [future.result() for future in all_at_once(lambda s: s.sit(), students)]
    assert len({seat.url for seat in seats}) == len(CLASS)
    with ExitStack() as stack:
        streams = [stack.enter_context(seat.stream()) for seat in seats]
        desk.play("next")
        for views in streams:
            wait_for(views, "Question 1")
        right = quizzes.capital(desk)
        answers = [right if number % 3 else "Narnia" for number in range(len(CLASS))]
        moves = [(s, s.look().move("answer", a)) for s, a in zip(seats, answers, strict=True)]
        double_taps = all_at_once(lambda pair: pair[0].send(pair[1]), moves * 2)
        assert [tap.result().json()["receipt"] for tap in double_taps] == [{"seq": 1}] * 70
    desk.play("reveal")
    desk.play("end")
    expected = {n: f"{int(a == right)} of 1" for n, a in zip(CLASS, answers, strict=True)}
    assert quizzes.scores(room) == expected


@pytest.mark.parametrize("viewer", ["seat", "teacher", "projector"])
def test_a_stream_sends_the_whole_view_on_connecting_and_on_each_change(room, viewer):
    desk = quizzes.start(room)
    if viewer == "seat":
        live = room.sign_in("Ava Bell").sit()
    else:
        live = desk if viewer == "teacher" else desk.projector()
    with live.stream() as views:
        assert next(views) == live.look().view
        for step in ("next", "reveal"):
            desk.play(step)
            assert next(views) == live.look().view


def test_an_answer_reaches_the_teachers_stream_and_not_a_classmates(room):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    with desk.stream() as teachers, ben.stream() as bens:
        next(bens)
        ava.play("answer", "Narnia")
        wait_for(teachers, "Answered")
        desk.play("reveal")
        assert next(bens)["version"] == desk.view["version"]


def test_a_stream_ends_and_sends_no_more_once_its_student_has_signed_out(room):
    desk = quizzes.start(room)
    seat = room.sign_in("Ava Bell").sit()
    with seat.stream() as views:
        next(views)
        seat.browser.twin().post("/student/sign-out")
        desk.play("next")
        assert list(views) == []


def test_a_stream_is_refused_to_whoever_may_not_see_its_view(teacher, room):
    desk = quizzes.start(room)
    seat, ben = room.sign_in("Ava Bell").sit(), room.sign_in("Ben Cho")
    outsider = teacher.make_class("Dee Ford").sign_in("Dee Ford")
    tries = [
        (teacher.site.browser(), seat.url, 401),
        (teacher, seat.url, 401),
        (ben, seat.url, 403),
        (outsider, seat.url, 404),
        (ben, desk.url, 401),
        (ben, desk.projector().url, 401),
        (teacher, "/live/987654321/teacher", 404),
        (teacher, f"/live/{'9' * 30}/teacher", 404),
    ]
    for who, url, status in tries:
        with who.http.stream("GET", f"{url}/stream") as response:
            assert response.status_code == status, url


def test_the_timer_closes_a_question_with_nobody_asking_it_to(room):
    desk = quizzes.start(room, seconds=10)
    seat = room.sign_in("Ava Bell").sit()
    desk.play("next")
    seat.play("answer", quizzes.capital(seat))
    assert seat.view["secondsLeft"] is not None
    with seat.stream() as views:
        assert next(view for view in views if view["secondsLeft"] is None)["scene"]["right"]
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_huge_body_is_refused_however_it_is_framed(teacher, chunked):
    body = b"name=" + b"x" * 450_000
    response = teacher.call("POST", "/teacher/sets", content=iter([body]) if chunked else body)
    assert response.json()["code"] == "too_large"


def test_requests_that_stall_half_sent_hold_nobody_up(server, teacher):
    with ExitStack() as stack:
        for _ in range(40):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(
                b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 99\r\n"
                b"Content-Type: application/x-www-form-urlencoded\r\n\r\ncode="
            )
        assert teacher.get("/healthz").status_code == 200
        stalled.setblocking(False)
        with pytest.raises(BlockingIOError):  # It is still being waited for.
            stalled.recv(1)


def test_a_crash_in_mid_answer_loses_nothing_acknowledged_and_counts_nothing_twice(
    server, big_room
):
    room, students = big_room
    desk = quizzes.start(room)
    seats = [student.sit() for student in students]
    desk.play("next")
    right = quizzes.capital(desk)
    moves = {seat: seat.look().move("answer", right) for seat in seats}

    def answer(seat):
        with suppress(httpx.TransportError):
            return seat.send(moves[seat]).json()["receipt"]

    sending = all_at_once(answer, seats)
    next(as_completed(sending))
    server.kill()
    acknowledged = [seat for seat, sent in zip(seats, sending, strict=True) if sent.result()]
    server.start()

    assert acknowledged
    assert all(right in seat.look().text for seat in acknowledged)
    assert [answer(seat) for seat in seats] == [{"seq": 1}] * len(CLASS)
    reveal = desk.play("reveal")
    server.kill()
    server.start()
    assert desk.send(reveal).json()["receipt"] == {"seq": reveal["seq"]}
    desk.play("end")
    assert quizzes.scores(room) == dict.fromkeys(CLASS, "1 of 1")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_ends_open_streams_tidily_and_the_quiz_carries_on_after(server, room):
    desk = quizzes.start(room)
    seat = room.sign_in("Ava Bell").sit()
    with seat.stream() as students, desk.stream() as teachers:
        next(students)
        next(teachers)
        status = server.stop(signal.SIGINT)
        server.start()
        assert (status, server.errors) == (0, "")
        assert list(students) == []  # A stream that was cut off would raise here.
    desk.play("next")
    assert "answer" in seat.look().offers
