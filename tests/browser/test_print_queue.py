"""What a teacher sees while a PDF waits its turn."""

from playwright.sync_api import expect

from tests.support.room import PHONE, assert_accessible


def test_a_pdfs_tab_shows_its_place_in_line_and_then_asks_for_the_pdf(room):
    room.set_up(["José Muñoz"])
    teacher, progress = room.teacher, {"state": "queued", "ahead": 3}
    # With no content in the PDF's place, the waiting page stays to be looked at.
    teacher.context.route("**/*.pdf?*ticket=*", lambda route: route.fulfill(status=204))
    teacher.context.route("**/printing.json?*", lambda route: route.fulfill(json=progress))
    teacher.goto(f"{room.class_page}/printables")
    asked = teacher.context.expect_event(
        "request", lambda r: "map.pdf" in r.url and "ticket=" in r.url
    )
    with asked as request, teacher.expect_popup() as popup:
        teacher.get_by_role("button", name="Print a labeled map").press("Enter")
    tab = popup.value
    tab.set_viewport_size(PHONE)
    status = tab.get_by_role("status").get_by_role("heading")
    expect(status).to_have_text("Making your PDF. 3 ahead of you.")
    assert_accessible(tab)
    assert "paper=letter" in request.value.url
    assert "wait=" not in request.value.url
    expect(teacher.locator("input[name=wait]")).to_have_count(0)

    progress["state"] = "dropped"
    expect(status).to_have_text("Your PDF was stopped.")
    progress["state"] = "done"
    tab.get_by_role("link", name="Try again").click()
    expect(status).to_have_text("Your PDF is ready.")
