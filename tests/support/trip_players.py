"""Playing a Road Trip as a child who knows the atlas would: over HTTP, or in a browser."""

import re

from playwright.sync_api import expect

from quizapp.geography import outlines, states
from quizapp.maps import silhouettes
from tests.support.answers import state_asked_about
from tests.support.markup import parse
from tests.support.room import click_state, press, type_answer


def solve(view):
    """Return the state that a seat's view asks about, and the answer as a word."""
    words = parse(view["html"]).of_class("question")[0].text
    state = next((one for one in states().values() if _fits(one, words, view)), None)
    state = state or state_asked_about(words)
    if words.startswith("What is the postal"):
        return state, state.postal
    return state, state.capital if words.startswith("What is the capital") else state.name


def _fits(state, words, view):
    """Whether a question that `state_asked_about` cannot read is about this state."""
    if "is marked" in words:
        return list(outlines()[state.postal].inside) == view["scene"]["marked"]
    if "this shape" in words:
        return silhouettes.svg(outlines()[state.postal].polygons) in view["html"]
    if found := re.match(r"Which state touches (.+), and no other", words):
        named = {*re.split(r", and |, | and ", found[1])}
        return named == {states()[postal].name for postal in state.neighbours}
    return words.startswith(f"{state.postal} is ") or words.endswith(f"for {state.name}?")


def answer(seat, right=True):
    """Answer a `Live` seat's question, going on to one first if need be. Return its state."""
    if "next" in seat.look().offers:
        seat.play("next")
    state, word = solve(seat.view)
    if seat.view["scene"]["prompt"]:
        value = state.postal if right else _another(state)
    elif choices := [choice["data-value"] for choice in seat.page.of_class("choice")]:
        value = next(choice for choice in choices if (choice == word) == right)
    else:
        value = word if right else "Gotham"
    seat.play("answer", value)
    return state


def _another(state):
    return (state.neighbours or ["CA"])[0]


def open_lobby(room, teams=2, states="Southwest"):
    """In a `Room` of browsers, open a Road Trip that needs no passwords."""
    page = room.teacher
    page.goto(room.class_page)
    page.get_by_role("link", name="Start Road Trip").click()
    page.get_by_label(re.compile(rf"^\s*{states} \(")).check()
    page.locator(f'[name="teams"][value="{teams}"]').check()
    page.get_by_label("20 minutes").check()  # So that it never runs out on a slow machine.
    page.get_by_label("No password today").check()
    press(page, "Open the lobby")
    expect(page.get_by_role("button", name="Start the trip")).to_be_visible()


def settled(page):
    """Wait out the moment in which a new screen takes no taps."""
    expect(page.locator("main.settling")).to_have_count(0)


def vote(page, number=0):
    page.locator(".option").nth(number).click()
    expect(page.locator(".ballot__foot")).to_contain_text("Your vote is in!")


def to_question(page):
    """Go on from wherever the child is to an open question. Return its state and answer."""
    expect(page.locator("#status")).to_be_attached()
    if page.locator(".drive-on").count():
        page.locator(".drive-on").click()
        expect(page.locator(".coaching")).to_be_attached()
    if page.locator(".pit-stop").count():
        page.locator("#close-vote").click()
    expect(page.locator("path.state").first).to_be_attached()
    settled(page)
    view = page.evaluate("async () => (await fetch(`${location.pathname}/view`)).json()")
    return solve(view)


def give(page, state, word, right=True):
    """Tap or type an answer to the open question, without waiting for the reply."""
    if page.locator(".board--pickable").count():
        click_state(page, state.postal if right else _another(state))
    elif page.locator(".choice").count():
        same = f'[data-value="{word}"]'
        page.locator(f".choice{same}" if right else f".choice:not({same})").first.click()
    else:
        type_answer(page, word if right else "Gotham")


def tap_answer(page, right=True):
    """Answer one question in a browser, and wait for the reply. Return its state."""
    state, word = to_question(page)
    before = page.locator("[data-trip]").get_attribute("data-trip")
    count = int(re.search(r'"answered": (\d+)', before)[1])
    give(page, state, word, right)
    expect(page.locator("[data-trip]")).to_have_attribute(
        "data-trip", re.compile(rf'"answered": {count + 1}\b')
    )
    return state


def drive_until(page, happened):
    """Answer rightly, about once a second, until something has happened."""
    for _ in range(120):
        if happened():
            return
        tap_answer(page)
        page.wait_for_timeout(800)
    raise AssertionError("It never happened.")
