"""A class's own regions in the atlas, and its packet."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.pdfs import pages_of
from tests.support.room import assert_accessible
from tests.support.unit_steps import TEXTBOOK

FILLS = """() => Object.fromEntries([...document.querySelectorAll("path.state")].map(
  (path) => [path.getAttribute("aria-label"), getComputedStyle(path).fill]))"""


def store_unit(database):
    """It starts next week, so its first step is this week's."""
    days = (datetime.now(UTC).date() + timedelta(weeks=week) for week in range(1, 4))
    rows = [(*step, str(day), str(day)) for step, day in zip(TEXTBOOK.items(), days, strict=True)]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO unit_steps (class_id, name, postals, first_day, last_day)"
            " VALUES (1, ?, ?, ?, ?)",
            rows,
        )


def test_the_atlas_and_the_packet_follow_the_unit(room, tmp_path):
    room.set_up(["José Muñoz"])
    store_unit(tmp_path / "instance" / "quizapp.db")
    page = room.teacher
    page.goto(f"{room.origin}/teacher/atlas")
    labels = page.locator(".layer-label--region")
    expect(labels).to_have_count(3)
    assert {" ".join(text.split()) for text in labels.all_text_contents()} == {*TEXTBOOK}
    fills = page.evaluate(FILLS)
    assert fills["Maryland"] == fills["Georgia"]
    assert fills["New York"] == fills["Texas"]
    assert len({fills[name] for name in ("Maine", "Maryland", "Idaho", "Texas")}) == 4
    assert page.locator("path.region-border").evaluate("(path) => path.getTotalLength()") > 500
    assert_accessible(page)

    maine = page.locator("path.state[aria-label=Maine]")
    width = maine.bounding_box()["width"]
    page.get_by_role("button", name="New England").click()
    page.wait_for_function(
        "([path, width]) => path.getBoundingClientRect().width > 2 * width",
        arg=[maine.element_handle(), width],
    )
    page.get_by_label("Pick a state").select_option(label="Delaware")
    expect(page.locator(".state-card")).to_contain_text("Southeast")

    page.goto(f"{room.class_page}/printables")
    assert pages_of(room.pdf("Print this week's packet"))[0].startswith("New England The packet")
    page.get_by_role("link", name="Other weeks").click()
    page.get_by_label("Which states").select_option(label="Southeast")
    page.get_by_label("One side").check()
    (flashcards, _) = pages_of(room.pdf("Print flashcards"))
    assert "Delaware Dover" in flashcards
