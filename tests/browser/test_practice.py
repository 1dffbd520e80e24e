"""From a student's home, through a round of practice, to their changed map."""

import re

from playwright.sync_api import expect

from quizapp.geography import states
from tests.support.room import CHROMEBOOK, PHONE, assert_accessible, click_state, press

NEW_STATES = ("ME", "VT", "NH")


def go_on(page, heading):
    """Slowly enough not to be a double tap."""
    page.wait_for_timeout(550)
    page.locator("#main-move").click()
    expect(page.locator(".question")).to_contain_text(heading)
    expect(page.locator(".outcome")).to_have_count(0)


def check_on_both_screens(page, button):
    for size in (PHONE, CHROMEBOOK):
        page.set_viewport_size(size)
        expect(page.locator(button)).to_be_in_viewport(ratio=0.999)
    assert_accessible(page)


def test_a_first_round_colours_three_states(room):
    room.set_up(["Ava Bell"])
    page = room.student("Ava", room.secret_of("Ava Bell"))
    expect(page.locator("path[data-step='0']")).to_have_count(50)
    check_on_both_screens(page, "#practice")
    for part in (".greeting", ".solo-tiles", ".album-strip__cards", "#board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    for name in ("Take a tour", "Explore the atlas", "Trucking Game", "Shopping Spree"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=0.99)
    press(page, "Practice")

    for number, postal in enumerate(NEW_STATES):
        state = states()[postal]
        if number:
            go_on(page, f"Meet {state.name}!")
        else:
            expect(page.locator("path[data-role='marked']")).to_have_accessible_name("Maine")
            check_on_both_screens(page, "#main-move")
        for heading, answer in (("marked", state.name), ("capital", state.capital)):
            go_on(page, heading)
            press(page, answer)
            expect(page.locator(".outcome--right")).to_be_visible()

    def on_the_map(heading, postal, verdict="right"):
        go_on(page, heading)
        click_state(page, postal)
        expect(page.locator(f".outcome--{verdict}")).to_be_visible()

    on_the_map("Find Maine", "ME")
    on_the_map("Find Vermont", "NH", "wrong")
    page.reload()
    expect(page.locator(".outcome")).to_contain_text("You get another try soon.")
    on_the_map("Find New Hampshire", "NH")
    on_the_map("Augusta", "ME")
    on_the_map("Montpelier", "NH", "wrong")

    go_on(page, "easy to mix up")
    expect(page.locator(".compare__name")).to_have_text(["Vermont", "New Hampshire"])
    expect(page.locator("path[data-role='number-2']")).to_have_accessible_name("New Hampshire")
    check_on_both_screens(page, "#main-move")
    go_on(page, "marked")
    press(page, "Vermont")
    expect(page.locator(".outcome")).to_contain_text("You remembered it!")
    on_the_map("Concord", "NH")
    go_on(page, "capital of Vermont")
    press(page, "Montpelier")
    page.wait_for_timeout(550)
    press(page, "Finish")

    page.wait_for_url(re.compile(r"/student/practice/\d+"))
    expect(page.locator("path[data-step='0']")).to_have_count(47)
    expect(page.locator(".won-cards [data-card]")).to_have_count(3)
    expect(page.get_by_role("img", name="Maine: Almost")).to_be_visible()
    expect(page.get_by_role("img", name="Vermont: Learning")).to_be_visible()
    check_on_both_screens(page, "#practice")
