"""What a browser must send, and say, for a mark to be what the child last meant."""

import os
import signal
import time

import pytest
from playwright.sync_api import expect

from tests.support.room import asked, drive, press, saved, type_answer


def begin(room, timer=None):
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Type it", 5, timer=timer)
    page = room.student("José")
    drive(room.teacher, "Start the quiz")
    asked(page, 1)
    return page


@pytest.fixture
def jose(room):
    return begin(room)


def types(page, text):
    """Without Send, and long enough ago for the server to have it."""
    with page.expect_response("**/moves*"):
        page.get_by_label("Your answer").fill(text)


def test_the_box_is_marked_as_it_was_left(room, jose):
    type_answer(jose, "Gotham")
    saved(jose, "Gotham")
    types(jose, asked(jose, 1).capital)
    saved(jose, asked(jose, 1).capital)
    drive(room.teacher, "Reveal the answer")
    expect(jose.locator(".outcome--right")).to_be_visible()

    drive(room.teacher, "Next question")
    asked(jose, 2)
    types(jose, "Gotham")
    types(jose, "")
    drive(room.teacher, "Reveal the answer")
    expect(jose.locator(".outcome--unanswered")).to_be_visible()
    expect(room.teacher.locator("main")).not_to_contain_text("Gotham")

    drive(room.teacher, "Next question")
    capital = asked(jose, 3).capital
    types(jose, capital)
    other_tab = jose.context.new_page()
    other_tab.goto(jose.url)
    expect(other_tab.get_by_label("Your answer")).to_have_value(capital)
    press(room.teacher, "End")
    expect(other_tab.locator("#ask")).to_contain_text("You got 2 of 3 right.")


@pytest.mark.parametrize("sent_first", [False, True])
def test_an_answer_that_is_finished_offline_and_misses_the_reveal_is_away(room, jose, sent_first):
    capital = asked(jose, 1).capital
    types(jose, capital[:2])
    if sent_first:
        jose.keyboard.press("Enter")
        saved(jose, capital[:2])
    jose.context.set_offline(True)
    type_answer(jose, capital)
    drive(room.teacher, "Reveal the answer")
    expect(room.teacher.locator("#main-move")).to_have_text("Next question")
    jose.context.set_offline(False)
    expect(jose.locator(".outcome--away")).to_contain_text("does not count")
    expect(jose.locator(".outcome")).not_to_contain_text("You said")
    expect(room.teacher.locator("#students h2")).to_have_text("0 of 0 right")


def test_a_late_answer_is_reported_before_the_page_moves_on_to_the_next_lesson(room, jose):
    first_desk = room.teacher.url
    type_answer(jose, "Gotham")
    saved(jose, "Gotham")
    jose.context.set_offline(True)
    type_answer(jose, asked(jose, 1).capital)
    press(room.teacher, "End")
    expect(room.teacher.locator("#earlier")).to_contain_text("0 of 1 right")
    room.open_lobby("State Quiz", "Type it", 1)
    jose.context.set_offline(False)
    expect(jose.locator("#ask")).to_contain_text("You are in!")
    room.teacher.goto(first_desk)
    expect(room.teacher.locator("#earlier")).to_contain_text("0 of 0 right")


def test_a_child_who_is_typing_as_the_timer_ends_is_marked_on_the_box(room):
    jose = begin(room, timer="10")
    jose.route("**/view*", lambda route: route.abort())  # A view would set the countdown again.
    jose.clock.install()
    jose.clock.pause_at(time.time() + 9)
    with jose.expect_response("**/moves*"):
        jose.get_by_label("Your answer").fill("Gotham")
        jose.clock.run_for(1)
    jose.clock.resume()
    expect(jose.locator(".outcome--wrong")).to_contain_text("Gotham")


def test_a_move_that_the_server_fails_on_holds_up_no_other(room, jose):
    def fail_to_pause(route):
        if route.request.post_data_json["action"] == "pause":
            route.fulfill(status=500, body="Internal Server Error")
        else:
            route.continue_()

    room.teacher.route("**/moves*", fail_to_pause)
    press(room.teacher, "Pause")
    drive(room.teacher, "Reveal the answer")
    expect(room.teacher.locator("#toast")).to_contain_text("Something went wrong")
    expect(jose.locator(".outcome")).to_be_visible()


def test_the_space_bar_drives_the_quiz_after_a_click_on_any_other_button(room, jose):
    projector = room.open_projector()
    asked(projector, 1)
    projector.locator("#sound").click()
    projector.keyboard.press("Space")
    expect(jose.locator(".outcome")).to_be_visible()
    expect(projector.locator("#sound")).to_have_attribute("aria-pressed", "true")

    room.teacher.get_by_label("Student to be Quizmaster").select_option(label="José")
    press(room.teacher, "Make Quizmaster")
    expect(jose.locator("#footer")).to_contain_text("You are the Quizmaster!")
    room.teacher.wait_for_timeout(550)
    room.teacher.keyboard.press("Space")
    asked(jose, 2)


def test_a_sleep_gives_the_time_again_and_a_press_as_it_ends_skips_no_answer(room):
    jose = begin(room, timer="10")
    os.kill(room.server.pid, signal.SIGSTOP)
    try:
        type_answer(jose, asked(jose, 1).capital)
        jose.wait_for_timeout(11_000)
    finally:
        os.kill(room.server.pid, signal.SIGCONT)
    saved(jose)
    room.teacher.evaluate(
        """() => new Promise((done) => new MutationObserver((_, watcher) => {
          if (document.getElementById("main-move").dataset.action !== "next") return;
          watcher.disconnect();
          const press = new KeyboardEvent("keydown", { key: " ", bubbles: true });
          document.body.dispatchEvent(press);
          done();
        }).observe(document.getElementById("screen"), { childList: true, subtree: true }))"""
    )
    room.teacher.wait_for_timeout(1600)
    expect(jose.locator(".outcome--right")).to_be_visible()
    room.teacher.keyboard.press("Space")
    asked(jose, 2)


def test_an_answer_that_misses_an_assignments_due_time_is_not_lost_in_silence(room):
    room.set_up(["Ava Bell"])
    secret, teacher = room.secret_of("Ava Bell"), room.teacher
    teacher.goto(f"{room.class_page}/assignments")
    teacher.get_by_role("link", name="Assign Name the Capital").click()
    teacher.get_by_label("Type it").check()
    press(teacher, "Assign it")
    ava = room.student("Ava", secret)
    press(ava, "Start")
    capital = asked(ava, 1).capital
    ava.context.set_offline(True)
    type_answer(ava, capital)
    teacher.locator("form[action$='/close'] button").click()
    expect(teacher.locator("main")).to_contain_text("The assignment is closed.")
    ava.context.set_offline(False)
    expect(ava.get_by_role("alert")).to_contain_text("got here after the due time")
