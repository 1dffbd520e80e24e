from playwright.sync_api import expect

from tests.support.room import click_state, press, unfold


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()


def test_a_half_filled_form_outlives_the_map_saved_settings_and_other_pages(room):
    room.set_up(["Ava Bell"])
    page, form = room.teacher, f"{room.class_page}/assignments/state-quiz"
    page.goto(f"{room.class_page}/worksheets/state-quiz")
    page.get_by_label("Northeast").check()
    unfold(page)
    page.get_by_label("Number of questions").fill("4")
    page.get_by_label("Save these settings as").fill("Friday")
    press(page, "Make the worksheet")

    def holds(states, count):
        expect(page.get_by_label(states)).to_be_checked()
        expect(page.get_by_label("Number of questions")).to_have_value(count)
        expect(page.get_by_label("Name (optional)")).to_have_value("Unit test")
        expect(page.get_by_label("Attempts", exact=True)).to_have_value("3")
        expect(page.get_by_label("After the due date")).to_be_checked()

    page.goto(f"{form}?pick=OH,TX")
    unfold(page)
    page.get_by_label("Number of questions").fill("7")
    page.get_by_label("Outline").check()
    page.get_by_text("Small group").click()
    page.get_by_label("Name (optional)").fill("Unit test")
    page.get_by_label("Attempts", exact=True).fill("3")
    page.get_by_label("After the due date").check()
    follow(page, "Pick your own on the map")
    follow(page, "Back to the settings")
    holds("OH, TX (2)", "7")

    follow(page, "Pick your own on the map")
    click_state(page, "UT")
    page.get_by_label("Name", exact=True).fill("Week 3")
    press(page, "Save the set")
    holds("Week 3 (1)", "7")
    expect(page.get_by_label("Outline")).to_be_checked()
    expect(page.get_by_label("Outline")).to_be_visible()
    expect(page.get_by_label("Places and capitals")).not_to_be_checked()

    follow(page, "Friday")
    holds("Northeast", "4")
    page.get_by_label("Number of questions").fill("5")
    follow(page, "Change the time zone")
    page.go_back()
    holds("Northeast", "5")
    follow(page, "Friday")
    holds("Northeast", "4")

    press(page, "Assign it")
    expect(page.get_by_role("heading", name="Assignment: Unit test")).to_be_visible()
    page.goto(form)
    expect(page.get_by_label("Name (optional)")).to_have_value("")
