"""Entering a map test's papers in a browser."""

from playwright.sync_api import expect

from tests.support.papers import LISTS, TOTALS
from tests.support.room import PHONE, assert_accessible, press

READ_IN_PAGE = """async ([lists, totals]) => {
  const script = document.querySelector("script[src*='papers.js']").src;
  const { readList, readTotal, writeList } = await import(new URL("paper_notation.js", script));
  const boxes = JSON.parse(document.getElementById("papers").dataset.boxes).A.slice(0, 12);
  const signs = { right: "+", half: "h", wrong: "x", blank: "o" };
  const twice = (text, method) => {
    const { verdicts } = readList(text, method, boxes);
    const again = verdicts && readList(writeList(verdicts, method, boxes), method, boxes).verdicts;
    return again ? [...again.values()].map((verdict) => signs[verdict]).join("") : null;
  };
  return [lists.map((list) => twice(...list)), totals.map(([text]) => readTotal(text, 12))];
}"""


def test_a_pile_goes_in_by_keyboard_in_any_order_and_by_touch(room):
    room.set_up(["Ava Bell", "Ben Cho", "Cal Diaz", "José Ford", "Eli Gold"])
    page = room.teacher
    page.goto(f"{room.class_page}/tests/new?states=southwest")
    page.locator("main form .button--main").last.click()
    page.get_by_role("link", name="Enter the grades").click()
    expect(page.get_by_label("Missed: Ava Bell")).to_be_focused()
    url, scores = page.url, page.locator("output")

    lists, totals = page.evaluate(READ_IN_PAGE, [LISTS, TOTALS])
    assert lists == [signs and signs.replace(" ", "") for *_, signs in LISTS]
    assert totals == [points for _, points in TOTALS]

    # The version carries on, and a row that is emptied again is not a perfect paper.
    page.keyboard.type("b1 2ch\n3")
    page.keyboard.press("Backspace")
    page.keyboard.type("/jose\nt-2\nca\nr4\n")
    expect(scores).to_have_text(["8.5/12", "", "3/12", "10/12", ""])
    expect(page.get_by_role("radiogroup", name="Cal Diaz").get_by_label("B")).to_be_checked()
    assert_accessible(page)
    page.keyboard.type("\n\n")
    saved = page.locator("[aria-label='Results by student'] tbody td:first-of-type")
    expect(saved).to_have_text(["8.5 of 12", "Not taken", "3 of 12", "10 of 12", "Not taken"])
    assert_accessible(page)

    page.goto(url)
    page.get_by_label("How to enter: Ava Bell").select_option("right")
    expect(page.get_by_label("Right: Ava Bell")).to_have_value("2sa 2ch 3 4")
    page.get_by_label("Right: Ava Bell").fill("1")
    page.keyboard.press("Escape")
    expect(scores.first).to_have_text("8.5/12")
    expect(page.get_by_text("Not saved yet")).to_have_count(0)

    phone = room.device(PHONE, has_touch=True, storage_state=page.context.storage_state())
    phone.goto(url)
    phone.get_by_role("button", name="All of row 2").tap()
    for cell in ("1c", "4s", "4s"):
        phone.locator(f".pad-cell[value='{cell}']").tap()
    expect(phone.get_by_label("Missed: Ben Cho")).to_have_value("1c 2 4sh")
    assert_accessible(phone)
    phone.get_by_text("Eli Gold", exact=True).tap()
    phone.get_by_role("button", name="None missed").tap()
    phone.get_by_role("radiogroup", name="Cal Diaz").get_by_label("Not in").tap()
    expect(phone.get_by_text("Will be taken out")).to_be_visible()
    press(phone, "Save the grades")
    saved = phone.locator("[aria-label='Results by student'] tbody td:first-of-type")
    expect(saved).to_have_text(["8.5 of 12", "7.5 of 12", "Not taken", "10 of 12", "12 of 12"])
