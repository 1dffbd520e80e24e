"""A map test in the browser: typing, the map, and all that can go wrong on the way."""

import json

from playwright.sync_api import expect

from quizapp.geography import outlines, states
from tests.support.room import PHONE, RECT, assert_accessible, click_state, press

KEYBOARD_UP = {"width": 390, "height": 410}
TABLET = {"width": 820, "height": 1180}


def open_test(room, names, query, word_bank=False):
    """Returns the students' secrets. The teacher is left on the test's page."""
    room.set_up(names)
    secrets, teacher = [room.secret_of(name) for name in names], room.teacher
    teacher.goto(f"{room.class_page}/tests/new?{query}")
    teacher.get_by_label("A word bank for everybody").set_checked(word_bank)
    press(teacher, "Make the test")
    press(teacher, "Open on devices")
    expect(teacher.get_by_role("button", name="Close the test")).to_be_visible()
    return secrets


def begin(page, name="Start the test"):
    page.locator(".home__start").get_by_text(name).click()
    expect(page.locator(".board--pickable")).to_be_visible()
    return page


def row_of(page, postal):
    return page.locator(f"tr[data-at='{json.dumps(outlines()[postal].inside)}']")


def boxes(page, postal):
    return row_of(page, postal).locator("input")


def values(page, postal):
    return [box.input_value() for box in boxes(page, postal).all()]


def fill_row(page, postal):
    state = states()[postal]
    boxes(page, postal).first.focus()
    page.keyboard.type(f"{state.name}\n{state.capital}\n{postal}")


def is_saved(page):
    expect(page.locator("main")).to_have_attribute("data-status", "saved")


def test_nothing_typed_is_lost_to_a_reload_a_restart_another_device_or_the_closing(room):
    (secret,) = open_test(room, ["Ava Bell"], "pick=TX,OK,NM,AZ")
    ava, teacher = begin(room.student("Ava", secret)), room.teacher
    seat = ava.url
    click_state(ava, "TX")
    expect(boxes(ava, "TX").first).to_be_focused()
    ava.keyboard.type("Texas\nAustin\nTX")
    ava.reload()
    is_saved(ava)
    assert values(ava, "TX") == ["Texas", "Austin", "TX"]
    assert_accessible(ava)

    # The server tidies the space away, and its reply must leave the box and the caret alone.
    boxes(ava, "NM").first.focus()
    ava.keyboard.type("New ")
    is_saved(ava)
    room.server.kill()
    ava.keyboard.type("Mexico\nSanta Fe\nNM")
    expect(ava.locator("#offline")).to_be_visible()
    room.server.start()
    is_saved(ava)
    assert values(ava, "NM") == ["New Mexico", "Santa Fe", "NM"]

    ava.context.set_offline(True)
    boxes(ava, "OK").first.focus()
    ava.keyboard.type("Kansas\nOklahoma City\n")
    spare = begin(room.student("Ava", secret), "Keep going")
    assert (spare.url, values(spare, "NM")) == (seat, ["New Mexico", "Santa Fe", "NM"])
    for text in ("Ohio", "Utah", "Iowa", "Oklahoma"):
        boxes(spare, "OK").first.fill(text)
        spare.keyboard.press("Tab")
    is_saved(spare)
    spare.locator("#cells input:focus").blur()
    ava.context.set_offline(False)
    expect(boxes(spare, "OK").nth(1)).to_have_value("Oklahoma City")
    expect(boxes(ava, "OK").first).to_have_value("Oklahoma")
    expect(teacher.locator("#device-progress")).to_contain_text("Working: 8 of 12")

    ava.context.set_offline(True)
    fill_row(ava, "AZ")
    ava.keyboard.press("Tab")
    context = ava.context
    ava.close()
    press(teacher, "Close the test")
    expect(spare.locator(".score")).to_have_text("8 of 12")
    assert_accessible(spare)
    context.set_offline(False)
    context.new_page().goto(spare.url)
    expect(teacher.locator("#device-progress")).to_contain_text("3 answers arrived after")
    assert_accessible(teacher)
    press(teacher, "Count the late answers")
    expect(teacher.locator("#device-progress")).to_contain_text("11 of 12 filled in")
    spare.reload()
    expect(spare.locator(".score")).to_have_text("11 of 12")


def test_all_fifty_with_a_word_bank_by_touch_and_by_keyboard(room):
    (secret,) = open_test(room, ["Ava Bell"], "states=all", word_bank=True)
    ava = begin(room.student("Ava", secret, room.device(PHONE, has_touch=True)))
    assert_accessible(ava)
    named = ava.locator("#board, #cells").evaluate_all("all => all.map(e => e.outerHTML).join()")
    assert [state.name for state in states().values() if state.name in named] == []

    for size in (TABLET, PHONE, KEYBOARD_UP):
        ava.set_viewport_size(size)
        boxes(ava, "RI").last.focus()
        boxes(ava, "WA").first.focus()
        expect(boxes(ava, "WA").first).to_be_in_viewport(ratio=1)
        expect(ava.locator("#board")).to_be_in_viewport(ratio=1)
        number = row_of(ava, "WA").get_attribute("data-number")
        expect(ava.locator(".label > [data-role=marked]")).to_have_text(number)
        expect(ava.locator(".label > span:visible, .tag__sign:visible")).to_have_count(50)
        board, box = ava.locator("#board").evaluate(RECT), boxes(ava, "WA").first.evaluate(RECT)
        assert board["bottom"] <= box["top"]
    ava.set_viewport_size(PHONE)

    click_state(ava, "TX")
    expect(ava.locator("#cells input:focus")).to_have_count(0)  # No keyboard covers the words.
    ava.get_by_role("button", name="Texas").dblclick()
    ava.wait_for_timeout(450)  # Or it would be a double tap too.
    assert values(ava, "TX") == ["Texas", "", ""]
    ava.get_by_role("button", name="Austin").tap()
    assert values(ava, "TX") == ["Texas", "Austin", ""]

    ava.locator("path.state[tabindex='0']").focus()
    for key in ("ArrowUp", "Enter"):
        ava.keyboard.press(key)
    expect(boxes(ava, "OK").first).to_be_focused()
    ava.keyboard.type("Sooner")

    press(ava, "Hand in")
    expect(ava.get_by_role("dialog")).to_contain_text("147 boxes are still blank")
    assert_accessible(ava)
    press(ava, "Keep working")
    expect(ava.locator("#cells input:focus")).to_have_value("")
    ava.context.set_offline(True)
    press(ava, "Hand in")
    press(ava, "Yes, hand it in")
    expect(ava.get_by_text("Handing it in")).to_be_visible()
    ava.context.set_offline(False)
    expect(ava.get_by_text("All done!")).to_be_visible()

    teacher = room.teacher
    expect(teacher.locator("#device-progress")).to_contain_text("1 of 1 handed in")
    teacher.get_by_role("link", name="Check typed answers").click()
    press(teacher, "Half credit: Sooner")
    expect(teacher.get_by_role("button", name="Undo: Sooner")).to_be_visible()
    assert_accessible(teacher)
