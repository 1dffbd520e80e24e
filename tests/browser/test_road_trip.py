"""A Road Trip, with a projector and children on three kinds of device."""

from itertools import combinations

from playwright.sync_api import expect

from tests.support import trip_players as trip
from tests.support.layout import font_size, off_screen, resize, scrolls, split_words
from tests.support.room import PHONE, RECT, assert_accessible, drive, press

NAMES = ["Ava Bell", "José Muñoz", "Linh Nguyễn"]
# A postcard leaves by itself, so the page keeps a note of each.
NOTE_POSTCARDS = """() => {
  const holder = document.querySelector(".arrival");
  window.postcards = [];
  const note = () => holder.firstChild && window.postcards.push(holder.textContent);
  new MutationObserver(note).observe(holder, { childList: true });
}"""
# A miss that has come back, on two lines, in larger text.
MAKE_IT_THE_TALLEST = """() => {
  document.documentElement.classList.add("larger-text");
  document.querySelector("#ask .question").textContent = "Which state is marked on the map?";
  const badge = '<p class="comeback">★ Comeback chance! This one gives extra fuel.</p>';
  document.getElementById("ask").insertAdjacentHTML("afterbegin", badge);
}"""
READ_THE_CLOCK = """() => {
  const parts = () => document.getElementById("timer").textContent.split(":").map(Number);
  window.secondsLeft = () => parts()[0] * 60 + parts()[1];
}"""


def assert_fits_the_board(projector):
    for size in ((1024, 768), (1280, 720)):
        resize(projector, *size)
        assert not scrolls(projector)
        assert split_words(projector) == []
    assert_accessible(projector)


def assert_trucks_stand_apart(projector):
    trucks = projector.locator(".trip-truck__body").evaluate_all(f"all => all.map({RECT})")
    assert len(trucks) == len(NAMES)
    for one, other in combinations(trucks, 2):
        sideways = one["right"] <= other["left"] + 1 or other["right"] <= one["left"] + 1
        assert sideways or one["bottom"] <= other["top"] + 1 or other["bottom"] <= one["top"] + 1


def test_a_road_trip_from_the_lobby_to_the_podium(room):
    room.set_up(NAMES)
    trip.open_lobby(room, teams=6)
    assert_accessible(room.teacher)
    projector = room.open_projector()
    ava = room.student("Ava")
    jose = room.student("José", page=room.device(PHONE))
    linh = room.student("Linh", page=room.device({"width": 320, "height": 640}))
    expect(projector.locator(".garage .avatar")).to_have_count(3)
    assert_fits_the_board(projector)
    trip.vote(ava)
    expect(ava.locator(".trip-choice-end span")).to_be_visible()
    assert_accessible(linh)

    projector.evaluate(NOTE_POSTCARDS)
    drive(projector, "Start the trip")
    trip.tap_answer(ava)
    expect(ava.locator(".praise")).to_contain_text("fuel")
    expect(projector.locator(".trip-flag:not([hidden])")).to_have_count(3)
    assert_trucks_stand_apart(projector)
    assert font_size(projector.locator(".leader__name")) >= 22

    # A miss, and the way on by keyboard.
    missed = trip.tap_answer(linh, right=False)
    expect(linh.locator('path[data-role="right"]')).to_have_attribute("aria-label", missed.name)
    assert off_screen(linh, ".solution, .tip, .drive-on, .road") == []
    assert_accessible(linh)
    expect(linh.locator(".drive-on")).to_be_focused()
    trip.settled(linh)
    linh.keyboard.press("Enter")
    expect(linh.locator("#question")).to_be_visible()
    assert_accessible(linh)

    # News leaves the focus and the buttons where they were, and an answer outlasts the Wi-Fi.
    state, word = trip.to_question(jose)
    choice = jose.locator(".choice").first
    choice.focus()
    spot = choice.evaluate(RECT)
    jose.evaluate(READ_THE_CLOCK)
    left = jose.evaluate("secondsLeft()")
    press(projector, "Add a minute")
    jose.wait_for_function("left => secondsLeft() > left + 2", arg=left)
    expect(choice).to_be_focused()
    assert choice.evaluate(RECT) == spot
    jose.context.set_offline(True)
    trip.give(jose, state, word)
    expect(jose.locator(".saved--sending")).to_be_visible()
    jose.context.set_offline(False)
    expect(jose.locator(".praise")).to_be_attached()

    # The pit stop opens after a child's own answer, and leads back to the question.
    trip.drive_until(ava, ava.locator(".pit-stop").count)
    expect(ava.locator("#where-next")).to_be_focused()
    expect(ava.locator("#question")).to_be_hidden()
    assert not scrolls(ava)
    assert_accessible(ava)
    trip.drive_until(ava, lambda: projector.evaluate("postcards.length"))
    assert_fits_the_board(projector)
    assert_trucks_stand_apart(projector)
    assert_accessible(room.teacher)

    press(projector, "Pause")
    paused = projector.locator("#paused p")
    expect(paused).to_be_visible()
    assert paused.evaluate(RECT)["left"] >= projector.locator("#board").evaluate(RECT)["right"]

    press(projector, "End")
    expect(projector.locator(".podium__name").first).to_be_visible()
    expect(projector.locator(".mail .postcard").first).to_contain_text("Greetings from")
    assert_fits_the_board(projector)
    for page in (ava, jose):
        expect(page.locator("won-rewards h2")).to_be_visible()
        assert_accessible(page)
    room.teacher.get_by_role("link", name="See the results").click()
    expect(room.teacher.locator("#trip li")).to_have_count(3)


def test_a_question_fits_a_phone_in_spanish_and_a_chromebook_with_larger_text(room):
    room.set_up(NAMES)
    trip.open_lobby(room, teams=0)
    ava, jose = room.student("Ava"), room.student("José", page=room.device(PHONE))
    jose.get_by_role("button", name="Español").click()
    expect(jose.locator("html[lang=es] .option").first).to_be_visible()
    drive(room.teacher, "Start the trip")
    expect(jose.locator(".drive-on")).to_be_visible()
    assert not scrolls(jose)

    trip.to_question(ava)
    ava.evaluate(MAKE_IT_THE_TALLEST)
    resize(ava, 1366, 624)
    expect(ava.locator(".choice")).to_have_count(4)
    assert not scrolls(ava)
