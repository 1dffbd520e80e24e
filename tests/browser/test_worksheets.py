from playwright.sync_api import expect

from tests.support.pdfs import pages_of
from tests.support.room import PHONE, assert_accessible, press, unfold


def test_a_teacher_prints_a_worksheet_and_enters_papers_by_keyboard_and_by_touch(room):
    room.set_up(["Ava Bell", "Ben Cho", "Cal Diaz", "Dee Ford"])
    page = room.teacher
    page.goto(f"{room.class_page}/worksheets")
    page.get_by_role("link", name="State Quiz on paper").click()
    unfold(page)
    page.get_by_label("Number of questions").fill("10")
    press(page, "Make the worksheet")
    assert "Version B" in pages_of(room.pdf("Print version B"))[0]
    page.get_by_role("link", name="Enter or change the grades").click()
    page.wait_for_load_state()
    grid = page.url

    page.get_by_label("Missed: Ava Bell").focus()
    page.keyboard.type("b 2 5-7\na 11")
    page.keyboard.press("Tab")
    page.keyboard.type("3\n\n\n")
    expect(page.locator("output")).to_have_text(["6/10", "?", "", ""])
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is saved yet")
    assert_accessible(page)
    expect(page.get_by_label("Missed: Ben Cho")).to_have_value("11 3b")
    page.get_by_label("Missed: Ben Cho").fill("1 3b")
    press(page, "Save the grades")
    scores = page.locator("tbody td:first-of-type")
    expect(scores).to_have_text(["6 of 10", "8 of 10", "No score", "No score"])

    phone = room.device(PHONE, has_touch=True, storage_state=page.context.storage_state())
    phone.goto(grid)
    phone.get_by_role("radiogroup", name="Dee Ford").get_by_label("B").tap()
    for number in (4, 9, 9, 9, 1, 1, 1, 1):
        phone.locator(f".paper-pad [value='{number}']").tap()
    expect(phone.get_by_label("Missed: Dee Ford")).to_have_value("4 9b")
    assert_accessible(phone)
    phone.get_by_role("button", name="Save the grades").tap()
    scores = phone.locator("tbody td:first-of-type")
    expect(scores).to_have_text(["6 of 10", "8 of 10", "No score", "8 of 10"])


def test_unsaved_marks_come_back_until_they_are_saved_or_discarded(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    page = room.teacher
    page.goto(f"{room.class_page}/worksheets/state-quiz")
    unfold(page)
    page.get_by_label("Number of questions").fill("10")
    press(page, "Make the worksheet")
    page.get_by_role("link", name="Enter or change the grades").click()
    page.get_by_label("Missed: Ava Bell").focus()
    page.wait_for_load_state()
    grid, restored = page.url, page.locator("#restored")
    page.keyboard.type("a 2-3")
    expect(page.get_by_text("Not saved yet").first).to_be_visible()

    # A sending that fails, and then a tab that is opened afresh, as an iPad's is.
    page.context.set_offline(True)
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Save the grades").click(no_wait_after=True)
    page.wait_for_url("chrome-error://**")
    page.context.set_offline(False)
    page.goto(grid)
    expect(restored).to_be_visible()
    expect(page.locator("output")).to_have_text(["8/10", ""])
    assert_accessible(page)
    press(page, "Save the grades")
    expect(page.locator("tbody td:first-of-type")).to_have_text(["8 of 10", "No score"])
    page.wait_for_load_state()
    assert page.evaluate("localStorage.length") == 0

    page.get_by_role("link", name="Ava Bell").click()
    page.get_by_role("link", name="Correct a grade").click()
    for number in (1, 10):
        page.locator(f"[name=mark-{number}][value=away]").check()
    press(page, "Save")
    expect(page.get_by_role("link", name="6/8")).to_be_visible()
    page.goto(grid)
    expect(page.locator("output")).to_have_text(["6/8", ""])
    expect(page.locator(".paper").first).to_contain_text("Not counted: 1, 10")
    expect(restored).to_be_hidden()

    page.get_by_label("Missed: Ava Bell").fill("1 2 3")
    expect(page.locator("output")).to_have_text(["6/9", ""])
    with page.expect_event("dialog") as asked:
        page.locator(".back").click()
    assert "not saved yet" in asked.value.message
    page.get_by_role("link", name="Enter or change the grades").click()
    expect(restored).to_be_visible()
    press(page, "Discard them")
    expect(page.locator("output")).to_have_text(["6/8", ""])
