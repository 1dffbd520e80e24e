"""What children and teachers see when the server crashes, its disk is full, or a quiz is stuck."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.tables import READY, deal, open_game, stage
from tests.support.room import asked, drive, press, saved, type_answer
from tests.support.waiting import eventually


@pytest.mark.parametrize("game", ["Trucking Game", "Shopping Spree"])
def test_a_game_carries_on_by_itself_after_the_server_is_killed(room, game):
    def press_first_choice():
        eventually(lambda: stage(page))
        page.wait_for_timeout(410)  # Any sooner would be a double tap.
        page.locator(".asked [data-seat], .actions button").first.click()

    def stored():
        return page.evaluate("async () => (await fetch(`${location.pathname}/view`)).json()")

    room.set_up(["José Muñoz"])
    open_game(room, game, "2")
    page = room.student("José")
    deal(room, 1)
    expect(page.locator(".space").first).to_be_attached()
    with page.expect_response("**/moves*") as first:
        press_first_choice()
    assert first.value.json()["receipt"] == {"seq": 1}
    expect(page.locator(READY)).to_be_attached()
    eventually(lambda: stage(page))
    loaded_at = page.evaluate("performance.timeOrigin")

    room.server.kill()
    press_first_choice()
    for screen in (page, room.teacher):
        expect(screen.locator("#offline")).to_be_visible()
    with page.expect_response("**/moves*", timeout=60_000) as second:
        room.server.start()
    # It answers a prompt that the first move led to, so that move has been kept.
    assert second.value.json()["receipt"] == {"seq": 2}
    for screen in (page, room.teacher):
        expect(screen.locator("#offline")).to_be_hidden()
    assert (stored()["seq"], page.evaluate("performance.timeOrigin")) == (2, loaded_at)


def test_a_full_disk_is_explained_and_the_answer_is_saved_once_there_is_room(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Type it", 2)
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    capital = asked(page, 1).capital
    with room.server.disk_full():
        type_answer(page, capital)
        expect(page.locator("#toast")).to_contain_text("could not be saved")
        expect(page.locator(".saved--sending")).to_be_visible()
        expect(page.locator(".saved--done")).to_have_count(0)
        expect(room.teacher.locator("#toast")).to_contain_text("out of disk space")
    saved(page, capital)
    drive(room.teacher, "Reveal the answer")
    expect(room.teacher.locator("#main-move")).to_have_text("Next question")
    press(room.teacher, "End")
    expect(page.locator("#ask")).to_contain_text("You got 1 of 1 right.")
    room.server.stop()
    assert "The database failed" in room.server.errors
    room.server.errors = ""


def test_an_answer_that_finds_its_quiz_unreadable_is_sent_again_once_it_goes_on(room, tmp_path):
    def change_snapshot(to):
        file = tmp_path / "instance" / "quizapp.db"
        with closing(sqlite3.connect(file, timeout=20)) as connection, connection:
            connection.execute(f"UPDATE matches SET snapshot = {to}")

    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Type it", 2)
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    capital = asked(page, 1).capital
    refusal = {"code": "unreadable", "message": "Stuck"}
    # The clock soon sets such a match aside, so only by luck would the move arrive first.
    page.route("**/moves*", lambda route: route.fulfill(status=409, json=refusal))
    with page.expect_response("**/moves*"):
        type_answer(page, capital)
    room.server.kill()
    change_snapshot("'?' || snapshot")
    # The waiting page has its script once it polls. Killed any sooner, it would never ask again.
    with page.expect_response("**/student/set-aside/*/view*", timeout=60_000):
        room.server.start()
    expect(page.locator("main")).to_contain_text("The app got stuck")
    page.unroute("**/moves*")
    room.server.kill()
    assert "is set aside" in room.server.errors
    room.server.errors = ""
    change_snapshot("substr(snapshot, 2)")
    room.server.start()
    expect(room.teacher.locator("#offline")).to_be_hidden()
    press(room.teacher, "Try again")
    saved(page, capital)
