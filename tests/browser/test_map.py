"""The map on screen: what surrounds the states, how it zooms, and how a slipped tap is mended."""

import math
import re

import pytest
from playwright.sync_api import expect

from quizapp.geography import outlines, states
from quizapp.geography.projection import miles_per_unit
from tests.support.layout import resize
from tests.support.room import (
    CHROMEBOOK,
    PHONE,
    PROJECTOR,
    RECT,
    asked,
    assert_accessible,
    confirm_tap,
    drive,
    press,
    saved,
    shape_of,
    spot_of,
    unfold,
)

IPAD = {"width": 820, "height": 1180}
SIZES = (PHONE, CHROMEBOOK, IPAD, PROJECTOR)


def rect(page, postal):
    return shape_of(page, postal).evaluate(RECT)


def names(page):
    return {" ".join(text.split()) for text in page.locator(".place-name").all_text_contents()} - {
        ""
    }


def in_view(page, postal):
    edge, box = page.locator("#board").evaluate(RECT), rect(page, postal)
    across = edge["left"] <= box["left"] < box["right"] <= edge["right"]
    return across and edge["top"] <= box["top"] < box["bottom"] <= edge["bottom"]


def pixels_per_unit(page):
    west, _, east, _ = outlines()["PA"].bounds
    return rect(page, "PA")["width"] / (east - west)


def assign(room, way, count=2):
    room.set_up(["Ava Bell"])
    secret, teacher = room.secret_of("Ava Bell"), room.teacher
    teacher.goto(f"{room.class_page}/assignments")
    teacher.get_by_role("link", name="Assign Name the Capital").click()
    unfold(teacher)
    teacher.get_by_label("All (50)").check()
    teacher.get_by_label(way).check()
    teacher.get_by_label("Number of questions").fill(str(count))
    press(teacher, "Assign it")
    page = room.student("Ava", secret, room.device(PHONE, has_touch=True))
    press(page, "Start")
    return page


def test_the_states_have_named_neighbors_and_a_true_scale_and_no_name_is_a_hint(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("State Quiz", "Click the map", 2, facts=["position"])
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    asked(page, 1)
    expect(page.locator(".board--pickable")).to_be_visible()
    for size in SIZES:
        resize(page, **size)
        assert {"Canada", "Mexico", "Pacific Ocean", "Atlantic Ocean"} <= names(page), size
        words = page.locator("#board").text_content()
        assert [
            s.name for s in states().values() if re.search(rf"{s.name}|\b{s.postal}\b", words)
        ] == []
        assert all(in_view(page, postal) for postal in ("AK", "HI", "ME", "FL", "WA"))
        for part in (".globe", ".compass", ".district", ".inset-frame >> nth=1"):
            expect(page.locator(part)).to_be_in_viewport()
        bar = page.locator(".scale-bar--miles")
        miles = bar.evaluate(RECT)["width"] / pixels_per_unit(page) * miles_per_unit()
        assert miles == pytest.approx(int(bar.inner_text().split()[0]), rel=0.04)
    drive(room.teacher, "Reveal the answer")
    expect(page.locator(".solution")).to_be_visible()
    lakes = {f"Lake {name}" for name in ("Superior", "Michigan", "Huron", "Erie", "Ontario")}
    assert lakes <= names(page)
    expect(page.locator("#board")).to_contain_text("Washington, D.C.")
    press(page, "Español")
    expect(page.locator("#board")).to_contain_text("Océano Pacífico")


def test_a_quiz_on_one_region_zooms_to_it_on_every_screen(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Choose one of four", 2, ticks=["Southeast"])
    projector, page = room.open_projector(), room.student("José")
    drive(room.teacher, "Start the quiz")
    postal = asked(page, 1).postal
    southeast = [one.postal for one in states().values() if one.region == "southeast"]
    for screen, size in [(projector, PROJECTOR), *((page, size) for size in SIZES)]:
        expect(screen.locator("path[data-role=marked]")).to_be_visible()
        resize(screen, **size)
        assert all(in_view(screen, one) for one in southeast), size
        assert not any(in_view(screen, one) for one in ("CO", "ME", "HI")), size
        sign, state = screen.locator(".label > [data-role=marked]"), rect(screen, postal)
        covered = math.prod(sign.evaluate(RECT)[side] / state[side] for side in ("width", "height"))
        assert covered < 0.3, (postal, size)
        assert sign.evaluate("sign => getComputedStyle(sign).backgroundColor").endswith(", 0)")


def test_a_view_of_the_southwest_has_mexico_in_place_of_the_insets(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("State Quiz", "Click the map", 1, facts=["position"], ticks=["Southwest"])
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    expect(page.locator(".board--pickable.board--zoomed")).to_be_visible()
    assert "Mexico" in names(page)
    expect(shape_of(page, "HI")).to_be_hidden()
    press(page, "Zoom out")
    expect(shape_of(page, "HI")).to_be_visible()


def test_on_a_phone_a_tap_zooms_in_and_a_slip_costs_nothing(room):
    page = assign(room, "Click the map")
    right = asked(page, 1).postal
    assert right not in ("CT", "RI")
    expect(page.locator(".board--pickable")).to_be_visible()
    expect(page.locator(".tag > span:visible")).to_have_count(0)
    page.touchscreen.tap(*spot_of(page, "CT"))
    expect(page.get_by_text("Is that the one?")).to_be_visible()
    assert min(rect(page, "RI")["width"], rect(page, "RI")["height"]) > 40
    page.wait_for_timeout(450)  # Or it would be a double tap.
    page.touchscreen.tap(*spot_of(page, "RI"))
    expect(shape_of(page, "RI")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    while page.locator(".board--zoomed").count():
        press(page, "Zoom out")
    page.touchscreen.tap(*spot_of(page, right))
    expect(page.locator(".outcome")).to_have_count(0)
    confirm_tap(page)
    expect(page.locator(".outcome")).to_contain_text("Right!")
    drive(page, "Next")
    asked(page, 2)
    expect(page.locator(".board--zoomed")).to_have_count(0)
    expect(page.get_by_text("Is that the one?")).to_be_hidden()


def test_a_final_answer_by_keyboard_takes_a_second_enter(room):
    page = assign(room, "Click the map")
    expect(page.locator(".board--pickable")).to_be_visible()
    shape_of(page, "KS").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(shape_of(page, "NE")).to_have_attribute("aria-pressed", "true")
    page.wait_for_timeout(450)
    page.keyboard.press("Enter")
    expect(page.locator(".outcome")).to_contain_text("Nebraska")


def test_a_final_choice_takes_a_second_touch(room):
    page = assign(room, "Choose one of four")
    right = page.get_by_role("button", name=re.compile(f"{asked(page, 1).capital}$"))
    slip = page.locator(".choice").filter(has_not_text=asked(page, 1).capital).first
    slip.tap()
    expect(slip).to_have_attribute("data-again", "Tap again")
    right.tap()
    expect(page.locator("[data-again]")).to_have_count(1)
    page.wait_for_timeout(450)
    right.tap()
    expect(page.locator(".outcome")).to_contain_text("Right!")


def test_a_tap_that_can_be_changed_is_saved_at_once_even_just_off_the_coast(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("State Quiz", "Click the map", 1, facts=["position"])
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    asked(page, 1)
    expect(page.locator(".tag svg:visible")).to_have_count(8)
    florida = rect(page, "FL")
    page.mouse.click(florida["right"] + 8, florida["bottom"] - florida["height"] / 4)
    saved(page)
    expect(shape_of(page, "FL")).to_have_attribute("aria-pressed", "true")
    page.mouse.click(*spot_of(page, "HI"))  # The sea in its box.
    expect(shape_of(page, "HI")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_text("Is that the one?")).to_be_hidden()


def test_in_a_race_a_tap_still_awaiting_its_yes_counts_at_the_reveal(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("State Quiz", "Click the map", 1, facts=["position"], ticks=["race"])
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    spot = spot_of(page, asked(page, 1).postal)
    with page.expect_response(re.compile("/moves")):
        page.mouse.click(*spot)
    page.reload()
    expect(page.get_by_text("Is that the one?")).to_be_visible()
    expect(shape_of(page, asked(page, 1).postal)).to_have_attribute("aria-pressed", "true")
    drive(room.teacher, "Reveal the answer")
    expect(page.locator(".outcome--right")).to_be_visible()
    expect(page.get_by_text("Is that the one?")).to_be_hidden()


def test_only_the_last_tap_waits_whether_on_the_map_or_on_a_button(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("State Quiz", "Choose one of four", 1, facts=["features"], ticks=["race"])
    page = room.student("José", page=room.device(PHONE, has_touch=True))
    drive(room.teacher, "Start the quiz")
    on_map, button = page.locator(".feature-sign__body").nth(1), page.locator("button.choice").first
    on_map.tap()
    expect(page.get_by_text("Is that the one?")).to_be_visible()
    button.tap()
    expect(button).to_have_attribute("data-again", "Tap again")
    expect(page.get_by_text("Is that the one?")).to_be_hidden()
    on_map.tap()
    expect(page.locator("[data-again]")).to_have_count(0)
    confirm_tap(page)
    expect(page.locator("button.choice").nth(1)).to_have_attribute("aria-pressed", "true")
