"""A teacher makes a map test, prints it, and runs it on devices from its own page."""

import base64

from playwright.sync_api import expect

from tests.support.pdfs import pages_of
from tests.support.room import PHONE, assert_accessible, press

POSTED = """async (button) => {
  const body = new URLSearchParams(new FormData(button.form, button));
  const response = await fetch(button.form.action, { method: "POST", body });
  const bytes = new Uint8Array(await response.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def printed(page, button):
    found = page.get_by_role("button", name=button, exact=True)
    return pages_of(base64.b64decode(found.evaluate(POSTED)))


def test_a_teacher_makes_prints_opens_and_closes_a_map_test(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    page = room.teacher
    page.goto(f"{room.class_page}/tests")
    page.get_by_role("link", name="New map test").click()
    page.get_by_label("Midwest").check()
    page.get_by_label("Abbreviation").uncheck()
    assert_accessible(page)
    press(page, "Make the test")
    expect(page.get_by_role("heading", level=1)).to_have_text("Midwest test")

    page.get_by_label("One-sided").check()
    ava, ben = printed(page, "Print the class set")
    assert "Version A Name Ava Bell" in ava
    assert "Version B Name Ben Cho" in ben
    assert "Abbreviation" not in ava

    page.get_by_text("Change the options").click()
    page.get_by_label("A word bank for everybody").check()
    press(page, "Save")
    page.get_by_text("One student, or masters").click()
    page.get_by_label("Named copies for").select_option(label="Ben Cho")
    (again,) = printed(page, "Print")
    assert "Version B Name Ben Cho" in again
    assert "Bismarck" in again

    press(page, "Open on devices")
    expect(page.get_by_text("0 of 2 handed in")).to_be_visible()
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, "Close the test")
    expect(page.get_by_role("button", name="Open on devices")).to_be_visible()
