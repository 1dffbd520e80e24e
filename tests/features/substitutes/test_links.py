"""Planning a substitute's days, and when the link works."""

import re
from datetime import UTC, date, datetime
from urllib.parse import parse_qsl, urlsplit

import pytest

from quizapp.core import addresses, clock
from quizapp.core.database import db
from quizapp.core.models import ClassSession
from tests.support import qr_codes, staffing
from tests.support.client import PASSWORD, TEACHER, went_on
from tests.support.fixtures.pdf import *  # noqa: F403
from tests.support.markup import page_of
from tests.support.pdfs import pages_of

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY = (date(2027, 1, n) for n in range(4, 9))


@pytest.fixture
def travel(monkeypatch):
    """Set the clock to a time in UTC. It starts on Monday morning, and never moves by itself."""

    def to(day, hour, minute=0):
        at = datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC).timestamp()
        monkeypatch.setattr(clock, "now", lambda: at)

    to(MONDAY, 15)
    return to


@pytest.fixture
def room(room, site, travel):
    """A class in Chicago. Its teacher signs in again, since the clock has moved."""
    room.teacher = site.teacher()
    went_on(room.teacher.post("/teacher/time-zone", zone="America/Chicago"))
    return room


def start_unit(room, day=MONDAY):
    went_on(room.teacher.post(f"{room.url}/unit/plans", plan="five", start=day))


def offered(room, query=""):
    page = room.teacher.read(f"{room.url}/substitute{query}")
    return [
        (row.all("input")[0]["value"], row.all(having="selected")[0].text)
        for row in page.of_class("sub-day")
    ]


def checked(page):
    return [box["value"] for box in page.all("input", having="checked")]


def heading(browser, url):
    return page_of(browser.get(url, follow_redirects=True)).all("h1")[0].text


def lessons(browser):
    return [title.text for title in browser.read("/sub/").all("h2")]


@pytest.mark.slow
def test_the_form_shows_each_school_days_planned_lesson(room):
    start_unit(room)
    week = ["Teach", "Practice", "Board game", "Review game", "Test"]
    days = [f"2027-01-{n:02}" for n in (4, 5, 6, 7, 8, 11, 12, 13, 14, 15)]
    assert offered(room) == [
        (d, f"{name} (planned)") for d, name in zip(days, week * 2, strict=True)
    ]
    assert offered(room, "?from=2027-06-05")[0] == ("2027-06-07", "Review game")
    assert offered(room, "?from=0001-01-01")[0] == offered(room, "?from=x")[0] == offered(room)[0]
    assert offered(room, "?from=9999-12-31")[0][0] == "2028-01-04"


@pytest.mark.slow
def test_the_day_that_starts_checked_is_today_until_noon(room, travel):
    for hour, day in ((17, MONDAY), (18, TUESDAY)):
        travel(MONDAY, hour)
        assert checked(room.teacher.read(f"{room.url}/substitute")) == [str(day)]


def test_a_link_works_only_on_its_days_by_the_schools_clock(site, room, travel):
    _, link = staffing.plan(room, {TUESDAY: "teach", THURSDAY: "practice"})
    browser, seen = site.browser(), []
    for when in [(TUESDAY, 5, 59), (TUESDAY, 6), (WEDNESDAY, 5, 59), (WEDNESDAY, 6), (FRIDAY, 5)]:
        travel(*when)
        seen.append(heading(browser, link))
    early, is_open = "You are a little early", "Today's lesson"
    assert seen == [early, is_open, is_open, early, is_open]
    travel(WEDNESDAY, 6)
    assert "opens on Thursday, January 7" in browser.read("/sub/").text
    travel(FRIDAY, 6)
    assert heading(browser, "/sub/") == heading(site.browser(), link) == "This link has expired"


@pytest.mark.slow
def test_the_token_is_not_stored_and_may_be_typed_in_any_way(site, room, storage):
    _, link = staffing.plan(room, {MONDAY: "teach"})
    token = link.removeprefix("/sub/")
    assert not [row for row in storage.dump() if token[:9] in row or token.replace("-", "") in row]
    assert heading(site.browser(), link.lower().replace("-", "")) == "Today's lesson"
    assert heading(site.browser(), link[:-1]) == "This link does not work"


@pytest.mark.slow
def test_the_email_has_the_days_and_the_link_on_lines_of_their_own(room):
    room.teacher.post(f"{room.url}/name", name="A&B? #1")
    page, link = staffing.plan(room, {TUESDAY: "teach", FRIDAY: "teach"})
    (email,) = (a["href"] for a in room.teacher.read(page).all("a") if a.text == "Email it")
    fields = dict(parse_qsl(urlsplit(email).query))
    assert fields["subject"] == "Sub plan for A&B? #1"
    expected = {"Tuesday, January 5", "Friday, January 8", f"http://127.0.0.1{link}"}
    assert expected < set(fields["body"].splitlines())


@pytest.mark.slow
def test_each_section_follows_its_own_unit_unless_the_teacher_picks(site, room, travel):
    behind, plain = (room.teacher.make_class("Zed", called=name) for name in ("Behind", "Plain"))
    start_unit(room)
    went_on(
        behind.teacher.post(
            f"{behind.url}/unit", step="", name="Gulf", states="TX LA MS",
            first_day=TUESDAY, last_day=FRIDAY,
        )
    )  # fmt: skip
    days = {TUESDAY: None, WEDNESDAY: "review"}
    _, link = staffing.plan(room, days, sections=[behind.id, plain.id, 999])
    travel(TUESDAY, 15)
    browser = staffing.substitute(site, link)
    assert lessons(browser) == [
        "Room 12 Practice: Northeast",
        "Behind Teach: Gulf",
        "Plain Practice",
    ]
    travel(WEDNESDAY, 15)
    assert [title.partition(" ")[2] for title in lessons(browser)[1:]] == [
        "Review game: Gulf",
        "Review game: Northeast",
    ]


@pytest.mark.slow
def test_a_lesson_outlives_its_unit(site, room):
    start_unit(room)
    _, link = staffing.plan(room, {MONDAY: "review"})
    went_on(room.teacher.post(f"{room.url}/unit/delete"))
    browser = staffing.substitute(site, link)
    assert lessons(browser) == ["Room 12 Review game: Northeast"]
    assert went_on(browser.post(f"/sub/classes/{room.id}/start")).endswith("/projector")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"days": []}, "Check from 1 to 5 days"),
        ({"days": [f"2027-01-{n}" for n in range(11, 17)]}, "Check from 1 to 5 days"),
        ({"days": "2027-01-03"}, "Pick days from today"),
        ({"days": "9999-12-31"}, "Pick days from today"),
        ({"note": "Keep me. " * 70}, "room for 600 characters"),
        ({"states": "set-9"}, "not one of the choices"),
    ],
)
def test_a_bad_plan_is_explained_and_loses_nothing(room, storage, fields, words):
    good = {"days": str(TUESDAY), f"activity-{TUESDAY}": "test", "note": "Keep me."}
    with storage.unchanged():
        response = room.teacher.post(f"{room.url}/substitute", **good | fields)
    page = page_of(response)
    assert (response.status_code, words in page.text) == (422, True)
    assert page.all("textarea")[0].text.startswith("Keep me.")
    assert page.of_class("sub-day")[1].all(having="selected")[0].text == "Test"


@pytest.mark.slow
def test_a_plan_that_is_sent_twice_makes_one_link_and_one_test(app, room, storage):
    first = staffing.plan(room, {FRIDAY: "test"}, form_id="a", states="southwest")
    with storage.unchanged():
        assert staffing.plan(room, {FRIDAY: "test"}, form_id="a", states="southwest") == first
    with app.app_context():
        test = db.session.get_one(ClassSession, storage.latest_session_id())
        assert (test.name, test.day, test.counts) == ("Southwest test", FRIDAY, True)


@pytest.mark.slow
def test_revoking_or_archiving_shuts_out_a_substitute_who_is_in(site, room):
    page, link = staffing.plan(room, {MONDAY: "teach"})
    browser = staffing.substitute(site, link)
    went_on(room.teacher.post(f"{room.url}/archive"))
    assert heading(browser, "/sub/") == "This link does not work"
    went_on(room.teacher.post(f"{room.url}/bring-back"))
    assert heading(browser, "/sub/") == "Today's lesson"
    went_on(room.teacher.post(f"{page}/revoke"))
    assert heading(browser, "/sub/") == "This link does not work"


@pytest.mark.slow
def test_another_browser_cannot_show_the_link_but_can_replace_it(site, room):
    page, old = staffing.plan(room, {MONDAY: "teach"})
    elsewhere = site.teacher()
    assert old not in elsewhere.get(page).text
    assert went_on(elsewhere.get(f"{page}/plan.pdf")) == page
    new = staffing.link_on(elsewhere.read(went_on(elsewhere.post(f"{page}/replace"))))
    found = [heading(site.browser(), link) for link in (old, new)]
    assert found == ["This link does not work", "Today's lesson"]


@pytest.mark.slow
def test_a_month_old_link_goes_when_the_next_is_made(site, room, storage, travel):
    staffing.plan(room, {MONDAY: "teach"}, note="Oldest")
    staffing.plan(room, {FRIDAY: "teach"}, note="Newer")
    travel(date(2027, 2, 5), 15)
    staffing.plan(room, {date(2027, 2, 5): "teach"}, site.teacher())
    assert re.findall("Oldest|Newer", "".join(storage.dump())) == ["Newer"]


def test_a_teacher_who_left_themselves_signed_in_is_signed_out_by_one_press(site, room):
    _, link = staffing.plan(room, {MONDAY: "teach"})
    laptop, other_tab = room.teacher, room.teacher.twin()
    assert heading(laptop, link) == f"{TEACHER} is still signed in here"
    assert laptop.get(room.url).status_code == 200
    assert went_on(laptop.post(link)) == "/sub/"
    assert [b.call("GET", room.url).status_code for b in (laptop, other_tab)] == [401, 401]
    signer = site._app.session_interface.get_signing_serializer(site._app)
    assert "issued_links" not in signer.loads(laptop.http.cookies["quizapp"])

    went_on(laptop.post("/teacher/sign-in", name=TEACHER, password=PASSWORD))
    assert heading(laptop, "/sub/") == "You are signed out"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("listening", "caller", "expected"),
    [
        ("0.0.0.0", "192.168.1.5", "http://127.0.0.1:8050"),
        ("0.0.0.0", "192.168.1.6", "/sub/"),
        ("192.168.1.5", "192.168.1.5", "/sub/"),
    ],
)
def test_on_the_apps_own_computer_the_link_leads_to_where_its_teacher_signs_in(
    app, room, monkeypatch, listening, caller, expected
):
    _, link = staffing.plan(room, {MONDAY: "teach"})
    monkeypatch.setitem(app.config, "LISTENING_ON", (listening, 8050))
    response = app.test_client().get(
        link, base_url="http://192.168.1.5:8050", environ_base={"REMOTE_ADDR": caller}
    )
    assert response.headers["Location"].removesuffix(link) == expected


@pytest.mark.slow
def test_the_fullest_plan_is_one_page_with_a_code_that_opens_the_link(room, read, monkeypatch):
    monkeypatch.setattr(addresses, "of_machine", lambda *_: ["http://192.168.100.200:8050"])
    start_unit(room)
    others = [room.teacher.make_class("Zed", called=f"Section {n} " + "x" * 30) for n in range(5)]
    start_unit(others[0], date(2026, 12, 28))
    days = dict.fromkeys((MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY))
    note = "\n".join(["#(6*7) is text, and so on."] * 22)
    page, link = staffing.plan(room, days, sections=[other.id for other in others], note=note)
    pdf = room.teacher.get(f"{page}/plan.pdf").content
    (text,) = pages_of(pdf)
    assert read(pdf).claims_ua
    assert text.count("#(6*7)") == 22
    assert all(word in text for word in (link, room.code, "Friday, January 8", "Sign out"))
    assert qr_codes.printed_in(pdf) == [qr_codes.of(f"http://192.168.100.200:8050{link}")]
