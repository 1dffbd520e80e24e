"""A quiz asked aloud from the board and a phone, with a student as Quizmaster."""

from playwright.sync_api import expect

from tests.support.room import CHROMEBOOK, PHONE, asked, assert_accessible, drive, press

NAMES = """Ava Ben Cal Dee Eli Fay Gus Hal Ida José Kai Linh Maximilian Noor Omar Pia Quinn Rosa Sam
    Tess Uma Vic Wren Xavier Yara Zed Alexandria Christopher Mei Theo"""


def name(page, group, called):
    return page.get_by_role("group", name=group).get_by_role("button", name=called)


def test_q1_a_quiz_asked_aloud_with_a_quizmaster(room):
    room.set_up(NAMES.split())
    room.open_lobby("Name the Capital", "Choose one of four", 2, ticks=["Ask aloud"])
    board, phone = room.open_projector(), room.teacher
    board.set_viewport_size(CHROMEBOOK)
    phone.set_viewport_size(PHONE)
    name(board, "Who is absent", "Cal").click()
    expect(phone.locator("#students")).to_contain_text("29 of 30 here")

    drive(board, "Start the quiz")
    first = asked(board, 1)
    drive(board, "Reveal the answer")
    expect(board.locator(".solution")).to_contain_text(first.capital)
    board.context.set_offline(True)  # Taps show at once, can be undone, and wait their turn.
    for called in ("Ava", "Ben", "Dee", "Ben"):
        name(board, "Who was right?", called).click()
    expect(board.locator(".roll-call [aria-pressed=true]")).to_have_text(["Ava", "Dee"])
    board.context.set_offline(False)
    expect(phone.locator("#ask")).to_contain_text("2 right")
    name(board, "Who was right?", "Eli").focus()
    for key in ("Tab", "Space"):
        board.keyboard.press(key)
    expect(phone.locator("#ask [aria-pressed=true]")).to_have_text(["Ava", "Dee", "Fay"])
    expect(name(board, "Who was right?", "Fay")).to_be_focused()
    assert board.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_accessible(board)

    phone.get_by_label("Student to be Quizmaster").select_option(label="Zed")
    press(phone, "Make Quizmaster")
    zed = room.student("Zed")
    expect(zed.locator("#footer")).to_contain_text("wait for your teacher")
    drive(phone, "Done tapping")
    drive(zed, "Next question")
    asked(zed, 2)
    drive(zed, "Reveal the answer")
    press(phone, "Everyone")
    drive(phone, "Finish")
    expect(board.locator(".podium__place--1 .podium__name")).to_have_text(["Ava", "Dee", "Fay"])
    expect(board.locator("#ask")).to_contain_text("31 right answers")
