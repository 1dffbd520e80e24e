"""A teacher plans for a substitute, who then teaches from the teacher's own laptop."""

from playwright.sync_api import expect

from tests.support.room import CHROMEBOOK, assert_accessible, drive, press

NARROWEST = {"width": 320, "height": 568}


def assert_fits(page):
    for size in (NARROWEST, CHROMEBOOK):
        page.set_viewport_size(size)
        assert_accessible(page)


def plan_today(room, activity):
    """Return the link. Today is put on the form by hand, since it may be a Sunday."""
    page = room.teacher
    page.goto(f"{room.class_page}/substitute")
    today = page.get_by_label("Or start from").get_attribute("min")
    row = page.locator(".sub-day").first
    for box in page.locator("[name=days]:checked").all():
        box.uncheck()
    row.get_by_role("checkbox").check()
    row.get_by_role("combobox").select_option(label=activity)
    row.get_by_role("checkbox").evaluate("(box, day) => { box.value = day }", today)
    row.get_by_role("combobox").evaluate("(menu, day) => { menu.name = `activity-${day}` }", today)
    page.get_by_label("A note for the substitute").fill("The cart is by the door.")
    press(page, "Make the link and the sub plan")
    return page.get_by_label("Send this link").input_value()


def test_a_substitute_signs_the_teacher_out_helps_a_child_in_and_runs_a_review(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    page, link = room.teacher, plan_today(room, "Review game")
    assert_fits(page)
    left_open = page.context.new_page()
    left_open.goto(room.class_page)

    page.goto(link)
    assert_fits(page)
    press(page, "Go on as the substitute")
    expect(page.get_by_text("The cart is by the door.")).to_be_visible()
    assert_fits(page)
    left_open.bring_to_front()
    expect(left_open.get_by_label("Password")).to_be_visible()
    left_open.close()

    press(page, "Start the review game")
    expect(page.locator(".invitation__code")).to_have_text(room.code)
    page.get_by_role("link", name="Leave").click()
    page.get_by_role("link", name="Help a student sign in").click()
    assert_fits(page)
    page.get_by_role("link", name="Ava Bell").click()
    page.get_by_text("Show their pictures").click()
    assert_fits(page)
    page.get_by_role("link", name="Done").click()
    ava = room.student("Ava")
    press(page, "Go back to the game")
    drive(page, "Start the quiz")
    ava.locator("button.choice").first.click()
    expect(page.get_by_text("1 of 1 answered")).to_be_visible()
    press(page, "End")
    expect(page.get_by_text("Great job, everyone!")).to_be_visible()
    page.get_by_role("link", name="Leave").click()
    press(page, "Sign out")
    expect(page.get_by_role("heading")).to_have_text("You are signed out")
    assert_fits(page)


def test_the_projector_counts_a_test_on_devices_until_the_substitute_closes_it(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    link, page = plan_today(room, "Test"), room.device()
    page.goto(link)
    assert_fits(page)
    press(page, "Open the test on devices")
    expect(page.get_by_text("0 of 2 handed in")).to_be_visible()
    assert_fits(page)
    press(page, "Close the test")
    expect(page.get_by_role("heading", name="Today's lesson")).to_be_visible()
