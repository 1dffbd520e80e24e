"""From a quiz's ending, over bad Wi-Fi, to a card's back and a new truck."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.room import (
    CHROMEBOOK,
    asked,
    assert_accessible,
    drive,
    press,
    saved,
    type_answer,
)

SMALLEST = {"width": 320, "height": 640}
STEP = (
    "INSERT INTO unit_steps (class_id, name, postals, first_day, last_day)"
    " VALUES (1, '<b>Mine</b>', :postal, :first, :last)"
)


def fits_and_is_accessible(page):
    page.set_viewport_size(SMALLEST)
    page.wait_for_function("() => document.documentElement.scrollWidth <= 320")
    page.set_viewport_size(CHROMEBOOK)
    assert_accessible(page)


def test_a_card_and_a_badge_from_a_quiz_are_shown_kept_and_worn(room, tmp_path):
    room.set_up(["Ava Bell"])
    secret = room.secret_of("Ava Bell")
    room.open_lobby("Name the Capital", "Type it", 1, name_only=False)
    ava, dropped = room.device(reduced_motion="reduce"), []

    def drop_the_first(route):
        dropped.append(route.request.url)
        return (
            route.fulfill(body="<p>Sign in to the Wi-Fi")
            if len(dropped) == 1
            else route.continue_()
        )

    ava.route("**/student/album/won/*", drop_the_first)
    room.student("Ava", secret, ava)
    drive(room.teacher, "Start the quiz")
    state, today = asked(ava, 1), datetime.now(UTC).date()
    days = {"first": str(today - timedelta(1)), "last": str(today + timedelta(6))}
    with closing(sqlite3.connect(tmp_path / "instance/quizapp.db")) as database, database:
        database.execute(STEP, {"postal": state.postal, **days})
        database.execute("UPDATE students SET larger_text = true")
    type_answer(ava, state.capital)
    saved(ava)
    drive(room.teacher, "Reveal the answer")
    drive(room.teacher, "Finish")

    card = ava.locator(f"[data-card={state.postal}][data-metal='1']")
    expect(card).to_contain_text(state.capital)
    expect(ava.locator(".won-badge")).to_contain_text("Bronze badge: <b>Mine</b>")
    assert len(dropped) > 1
    fits_and_is_accessible(ava)

    ava.get_by_role("link", name="Try it").click()
    press(ava, "Monster truck")
    expect(ava.get_by_role("button", name="Monster truck")).to_have_attribute(
        "aria-pressed", "true"
    )
    fits_and_is_accessible(ava)

    ava.get_by_role("link", name="Open my album").click()
    ava.wait_for_url(re.compile("/student/album$"))
    fits_and_is_accessible(ava)
    opener = ava.locator(f"#card-{state.postal}")
    opener.press("Enter")
    expect(ava.get_by_role("dialog")).to_contain_text(state.bird)
    fits_and_is_accessible(ava)
    ava.keyboard.press("Escape")
    expect(opener).to_be_focused()

    ava.get_by_role("link", name="Back").click()
    expect(card).to_be_visible()
    expect(ava.locator("class-map")).to_contain_text("Together we have filled")
    fits_and_is_accessible(ava)
