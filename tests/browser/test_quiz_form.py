from playwright.sync_api import expect

from tests.support.room import assert_accessible, press, unfold

BUTTONS = {
    "lessons": "Open the lobby",
    "assignments": "Assign it",
    "worksheets": "Make the worksheet",
}


def test_every_quiz_form_is_a_few_choices_on_one_screen(room):
    room.set_up(["Ava Bell"])
    page = room.teacher
    for folder, button in BUTTONS.items():
        for quiz, choices in ("state-quiz", 5), ("name-the-capital", 3):
            page.goto(f"{room.class_page}/{folder}/{quiz}")
            expect(page.locator(".preset")).to_have_count(choices)
            shown = page.locator("main :is(input, select, summary):visible").all()
            teams = folder == "lessons"
            assert len(shown) <= choices + teams + 6 + 5  # States; purpose; due date; two folds.
            for control in (*shown, page.get_by_role("button", name=button)):
                expect(control).to_be_in_viewport(ratio=1)


def test_the_form_shows_what_will_be_asked_and_unfolds_a_mistake(room):
    room.set_up(["Ava Bell"])
    page = room.teacher
    page.goto(f"{room.class_page}/lessons/state-quiz")
    length, count = page.locator("#quiz-length"), page.get_by_label("Number of questions")
    expect(length).to_have_text("11 questions")
    page.get_by_label("Southeast").check()
    expect(length).to_have_text("12 questions")

    fun, outline = page.get_by_label("Fun facts"), page.get_by_label("Outline")
    unfold(page)
    assert_accessible(page)
    outline.check()
    expect(page.locator("[name=preset]:checked")).to_have_count(0)
    fun.check()
    expect(outline).not_to_be_checked()
    outline.check()
    outline.uncheck()
    expect(fun).to_be_checked()

    count.fill("99")
    page.get_by_text("More options").click()
    press(page, "Open the lobby")
    expect(count).to_be_focused()
    count.fill("1")
    page.get_by_label("Midwest").check()
    expect(length).to_have_text("1 question")
    count.fill("")
    press(page, "Open the lobby")
    expect(page.get_by_text("12 questions are ready")).to_be_visible()
