"""From the practice board, through a state's abbreviation, to the teacher's log."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.room import CHROMEBOOK, PHONE, assert_accessible, click_state, press

VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
speechSynthesis.speak = (line) => window.spoken.push(line.text);
"""
STEP = (
    "INSERT INTO unit_steps (class_id, name, postals, first_day, last_day)"
    " VALUES (1, 'Ocean State', 'RI', :first, :last)"
)


def go_on(page, heading):
    page.wait_for_timeout(550)  # Or it would be a double tap.
    page.locator("#main-move").click()
    expect(page.locator(".question")).to_contain_text(heading)
    expect(page.locator(".outcome")).to_have_count(0)


def assert_no_labels(page):
    assert "RI" not in page.locator("#board").text_content()


def test_a_week_of_one_state(room, tmp_path):
    room.set_up(["Ava Bell", "Ben Cho"])
    today = datetime.now(UTC).date()
    days = {"first": today - timedelta(1), "last": today + timedelta(6)}
    with closing(sqlite3.connect(tmp_path / "instance/quizapp.db")) as database, database:
        database.execute(STEP, {name: str(day) for name, day in days.items()})
        database.execute("UPDATE students SET read_aloud = true")
    teacher, secret = room.teacher, room.secret_of("Ava Bell")
    teacher.goto(f"{room.class_page}/practice")
    expect(teacher.get_by_role("heading", name="This week: Ocean State")).to_be_visible()
    expect(teacher.get_by_role("link", name="Who practiced")).to_be_in_viewport(ratio=0.999)
    assert_accessible(teacher)

    ava = room.device()
    ava.add_init_script(VOICE)
    room.student("Ava", secret, ava)
    press(ava, "Practice")
    expect(ava.locator(".eyebrow")).to_have_text("Ocean State")
    for heading, answer in (("marked", "Rhode Island"), ("capital", "Providence")):
        go_on(ava, heading)
        press(ava, answer)
    go_on(ava, "postal abbreviation for Rhode Island")
    assert_no_labels(ava)
    press(ava, "Read to me")
    assert any(line.endswith("R-I") for line in ava.evaluate("spoken"))
    press(ava, "RI")
    for heading in ("Find Rhode Island", "Providence", "RI is the postal abbreviation"):
        go_on(ava, heading)
        if heading != "Providence":
            assert_no_labels(ava)
        click_state(ava, "RI")
        expect(ava.locator(".outcome--right")).to_be_visible()
    ava.wait_for_timeout(550)
    press(ava, "Finish")

    expect(ava.locator("#my-week")).to_contain_text("You have met them all!")
    ava.get_by_role("switch", name="Abbreviations").click()
    expect(ava.get_by_text("0 of 50 abbreviations mastered")).to_be_visible()
    expect(ava.locator("path[data-step='2']")).to_have_accessible_name("Rhode Island: Almost")
    teacher.get_by_role("link", name="Who practiced").click()
    expect(teacher.locator("#turnout")).to_have_text("1 of 2 practiced. Not yet: Ben Cho.")
    expect(teacher.get_by_role("row", name="Ava Bell")).to_contain_text("6 (6 right)")
    for page in (ava, teacher):
        for size in (PHONE, CHROMEBOOK):
            page.set_viewport_size(size)
            assert_accessible(page)
    teacher.get_by_role("link", name="Hide the names").click()
    expect(teacher.get_by_role("heading", name="Practice time")).to_be_visible()
    expect(teacher.locator("body")).not_to_contain_text("Ava")
