"""HTTPS through a real nginx, set up as docs/school.md says."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
from playwright.sync_api import expect

from quizapp.core.formats import qr
from tests.support import nginx
from tests.support.room import HOST, Room, asked, drive, press, saved, type_answer
from tests.support.server import Server

COUNT_STREAMED = """
    window.streamed = { opened: 0, views: [] };
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        streamed.opened += 1;
        this.addEventListener("message", ({ data }) => streamed.views.push(data));
      }
    };
"""
BUFFERING = """
    proxy_ignore_headers X-Accel-Buffering;
    proxy_buffer_size 256k; proxy_buffers 4 256k;
    proxy_set_header Accept-Encoding ""; gzip on; gzip_types text/event-stream;
"""


@contextmanager
def behind_nginx(browser, servers, folder, extra=""):
    with nginx.in_front_of(servers, folder, HOST, extra) as port:
        room = Room(browser, servers[0], f"https://{HOST}:{port}")
        try:
            room.set_up(["José Muñoz"])
            room.open_lobby("Name the Capital", "Type it", 2)
            page = room.device()
            page.add_init_script(COUNT_STREAMED)
            yield room, room.student("José", page=page)
        finally:
            room.close()
    assert room.problems == []


def answer_and_end(room, page):
    type_answer(page, asked(page, 1).capital)
    saved(page)
    drive(room.teacher, "Reveal the answer")
    expect(page.locator(".outcome--right")).to_be_visible()
    press(room.teacher, "End")
    expect(page.locator("#ask")).to_contain_text("You got 1 of 1 right.")


def test_a_quiz_streams_over_https_from_two_processes_and_outlives_one(
    browser, tmp_path, postgres_url
):
    with (
        Server("--instance", tmp_path / "one", "--database", postgres_url) as one,
        Server("--instance", tmp_path / "two", "--database", postgres_url) as two,
        behind_nginx(browser, [one, two], tmp_path) as (room, page),
    ):
        expect(room.teacher.locator(".invitation__address")).to_have_text(room.origin)
        drawn = room.teacher.locator(".invitation__qr path").last.get_attribute("d")
        assert f'd="{drawn}"' in qr(f"{room.origin}/join/{room.code}")
        cookies = [*room.teacher.context.cookies(), *page.context.cookies()]
        assert [cookie["secure"] for cookie in cookies] == [True] * 4

        forged = {"Host": "elsewhere.test", "X-Forwarded-Host": "elsewhere.test"}
        forged |= {"X-Forwarded-Proto": "http"}
        with httpx.Client(verify=False, trust_env=False, headers=forged) as forger:
            reply = forger.get(f"{room.origin.replace(HOST, '127.0.0.1')}/teacher")
        assert reply.headers["Location"] == f"{room.origin}/teacher/"

        drive(room.teacher, "Start the quiz")
        page.wait_for_function("() => streamed.views.some((view) => view.includes('Question 1'))")
        one.kill()  # Class 1 is hashed to it.
        answer_and_end(room, page)
    assert one.errors + two.errors == ""


def test_polling_carries_a_quiz_where_nginx_holds_the_stream_back(browser, tmp_path):
    with (
        Server("--instance", tmp_path / "one") as server,
        behind_nginx(browser, [server], tmp_path, BUFFERING) as (room, page),
    ):
        page.wait_for_function("() => streamed.opened")
        drive(room.teacher, "Start the quiz")
        answer_and_end(room, page)
        assert page.evaluate("streamed.views") == []
    assert server.errors == ""


@contextmanager
def saying(status):
    """A stand-in for a process, which is known by the status that it answers with."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(port=server.server_port)
        server.shutdown()


def test_nginx_keeps_each_class_on_one_process_and_spreads_the_rest(tmp_path):
    def reached(*paths):
        return {client.get(f"https://127.0.0.1:{port}{path}").status_code for path in paths}

    with (
        saying(200) as one,
        saying(202) as two,
        nginx.in_front_of([one, two], tmp_path, HOST) as port,
        httpx.Client(verify=False, trust_env=False) as client,
    ):
        urls = "/live/7/seats/0/view?have=a&", "/live/7/seats/1/stream?", "/live/8/teacher/view?"
        homes = [reached(*(f"{url}class={n}" for url in urls)) for n in range(1, 7)]
        assert homes == [{200}, {202}, {200}, {200}, {202}, {200}]
        assert len(reached(*["/printing.json?ticket=a", "/teacher/cards.pdf?ticket=a"] * 5)) == 1
        assert reached(*["/student/"] * 30) == {200, 202}
