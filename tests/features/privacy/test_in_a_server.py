"""What pages show while a deletion is under way, and a real server finishing one."""

import re

import pytest

from tests.support import quizzes
from tests.support.client import Site
from tests.support.interruptions import killed_after_hiding, restarts
from tests.support.markup import parse
from tests.support.routes import ROUTES
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.mark.slow
def test_pages_are_the_same_before_and_after_the_rows_are_removed(app, school):
    def pages():
        found = {}
        for route in ROUTES:
            url = school.url(route) if route.method == "GET" else ""
            if url.startswith(("/teacher/", "/student/")) and not url.endswith((".pdf", ".xlsx")):
                reply = school.rightful(route).get(url)
                found[url] = reply.status_code, "text/html" in str(reply.headers) and text(reply)
        return found

    def text(reply):
        return re.sub(r"\d+:\d\d", "", parse(reply.text).text)  # The time of day moves on.

    with killed_after_hiding():
        url = f"/teacher/students/{school.room.ids()['Ben Cho']}/delete"
        assert school.person("teacher").post(url).status_code == 303
    hidden = pages()
    with app.app_context():
        list(restarts())
    after = pages()
    assert {url: (page, after[url]) for url, page in hidden.items() if page != after[url]} == {}


def test_a_server_that_is_killed_right_after_a_deletion_scrubs_when_it_starts(tmp_path):
    def has_traces():
        return any(b"Quillfeather" in file.read_bytes() for file in tmp_path.glob("quizapp.db*"))

    with Server("--instance", tmp_path) as server, Site(server.origin) as site:
        teacher = site.set_up(server.link("Make your teacher account"))
        room = teacher.make_class("Ava Quillfeather", "Ben Cho")
        desk = quizzes.start(room, count=2)
        quizzes.ask(desk, {room.sign_in("Ben Cho").sit(): True})  # He holds the scrub back.
        teacher.post(f"/teacher/students/{room.ids()['Ava Quillfeather']}/delete")
        server.kill()
        assert has_traces()
        server.start()
        eventually(lambda: "No traces are waiting" in teacher.read("/teacher/privacy").text)
        assert not has_traces()
        assert list(room.ids()) == ["Ben Cho"]
    assert server.errors == ""
