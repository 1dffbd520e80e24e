import os
import re
import sys

import pytest

from quizapp.app import close, create_app
from quizapp.features.accounts.views.account import link_token
from tests.support.client import Site
from tests.support.server import Server

SET_UP = "Make your teacher account"


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    instance = tmp_path_factory.mktemp("first") / "not" / "made yet 100%"
    with Server("--instance", instance, cold=True) as server, Site(server.origin) as site:
        yield server, site, instance
    assert server.errors == ""


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    with (
        Server("--demo", "--instance", folder / "real", cold=True) as server,
        Site(server.origin) as site,
    ):
        yield server, site, folder
    assert server.errors == ""


def test_the_server_is_healthy_once_it_has_greeted(first_start):
    _, site, _ = first_start
    assert site.browser().get("/healthz").status_code == 200


def test_the_printed_address_asks_students_for_their_code(first_start):
    server, site, _ = first_start
    page = site.browser().read(server.link("Students go to"))
    assert "code" in [box["name"] for box in page.all("input")]
    assert "this computer only" in server.greeting


def test_the_greeting_names_the_folder_that_was_made_for_the_data(first_start):
    server, _, instance = first_start
    assert str(instance.resolve()) in server.greeting
    assert (instance / "quizapp.db").is_file()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
def test_other_users_of_the_computer_cannot_read_the_data(first_start):
    _, _, instance = first_start
    assert [path.stat().st_mode & 0o077 for path in (instance, instance / "secret_key")] == [0, 0]


def test_the_one_time_link_is_printed_until_it_is_used_and_a_restart_keeps_the_teacher_in(tmp_path):
    with Server("--instance", tmp_path, cold=True) as server, Site(server.origin) as site:
        link = server.link(SET_UP)
        room = site.set_up(link).make_class("Ava Bell")
        server.stop()
        server.start()
        assert "/setup/" not in server.greeting
        assert site.browser().get(link).headers["Location"] == "/teacher/sign-in"
        assert "Room 12" in room.teacher.read(server.link("You go to")).text


def test_the_demos_teacher_link_signs_straight_in_to_a_class_with_past_results(demo):
    server, site, _ = demo
    teacher = site.browser()
    links = teacher.read(re.search(r"^Teacher: (\S+)$", server.greeting, re.M)[1]).all("a")
    class_url = next(a["href"] for a in links if re.fullmatch(r"/teacher/classes/\d+", a["href"]))
    past = [a["href"] for a in teacher.read(class_url).all("a") if "/sessions/" in a["href"]]
    assert past
    for url in past:
        assert re.search(r"\d of \d", teacher.read(url).text)


def test_the_demos_student_link_signs_in_a_student_and_no_teacher(demo):
    server, site, _ = demo
    student = site.browser()
    home = student.read(re.search(r"^Student: (\S+)$", server.greeting, re.M)[1])
    assert any("/student/results/" in link["href"] for link in home.all("a"))
    assert student.get("/teacher/").headers["Location"] == "/teacher/sign-in"
    swapped = server.link("Student:").replace("/student/", "/teacher/")
    assert student.get(swapped).status_code == 404


def test_demo_links_exist_only_in_the_demo(first_start):
    server, site, instance = first_start
    app = create_app(instance)
    close(app)
    assert "/demo/" not in server.greeting
    for who in ("teacher", "student"):
        url = f"/demo/{who}/{link_token(app, f'demo-{who}')}"
        assert not app.url_map.bind("127.0.0.1").test(url)
        assert site.browser().get(url).status_code == 404


def test_the_demo_leaves_the_real_folder_alone(demo):
    _, _, folder = demo
    assert list(folder.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ask one process to stop.")
def test_the_demo_keeps_nothing_and_has_links_of_its_own(demo, tmp_path):
    with Server("--demo", cold=True, env={**os.environ, "TMPDIR": str(tmp_path)}) as server:
        assert list(tmp_path.rglob("quizapp.db"))
        assert server.link("Teacher:").split("/")[-1] not in demo[0].greeting
    assert list(tmp_path.iterdir()) == []
