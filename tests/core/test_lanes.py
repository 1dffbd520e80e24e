"""No kind of page waits for another kind's threads, and prints wait in a queue with none."""

import asyncio
import re
import threading
from contextlib import closing
from functools import partial, wraps
from types import SimpleNamespace
from urllib.parse import urljoin

import httpx
import pytest

from quizapp import server, subprocess_call
from quizapp.app import StartError
from quizapp.core import assets, lanes
from quizapp.core.database import db
from quizapp.core.lanes import Lane, Lanes, lane_of
from quizapp.core.pdf import render
from quizapp.core.printing import queue
from tests.support.client import PATIENCE_SECONDS, went_on
from tests.support.markup import page_of
from tests.support.routes import GETS, POSTS

PDF = b"%PDF-made"


class Visit:
    """One GET, whose client can leave."""

    def __init__(self, served, browser, url):
        self._inbox, self._sent = asyncio.Queue(), []
        self._inbox.put_nowait({"type": "http.request"})
        request = browser.http.build_request("GET", url)
        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": "GET",
            "path": request.url.path,
            "query_string": request.url.query,
            "headers": [(name.lower(), value) for name, value in request.headers.raw],
        }
        self._task = asyncio.create_task(served(scope, self._inbox.get, self._send))

    async def _send(self, message):
        self._sent.append(message)

    def leave(self):
        self._inbox.put_nowait({"type": "http.disconnect"})

    async def response(self):
        await self._task
        start, *parts = self._sent
        content = b"".join(part.get("body", b"") for part in parts)
        return httpx.Response(start["status"], headers=start.get("headers"), content=content)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.002)


@pytest.fixture
def run(app):
    """Runs a scenario, which is given the lanes."""
    with closing(Lanes(app, lambda: False)) as served:
        yield lambda scenario: asyncio.run(asyncio.wait_for(scenario(served), PATIENCE_SECONDS))


@pytest.fixture
def typst(monkeypatch):
    """A worker that notes each template, and finishes once it is let go."""
    fake = SimpleNamespace(started=[], in_transaction=[], go=threading.Event())

    def call(_function, source, _inputs):
        fake.in_transaction.append(db.session().in_transaction())
        fake.started.append(source.stem)
        fake.go.wait(PATIENCE_SECONDS)
        return PDF

    monkeypatch.setattr(render, "subprocess_call", SimpleNamespace(call=call))
    yield fake
    fake.go.set()


@pytest.fixture
def teacher(school):
    return school.person("teacher")


@pytest.fixture
def tally(school):
    return f"{school.room.url}/tally.pdf"


def test_every_route_that_names_a_pdf_or_a_workbook_is_in_the_print_queue(app):
    rules = [r for r in app.url_map.iter_rules() if re.search(r"\.(pdf|zip|xlsx)$", r.rule)]
    assert {lane_of(app.view_functions[rule.endpoint], "GET") for rule in rules} == {Lane.PRINTING}


def test_rewards_give_way_to_live_play_and_are_asked_for_again_if_it_stays_behind(
    run, school, monkeypatch
):
    (route,) = (each for each in GETS if each.endpoint == "album.won")
    child, url, behind = school.rightful(route), school.url(route), [True]

    async def scenario(served):
        asked = []
        served._live_is_behind = lambda: asked.append(True) or behind[0]
        with monkeypatch.context() as patch:
            patch.setattr(lanes, "_TURN_SECONDS", 0.01)
            late = await Visit(served, child, url).response()
        assert (late.status_code, late.json()) == (503, {})
        asked.clear()
        waiting = Visit(served, child, url)
        await until(lambda: len(asked) > 1)
        behind[0] = False
        assert (await waiting.response()).json() == child.get(url).json()

    run(scenario)


def test_thirteen_prints_hold_no_page_and_no_connection(run, school, teacher, tally, typst):
    async def scenario(served):
        prints = [Visit(served, teacher, f"{tally}?ticket=t{n}") for n in range(13)]
        await until(lambda: typst.started)
        assert (await Visit(served, teacher, "/teacher/account").response()).status_code == 200
        asked = await Visit(served, teacher, "/printing.json?ticket=t3").response()
        assert asked.json() == {"state": "queued", "ahead": 3}
        assert len(typst.started) == 1
        typst.go.set()
        assert [(await one.response()).content for one in prints] == [PDF] * 13
        assert served.print_queue.progress("t3").state == "done"

    run(scenario)
    assert typst.in_transaction == [False] * 13


def test_a_print_whose_client_leaves_while_it_waits_is_never_made(run, teacher, tally, typst):
    async def scenario(served):
        first, second, third = (Visit(served, teacher, f"{tally}?ticket={n}") for n in "abc")
        second.leave()
        await second.response()
        assert served.print_queue.progress("b").state == "dropped"
        assert served.print_queue.progress("c").ahead == 1
        typst.go.set()
        assert [(await one.response()).content for one in (first, third)] == [PDF] * 2

    run(scenario)
    assert len(typst.started) == 2


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["client leaves", "server closes"])
def test_a_running_prints_worker_is_killed(run, teacher, tally, monkeypatch, caplog, ending):
    workers, start = [], subprocess_call._start
    monkeypatch.setattr(subprocess_call, "_start", lambda f: workers.append(start(f)) or workers[0])
    endless = SimpleNamespace(call=lambda *_: subprocess_call.call("time:sleep", 600))
    monkeypatch.setattr(render, "subprocess_call", endless)

    async def scenario(served):
        visit = Visit(served, teacher, tally)
        await until(lambda: workers)
        visit.leave() if ending == "client leaves" else served.close()
        await visit.response()
        assert served.print_queue.jobs == ()

    run(scenario)
    assert workers[0].returncode
    assert caplog.records == []


def test_the_waiting_page_skips_the_queue_and_leads_to_the_same_pdf(run, teacher, tally, typst):
    async def scenario(served):
        running = Visit(served, teacher, tally)
        page = page_of(await Visit(served, teacher, f"{tally}?paper=a4&wait=1").response())
        (panel,) = page.all(having="data-pdf")
        assert panel["data-pdf"] == f"?paper=a4&ticket={panel['data-ticket']}"
        typst.go.set()
        await running.response()

    run(scenario)
    assert len(typst.started) == 1


def test_the_waiting_page_is_only_for_those_who_may_print(site, tally):
    assert site.browser().get(f"{tally}?wait=1").headers["Location"] == "/teacher/sign-in"


@pytest.mark.parametrize(("asked", "again"), [("", ""), ("&ticket=t", "&wait=1")])
def test_a_failed_worker_gives_plain_words_and_a_way_to_try_again(
    teacher, tally, monkeypatch, caplog, asked, again
):
    def killed(*_):
        raise subprocess_call.WorkerError("status -9")

    monkeypatch.setattr(render, "subprocess_call", SimpleNamespace(call=killed))
    response = teacher.get(f"{tally}?paper=a4{asked}")
    page = page_of(response)
    assert response.status_code == 503
    assert "Your PDF could not be made." in page.text
    (link,) = (link for link in page.all("a") if link.text == "Try again")
    assert urljoin(tally, link["href"]) == f"{tally}?paper=a4{again}"
    assert "status -9" in caplog.text


def test_a_short_print_passes_long_ones_but_not_the_running_one_and_not_for_ever():
    waiting = queue.PrintQueue()
    for ticket in ("running", "long"):
        waiting.add(ticket, short=False)
    for number in range(50):
        waiting.add(f"short {number}", short=True)
    assert [waiting.progress(t).ahead for t in ("running", "short 0")] == [0, 1]
    assert waiting.progress("long").ahead == queue.MAX_PASSES
    assert [job.ticket for job in waiting.jobs if job.may_go.is_set()] == ["running"]


@pytest.mark.parametrize(
    ("endpoint", "args", "short"),
    [
        ("results.student_page", {}, True),
        ("results.student_pages", {}, False),
        ("worksheets.pdf", {"part": "keys"}, True),
        ("worksheets.pdf", {"part": "class:2"}, False),
        ("worksheets.pdf", {"part": "chosen", "who": "accommodated"}, False),
        ("test_printouts.download", {"part": "17"}, True),
        ("reports.term", {"who": "student-17"}, True),
        ("reports.term", {}, False),
        ("packet.pdf", {"part": ""}, False),
    ],
)
def test_which_prints_are_short(app, endpoint, args, short):
    assert queue.is_short(app.view_functions[endpoint], args) is short


def test_health_and_joining_answer_while_every_page_and_home_thread_is_busy(
    app, run, school, teacher, monkeypatch
):
    held, go, student = [], threading.Event(), school.person("student")

    def hold():
        held.append(True)
        go.wait(PATIENCE_SECONDS)
        return ""

    for endpoint in ("classes.home", "student.home"):
        view = app.view_functions[endpoint]
        monkeypatch.setitem(app.view_functions, endpoint, wraps(view)(partial(hold)))

    async def scenario(served):
        busy = [Visit(served, teacher, "/teacher/") for _ in range(lanes.PAGE_THREADS + 1)]
        busy += [Visit(served, student, "/student/") for _ in range(3)]
        try:
            await until(lambda: len(held) > lanes.PAGE_THREADS)
            for url in ("/healthz", f"/join/{school.room.code}", "/assets/0/app.css"):
                assert (await Visit(served, student, url).response()).status_code == 200
            assert len(held) == lanes.PAGE_THREADS + 1
        finally:
            go.set()
        for visit in busy:
            await visit.response()

    run(scenario)


@pytest.mark.slow
@pytest.mark.parametrize("endpoint", ["test_printouts.start", "substitute.print_test"])
def test_a_form_that_goes_on_to_a_pdf_passes_on_the_wish_to_wait(school, endpoint):
    route = next(route for route in POSTS if route.endpoint == endpoint)
    person, url, fields = school.rightful(route), school.url(route), school.body(route)["data"]
    assert "wait" not in went_on(person.post(url, **fields))
    assert "Making your PDF." in person.read(went_on(person.post(url, **fields, wait="1"))).text


def test_a_server_whose_boards_cannot_be_drawn_says_so_in_one_line(monkeypatch):
    def fail():
        raise subprocess_call.WorkerError("Traceback\nMemoryError")

    monkeypatch.setattr(assets, "warm", fail)
    with pytest.raises(StartError, match=r"^The maps could not be drawn.*\(MemoryError\)$"):
        server.warm()
