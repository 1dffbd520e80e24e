"""The administrator's pages, and a crowd at the teachers' door."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from quizapp.core.i18n.refusals import MESSAGES
from quizapp.core.lanes import Lane, lane_of
from quizapp.features.accounts import operations as teachers
from quizapp.features.backups import checksum, copies
from tests.support.client import PASSWORD, PATIENCE_SECONDS, went_on
from tests.support.gateway import moved_to, served
from tests.support.markup import page_of
from tests.support.routes import GETS, POSTS

HOME = "/teacher/school"


@pytest.fixture
def admin(school):
    return school.person("administrator")


@pytest.fixture
def owner_url(school):
    return f"{HOME}/teachers/{school.values['teacher_id']}"


def link_in(response):
    return urlsplit(page_of(response).all("textarea")[0].text).path


def test_an_invitation_makes_one_ordinary_teacher_with_no_classes(admin, site, school):
    link = link_in(admin.post(HOME, name="Mx. New"))
    assert "Mx. New Invitation" in admin.read(HOME).text
    assert [box["value"] for box in site.browser().read(link).all("input")][1] == "Mx. New"
    new = site.set_up(link, "Mx. Newer")
    assert school.room.url not in new.get("/teacher/", follow_redirects=True).text
    assert new.get(HOME).status_code == 403
    assert MESSAGES["link_spent"] in page_of(site.browser().get(link)).text
    assert "Mx. Newer 0 classes" in admin.read(HOME).text


def test_a_reset_link_signs_its_teacher_in_and_their_other_browsers_out(
    admin, site, school, owner_url
):
    link, browser = link_in(admin.post(f"{owner_url}/reset")), site.browser()
    assert browser.post(link, password="a new one", again="another").status_code == 422
    went_on(browser.post(link, password="a new one", again="a new one"))
    assert browser.get(school.room.url).status_code == 200
    assert school.person("teacher").get(school.room.url).is_redirect
    site.teacher(school._teacher_name, "a new one")


def test_removal_waits_for_an_heir_who_then_runs_the_lesson(admin, school, storage, owner_url):
    url, heir = f"{owner_url}/remove", school.person("other teacher")
    with storage.unchanged():
        assert MESSAGES["needs_new_owner"] in page_of(admin.post(url)).text
        assert admin.post(url, heir=school.values["teacher_id"]).status_code == 422
    (choice,) = (chip for chip in admin.read(url).of_class("chip") if chip.text == "Dr. Okafor")
    went_on(admin.post(url, heir=choice.all("input")[0]["value"]))
    assert "Dr. Okafor has taken over" in admin.read(HOME).text
    readers = school.person("teacher"), admin, heir
    assert [who.call("GET", school.desk.url).status_code for who in readers] == [401, 404, 200]
    assert school.seat.look()


def test_an_administrator_can_hand_over_and_leave(admin, school, owner_url):
    own_url = f"{HOME}/teachers/{school.forms['staff.remove']['heir']}"
    assert MESSAGES["last_admin"] in page_of(admin.post(f"{own_url}/remove")).text
    went_on(admin.post(f"{owner_url}/administrator", allowed="yes"))
    assert went_on(admin.post(f"{own_url}/remove")) == "/teacher/sign-in"
    assert "only administrator" in school.person("teacher").read(HOME).text


def test_no_page_shows_the_administrator_anothers_class_or_student(admin, school):
    routes = [route for route in GETS if "administrator" in route.audience]
    needs_the_code = ("join.", "assignment_links.")
    pages = [
        r for r in routes if not r.endpoint.startswith((*needs_the_code, "assets.", "account."))
    ]
    assert len(pages) > 5
    for route in pages:
        text = admin.get(school.url(route), follow_redirects=True).text
        assert [w for w in ("Room 9", "Ben Cho", "Dee Ford", school.room.code) if w in text] == []


def test_the_download_is_a_whole_backup_and_leaves_no_file(admin, app, tmp_path):
    before = set(Path(app.instance_path).rglob("*"))
    response = admin.post(f"{HOME}/backups/download")
    (file := tmp_path / "download.db").write_bytes(response.content)
    assert response.headers["Content-Disposition"].startswith("attachment; filename=fifty-states")
    assert response.headers["Cache-Control"] == "no-store"
    assert (checksum.is_backup(file), checksum.is_corrupt(file)) == (True, False)
    with closing(sqlite3.connect(file)) as copy:
        assert ("Room 9",) in copy.execute("SELECT name FROM classes").fetchall()
    assert set(Path(app.instance_path).rglob("*")) == before


@pytest.mark.parametrize(("suffix", "kind"), [("", "vnd.sqlite3"), (".gz", "gzip")])
def test_a_kept_copy_of_either_form_is_listed_and_downloaded_as_it_is(admin, app, suffix, kind):
    url, instance = app.config["SQLALCHEMY_DATABASE_URI"], Path(app.instance_path)
    file = copies.new_name(url, instance, copies.Reason.BEFORE_RESTORE, compressed=bool(suffix))
    file.write_bytes(content := bytes(range(251)) * 2500)
    assert file.name in admin.read(f"{HOME}/backups").text
    response = admin.post(f"{HOME}/backups/{file.name}/download")
    assert (response.content, response.headers["Content-Type"]) == (content, f"application/{kind}")
    assert response.headers["Content-Length"] == str(len(content))
    went_on(admin.post(f"{HOME}/backups/{file.name}/delete"))
    assert not file.exists()


def test_only_a_listed_copy_can_be_downloaded_or_deleted(admin, app, school):
    name, folder = school.values["copy_name"], Path(app.instance_path) / "backups"
    for file in (name, "mine.db"):
        (folder / file).touch()
    for other in ("mine.db", "..%2Fquizapp.db", "..%5Cquizapp.db"):
        for action in ("download", "delete"):
            assert admin.post(f"{HOME}/backups/{other}/{action}").status_code == 404
    assert name in admin.read(f"{HOME}/backups").text
    went_on(admin.post(f"{HOME}/backups/{name}/delete"))
    assert name not in admin.read(f"{HOME}/backups").text
    (folder / "mine.db").unlink()


def test_deleting_a_student_tells_of_the_daily_copies_before_and_after(school):
    teacher = school.person("teacher")
    url = school.url(next(route for route in POSTS if route.endpoint == "student_data.delete"))
    assert (promise := "up to two weeks, or until 3 newer ones") in teacher.read(url).text
    assert promise in teacher.read(went_on(teacher.post(url))).text


def test_every_form_with_a_password_waits_in_the_line_for_hashing(app, school):
    asking = {route.endpoint for route in POSTS if "password" in school.form(route)}
    views = app.view_functions.items()
    assert asking == {name for name, view in views if lane_of(view, "POST") is Lane.PASSWORDS}


def test_a_class_plays_on_while_30_passwords_wait_to_be_checked(app, school, monkeypatch):
    """No check ends until the class has played, so a class that waited for one would hang."""
    checking, sent, played = [], threading.Semaphore(0), threading.Event()

    def endless_check(*_):
        checking.append(True)
        return played.wait(PATIENCE_SECONDS)

    def sign_in(browser):
        browser.http.event_hooks["request"] = [lambda _: sent.release()]
        return browser.post("/teacher/sign-in", name=school._teacher_name, password=PASSWORD)

    monkeypatch.setattr(teachers, "check_password_hash", endless_check)
    school.desk.play("next")
    with served(app) as site, ThreadPoolExecutor(30) as pool:
        crowd = [moved_to(site, school.person("stranger")) for _ in range(30)]
        tries = [pool.submit(sign_in, browser) for browser in crowd]
        try:
            assert all(sent.acquire(timeout=PATIENCE_SECONDS) for _ in crowd)
            seat = type(school.seat)(moved_to(site, school.person("student")), school.seat.url)
            for answer in ("Reno", "Austin", "Boise"):
                seat.play("answer", answer)
            assert len(checking) == 1
        finally:
            played.set()
        assert all(one.result().is_redirect for one in tries)
