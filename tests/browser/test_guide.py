"""The teacher's guide, reached from the lobby's connection help."""

from playwright.sync_api import expect

from tests.support.room import PHONE, assert_accessible


def test_the_lobby_leads_to_a_guide_that_is_accessible_and_has_its_pictures(room):
    room.set_up(["José Muñoz"])
    room.open_lobby("Name the Capital", "Choose one of four", 1)
    room.teacher.locator("#connection-help summary").click()
    with room.teacher.expect_popup() as popup:
        room.teacher.get_by_role("link", name="More help").click()
    page = popup.value
    page.get_by_role("article").get_by_role("link", name="Ask IT").click()
    expect(page.get_by_role("heading", name="What to ask IT for")).to_be_in_viewport()
    assert_accessible(page)

    page.set_viewport_size(PHONE)
    for title in ("Your class", "Lesson plans"):
        page.get_by_role("link", name="All pages of the guide").click()
        page.locator("#guide-contents").get_by_role("link", name=title).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        page.wait_for_load_state()
        assert_accessible(page)
    assert page.locator("article img").first.evaluate("image => image.naturalWidth") > 0
