"""Adding a co-teacher, what they can then do, and taking them off."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession
from quizapp.features.accounts import operations as teachers
from tests.support import quizzes, staffing
from tests.support.classroom import everything
from tests.support.client import PASSWORD, TEACHER, Live, Room, went_on
from tests.support.gateway import moved_to, served
from tests.support.markup import page_of

NAME = "Mr. Okafor"


@pytest.fixture
def colleague(room, site, storage):
    return site.teacher(storage.add_teacher(NAME))


@pytest.fixture
def colleague_id(app, colleague):
    return staffing.id_of(app, NAME)


@pytest.fixture
def shared(room, colleague, colleague_id):
    """The class, as its co-teacher has it."""
    went_on(room.teacher.post(f"{room.url}/staff/co-teachers", teacher=colleague_id))
    return Room(colleague, room.url)


def set_admin(app, is_admin, name=TEACHER):
    with app.app_context(), write_transaction():
        teachers.find(name).is_admin = is_admin


def can_open(teacher, *rooms):
    return [teacher.get(room.url).status_code == 200 for room in rooms]


def invite(room, name, **fields):
    page = page_of(room.teacher.post(f"{room.url}/staff/invitations", name=name, **fields))
    return re.search(r"/teacher/welcome/\S+", page.all("textarea")[0].text)[0]


def rows(app, table):
    with app.app_context():
        return everything()[table]


def test_a_colleague_gets_just_the_sections_that_are_checked(app, room, colleague, colleague_id):
    second, third = (room.teacher.make_class("Zed", called=name) for name in ("Two", "Three"))
    theirs = colleague.make_class("Yan", called="Theirs")
    for _ in range(2):
        room.teacher.post(
            f"{room.url}/staff/co-teachers", teacher=colleague_id, sections=[second.id, theirs.id]
        )
    assert can_open(colleague, room, second, third) == [True, True, False]
    assert len(rows(app, "co_teachers")) == 2
    tiles = [tile.text for tile in colleague.read("/teacher/").of_class("tile")]
    assert [f"with {TEACHER}" in tile for tile in tiles] == [False, True, True]


@pytest.mark.slow
@pytest.mark.parametrize("picked", ["", "x", "999", "9" * 30, "the owner"])
def test_only_another_teacher_can_be_added(app, room, storage, picked):
    picked = staffing.id_of(app, TEACHER) if picked == "the owner" else picked
    with storage.unchanged():
        refused = room.teacher.post(f"{room.url}/staff/co-teachers", teacher=picked)
    assert "Pick a teacher from the list" in page_of(refused).text


@pytest.mark.slow
def test_a_co_teacher_is_offered_nothing_that_is_the_owners(room, shared):
    def offered(teacher, *pages):
        found = (teacher.read(url) for url in pages)
        ways = (e.get("action") or e.get("href") for p in found for e in p.all("form") + p.all("a"))
        return {way.rpartition("/")[2] for way in ways} & {
            "archive",
            "delete",
            "remove",
            "bring-back",
        }

    pages = f"{room.url}/data", f"{room.url}/staff", room.url, "/teacher/"
    assert offered(room.teacher, *pages) == {"archive", "delete", "remove"}
    assert offered(shared.teacher, *pages) == set()
    went_on(room.teacher.post(f"{room.url}/archive"))
    assert "bring-back" in offered(room.teacher, *pages)
    assert offered(shared.teacher, *pages) == set()


@pytest.mark.slow
def test_a_co_teachers_dates_are_in_the_classs_time_zone(app, room, shared, storage):
    room.teacher.post("/teacher/time-zone", zone="Pacific/Honolulu")
    shared.teacher.post("/teacher/time-zone", zone="Asia/Tokyo")
    day = staffing.today(app, room, 3)
    page = shared.send_form("assignments", "name-the-capital", due_day=day, due_time="15:10")
    with app.app_context():
        due_at = db.session.get_one(ClassSession, storage.latest_session_id()).due_at
    due = datetime.fromtimestamp(due_at, ZoneInfo("Pacific/Honolulu"))
    assert (due.date(), due.hour, due.minute) == (day, 15, 10)
    assert "3:10" in shared.teacher.read(page).text
    assert "Hawaii" in shared.teacher.read(room.url).text


def test_taking_a_co_teacher_off_ends_their_stream_and_their_links_alone(
    app, site, room, shared, colleague_id
):
    day = {staffing.today(app, room): "teach"}
    theirs, owners = (staffing.substitute(site, staffing.plan(r, day)[1]) for r in (shared, room))
    desk = quizzes.start(shared)
    with (
        served(app) as gateway,
        Live(moved_to(gateway, shared.teacher), desk.url).stream() as views,
    ):
        next(views)
        went_on(room.teacher.post(f"{room.url}/staff/co-teachers/{colleague_id}/remove"))
        Live(room.teacher, desk.url).play("next")
        assert list(views) == []
    assert shared.teacher.call("GET", f"{desk.url}/view").json()["go"] == "/teacher/"
    assert [who.call("GET", "/sub/").status_code for who in (theirs, owners)] == [401, 200]


@pytest.mark.slow
@pytest.mark.parametrize(("fields", "left"), [({}, True), ({"everywhere": "yes"}, False)])
def test_a_co_teacher_comes_off_one_section_or_all(room, colleague, colleague_id, fields, left):
    second = room.teacher.make_class("Zed", called="Two")
    room.teacher.post(f"{room.url}/staff/co-teachers", teacher=colleague_id, sections=second.id)
    for _ in range(2):
        went_on(room.teacher.post(f"{room.url}/staff/co-teachers/{colleague_id}/remove", **fields))
    assert can_open(colleague, room, second) == [False, left]


@pytest.mark.slow
def test_a_co_teacher_can_leave(room, shared):
    went_on(shared.teacher.post(f"{room.url}/staff/leave"))
    assert can_open(shared.teacher, room) + can_open(room.teacher, room) == [False, True]


@pytest.mark.slow
def test_an_invitation_brings_its_classes_even_when_it_is_made_again(app, site, room):
    set_admin(app, True)
    second, third = (room.teacher.make_class("Zed", called=name) for name in ("Two", "Three"))
    lost = invite(room, "Mx. Kim", sections=second.id)
    link = invite(third, "mx kim")
    assert "mx kim" in room.teacher.read(f"{room.url}/staff").text
    withdraw = [f["action"] for f in room.teacher.read(f"{second.url}/staff").all("form")]
    went_on(room.teacher.post(next(url for url in withdraw if url.endswith("/withdraw"))))
    assert site.browser().get(lost).status_code == 409
    assert can_open(site.set_up(link, "Mx. Kim"), room, second, third) == [True, False, True]


@pytest.mark.slow
def test_withdrawing_an_invitations_last_class_withdraws_it(app, site, room):
    set_admin(app, True)
    link = invite(room, "Mx. Kim")
    forms = room.teacher.read(f"{room.url}/staff").all("form")
    went_on(room.teacher.post(next(f["action"] for f in forms if "withdraw" in f["action"])))
    assert site.browser().post(link, name="Kim", password=PASSWORD).status_code == 409


@pytest.mark.slow
def test_an_invitation_for_a_name_that_is_taken_keeps_what_was_typed(app, room, colleague, storage):
    set_admin(app, True)
    with storage.unchanged():
        page = page_of(room.teacher.post(f"{room.url}/staff/invitations", name=NAME))
    assert "A teacher has that name already" in page.text
    assert NAME in [box.get("value") for box in page.all("input")]


@pytest.mark.slow
def test_an_owner_who_is_no_administrator_is_told_whom_to_ask(app, room, colleague, storage):
    set_admin(app, False)
    set_admin(app, True, NAME)
    assert f"ask {NAME} to invite them" in room.teacher.read(f"{room.url}/staff").text
    with storage.unchanged():
        assert room.teacher.post(f"{room.url}/staff/invitations", name="Kim").status_code == 403


@pytest.mark.slow
def test_a_co_teacher_who_takes_over_becomes_the_owner_and_others_stay(
    app, site, room, shared, colleague_id, storage
):
    third = site.teacher(storage.add_teacher("Third"))
    room.teacher.post(f"{room.url}/staff/co-teachers", teacher=staffing.id_of(app, "Third"))
    _, link = staffing.plan(room, {staffing.today(app, room): "teach"})
    set_admin(app, True, NAME)
    leaving = f"/teacher/school/teachers/{staffing.id_of(app, TEACHER)}/remove"
    went_on(shared.teacher.post(leaving, heir=colleague_id))
    assert len(shared.teacher.read("/teacher/").of_class("tile")) == 1
    assert can_open(third, room) == [True]
    assert site.browser().get(link).status_code == 404
    assert went_on(shared.teacher.post(f"{room.url}/archive")) == "/teacher/"


@pytest.mark.slow
def test_a_co_teachers_account_goes_with_no_heir_and_leaves_the_class(
    app, room, shared, colleague_id
):
    staffing.plan(shared, {staffing.today(app, room): "teach"})
    set_admin(app, True)
    went_on(room.teacher.post(f"/teacher/school/teachers/{colleague_id}/remove"))
    assert rows(app, "co_teachers") == rows(app, "substitute_links") == []
    assert can_open(room.teacher, room) == [True]
