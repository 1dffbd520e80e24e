"""What can go wrong on one computer. Crashes and Ctrl-C are in test_real_server.py."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import quizzes, strained
from tests.support.client import Site
from tests.support.server import Server
from tests.support.waiting import eventually

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's list of sockets.")


@contextmanager
def serving(instance, stall_seconds):
    env = {**os.environ, "STALL_SECONDS": str(stall_seconds)}
    with (
        Server("--instance", instance, command=strained.COMMAND, env=env) as server,
        Site(server.origin) as site,
    ):
        yield server, site.set_up(server.link("Make your teacher account"))


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="module")
def served(instance):
    with serving(instance, stall_seconds=2) as served:
        yield served
    assert "Traceback" not in served[0].errors


@pytest.fixture
def server(served):
    return served[0]


@pytest.fixture
def teacher(served):
    return served[1]


def quizapp(*args, **options):
    command = [sys.executable, "-m", "quizapp", *map(str, args)]
    env = {k: v for k, v in os.environ.items() if not k.startswith("QUIZAPP_")}
    return subprocess.run(command, capture_output=True, text=True, timeout=60, env=env, **options)


def test_a_full_disk_gives_no_receipt_says_why_and_loses_nothing(server, room):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    right = quizzes.capital(ben)
    ava.play("answer", right)
    answer = ben.move("answer", right)
    with server.disk_full():
        for refused in (ben.send(answer), desk.send(desk.look().move("reveal"))):
            assert (refused.status_code, "receipt" in refused.json()) == (503, False)
            assert "out of disk space" in refused.json()["message"]
        form = room.teacher.post("/teacher/classes/new", name="Room 9", names="Dee Ford")
        assert (form.status_code, "out of disk space" in form.text) == (503, True)
        assert (right in ava.look().text, right in ben.look().text) == (True, False)
    assert ben.send(answer).json()["receipt"] == {"seq": answer["seq"]}
    desk.play("reveal")
    scores = quizzes.scores(room)
    assert (scores["Ava Bell"], scores["Ben Cho"]) == ("1 of 1", "1 of 1")
    assert "Room 9" not in room.teacher.read("/teacher/").text


@contextmanager
def never_read(server, live):
    """Yields a check of whether the server still has the connection."""
    cookies = "; ".join(f"{c.name}={c.value}" for c in live.browser.http.cookies.jar)
    request = f"GET {live.url}/stream HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookies}\r\n\r\n"
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        client.connect(("127.0.0.1", server.port))
        client.sendall(request.encode())
        assert client.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 200"
        established = f":{server.port:04X} 0100007F:{client.getsockname()[1]:04X} 01 "
        yield lambda: established in Path("/proc/net/tcp").read_text()


def fill_the_buffers(desk, reader):
    """A classmate who does read gets every view meanwhile."""
    with reader.stream() as views:
        for step in ("next", "reveal") * 8:
            desk.play(step)
            assert any(view["version"] == desk.view["version"] for view in views)


@on_linux
def test_a_client_that_never_reads_holds_nobody_up_and_is_hung_up_on(server, room):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    with never_read(server, ava) as connected:
        assert connected()
        fill_the_buffers(desk, ben)
        eventually(lambda: not connected())


@on_linux
def test_ctrl_c_does_not_wait_for_a_client_that_never_reads(tmp_path):
    with serving(tmp_path, stall_seconds=3600) as (server, teacher):
        room = teacher.make_class("Ava Bell", "Ben Cho")
        desk = quizzes.start(room)
        ava, ben = (room.sign_in(name).sit() for name in room.ids())
        with never_read(server, ava):
            fill_the_buffers(desk, ben)
            assert (server.stop(signal.SIGINT), server.errors) == (0, "")


def test_a_second_server_on_the_same_file_is_refused_and_touches_no_timer(instance, room, tmp_path):
    desk = quizzes.start(room, seconds=60)
    desk.play("next")
    same_file = f"sqlite:///{instance / '..' / instance.name / 'quizapp.db'}"
    where = ("--host", "127.0.0.1", "--port", 0, "--instance", tmp_path, "--database", same_file)
    second = quizapp("serve", "--no-browser", *where)
    (line,) = second.stderr.splitlines()
    assert (second.returncode, second.stdout, "already running" in line) == (1, "", True)
    version = desk.view["version"]
    assert desk.look().view["version"] == version


def test_other_commands_work_beside_a_running_server(instance, teacher, tmp_path):
    assert quizapp("backup", tmp_path / "copy.db", "--instance", instance).returncode == 0
    typed = {"input": "a new password\n" * 2, "start_new_session": True}  # With no terminal.
    assert quizapp("reset-password", "Ms. Rivera", "--instance", instance, **typed).returncode == 0
    assert teacher.site.teacher(password="a new password").get("/teacher/").status_code == 200
