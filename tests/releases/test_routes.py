"""Every route of a release still answers, to the browsers that the release signed in."""

import json
import re
import shutil
from urllib.parse import urlsplit

import httpx
import pytest

from tests.releases import driving, saved
from tests.releases.driving import DAY, PASSWORD, TEACHER, Browser
from tests.support.server import Server

pytestmark = pytest.mark.slow

RELEASES = saved.every()
each_release = pytest.mark.parametrize("release", RELEASES, ids=str)
PREVIEWED = re.compile(r"/teacher/classes/\d+/students")
"""What the first release stored at once is now shown in a preview, and stored from there."""


def every_request():
    for release in RELEASES:
        for made in release.read("requests"):
            slow = made["outcome"]["type"] == "application/pdf"
            name = f"{release} {made['method']} {made['url']}"
            yield pytest.param(release, made, id=name, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize(("release", "made"), list(every_request()))
def test_a_request_has_the_outcome_that_it_had(release, made, opened):
    """A redirect is followed, and a page may have gained fields."""
    then = dict(made["outcome"])
    now = opened.outcome(made, save_preview=then.get("stores") and PREVIEWED.fullmatch(made["url"]))
    assert set(then.pop("fields", ())) - set(now.pop("fields", ())) == set()
    if then.get("stores") is False:
        del then["stores"], now["stores"]
    assert now == then


@each_release
def test_every_route_is_still_served_with_its_methods(release, opened):
    urls, requests = opened.site.app.url_map.bind(""), release.read("requests")
    assert len(requests) >= len(release.read("routes")) > 100
    assert [r["url"] for r in requests if not urls.test(urlsplit(r["url"]).path, r["method"])] == []


@each_release
def test_a_card_that_it_printed_signs_the_child_in_next_term(release, opened):
    opened.site.clock.skip(100 * DAY)
    card, browser = urlsplit(opened.school["card"]), opened.site.browser()
    browser.get(card.path)
    key = {"key": card.fragment}
    assert browser.call("POST", "/card/whose", data=key)["message"] == "Are you Ava?"
    home = browser.get(browser.call("POST", "/card/sign-in", data=key)["go"])
    assert (home.url.path, "Ava" in home.text) == ("/student/", True)


@each_release
def test_a_browser_that_it_signed_in_is_still_signed_in(release, opened):
    for who, url, name in [("teacher", "/teacher/", "Room 12"), ("student", "/student/", "Ava")]:
        home = opened.browser(who).get(url)
        assert (home.url.path, name in home.text) == (url, True)


@each_release
def test_a_setup_link_that_it_printed_makes_the_first_teacher(release, tmp_path):
    shutil.copy(release.folder / "secret_key", tmp_path)
    school = release.read("school")
    with driving.running(tmp_path, school["saved at"]) as site:
        browser = site.browser()
        home = browser.submit(school["setup link"], name=TEACHER, password=PASSWORD, again=PASSWORD)
        assert browser.get(home).url.path == "/teacher/classes/new"


@each_release
def test_a_server_on_its_database_streams_each_live_view(release, tmp_path):
    """Streams are in no URL map. The server has the real clock, so everybody signs in again."""
    unfinished = release.read("unfinished")
    seat, *_, staff = unfinished["state-quiz on devices"]["screens"]
    with (
        Server("--instance", release.copy_to(tmp_path)) as server,
        httpx.Client(base_url=server.origin, trust_env=False, timeout=60) as http,
    ):
        Browser(http).as_teacher().as_student(seat["student"])
        for url in (seat["url"], staff["url"], staff["url"].replace("teacher", "projector")):
            with http.stream("GET", f"{url}/stream") as response:
                assert response.headers["Content-Type"] == "text/event-stream"
                assert "html" in json.loads(next(response.iter_lines()).removeprefix("data:"))
    assert server.errors == ""


def test_the_links_that_the_demo_prints_sign_straight_in():
    with Server("--demo") as server:
        for who in ("Teacher", "Student"):
            link = re.search(rf"^{who}: (\S+)$", server.greeting, re.M)[1]
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as http:
                home = http.get(link)
            assert (home.status_code, home.url.path) == (200, f"/{who.lower()}/")
