"""Printing from the Printables page, and signing in with a card."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from quizapp.core.models import Student
from quizapp.features.sign_in_cards import operations as sign_in_cards
from tests.support import qr_codes
from tests.support.pdfs import pages_of
from tests.support.room import PHONE, assert_accessible, press


def keys_in(database):
    with closing(sqlite3.connect(database)) as connection:
        rows = connection.execute("SELECT id, secret, card_token FROM students").fetchall()
    return [sign_in_cards._key(Student(id=i, secret=s, card_token=t)) for i, s, t in rows]


def test_a_printed_card_signs_in_with_one_tap_until_it_is_voided(room, tmp_path):
    room.set_up(["José Muñoz", "Zoë Park"])
    teacher = room.teacher
    teacher.goto(f"{room.class_page}/printables")
    assert_accessible(teacher)
    teacher.get_by_label("Which states").select_option("Southwest")
    assert "The Southwest" in pages_of(room.pdf("Print a labeled map"))[0]
    printed = qr_codes.printed_in(room.pdf("Print sign-in cards"))
    keys = keys_in(tmp_path / "instance" / "quizapp.db")
    jose, zoe = links = [f"{room.origin}/card#{key}" for key in keys]
    assert printed == [qr_codes.of(link) for link in links]

    page, requests = room.device(PHONE, has_touch=True), []
    page.on("request", lambda request: requests.append(request))
    page.goto(zoe)
    expect(page.get_by_role("heading")).to_have_text("Are you Zoë?")
    page.get_by_role("link", name="That is not me").tap()
    expect(page.get_by_label("Type your class code")).to_be_visible()
    page.goto(jose)
    expect(page.get_by_role("heading")).to_have_text("Are you José?")
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator(".me")).to_contain_text("José")
    sent = " ".join(f"{request.url} {request.headers}" for request in requests)
    assert "/card/sign-in" in sent
    assert [key for key in keys if key in sent] == []
    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    assert [entry["url"] for entry in history if "/card" in entry["url"]] == []

    teacher.get_by_role("link", name="Reprint or void a card").click()
    assert qr_codes.printed_in(room.pdf("Print Zoë Park")) == [qr_codes.of(zoe)]
    press(teacher, "Void José Muñoz")
    expect(teacher.get_by_role("alert")).to_contain_text("José Muñoz is void")
    assert_accessible(teacher)
    expect(page.get_by_label("Type your class code")).to_be_visible()
    page.goto(jose)
    expect(page.get_by_role("heading")).to_contain_text("Ask your teacher for a new one.")
    page.goto(zoe)
    expect(page.get_by_role("heading")).to_have_text("Are you Zoë?")
