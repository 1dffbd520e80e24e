"""A unit of the teacher's own, planned for two sections and run for two weeks by a set clock."""

import base64
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from quizapp.features.units import schedule
from quizapp.geography import states
from tests.browser.test_map_test_on_devices import begin, fill_row
from tests.support.pdfs import pages_of
from tests.support.room import assert_accessible, click_state, press

MONDAY = schedule.usual_start(datetime.now().astimezone().date())
SOUTH = {*["AL", "AR", "DE", "FL", "GA", "KY", "LA", "MD", "MS", "NC", "SC", "TN", "VA", "WV"]}
DESERT = "AZ", "NM", "OK", "TX"


@pytest.fixture
def room(overnight_room):
    return overnight_room


class Section:
    def __init__(self, room, names):
        self.room, self.page, self.url, self.code = room, room.teacher, room.class_page, room.code
        self.secrets = {name.split()[0]: room.secret_of(name) for name in names}

    def open(self):
        """Go to the class page, signing in again if a week has passed."""
        self.page.goto(self.url)
        if "sign-in" in self.page.url:
            self.page.get_by_label("Your name").fill("Ms. Rivera")
            self.page.get_by_label("Password").fill("fifty nifty states")
            press(self.page, "Sign in")
            self.page.goto(self.url)
        return self.page.locator(".this-week")

    def today(self, week, *activities):
        """Check which buttons are marked for today, and press the last."""
        panel = self.open()
        expect(panel.get_by_role("heading")).to_have_text(f"This week: {week}")
        tile = panel.locator(".tile").filter(has_text="Today")
        expect(tile.locator("strong")).to_have_text(list(activities))
        tile.last.click()
        self.page.wait_for_url(lambda url: url != self.url)

    def child(self, name):
        self.room.code = self.code
        return self.room.student(name, self.secrets[name])

    def enter(self, **typed):
        self.page.get_by_role("link", name="Enter the grades").click()
        self.page.wait_for_url("**/papers")  # Its script reads the version from what is typed.
        for name, text in typed.items():
            self.page.locator(".paper").filter(has_text=name).get_by_role("textbox").fill(text)
        press(self.page, "Save the grades")
        expect(self.page.locator("#papers")).to_have_count(0)

    def averages(self):
        self.open()
        self.page.get_by_role("link", name="Gradebook").click()
        expect(self.page.locator(".gradebook")).to_be_visible()
        return [cell.split()[0] for cell in self.page.locator("tbody th + td").all_inner_texts()]


def set_up_sections(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    first, page = Section(room, ["Ava Bell", "Ben Cho"]), room.teacher
    page.goto(f"{room.origin}/teacher/classes/new")
    page.get_by_label("Class name").fill("Room 14")
    page.get_by_label("Students' names").fill("Cal Diaz")
    press(page, "Make the class")
    room.code, room.class_page = page.locator(".invitation__code").inner_text(), page.url
    return first, Section(room, ["Cal Diaz"])


def plan(section):
    """A 14-state Southeast comes first, under another name, and then the Southwest."""
    page, weeks = section.page, section.page.locator(".week")
    page.goto(section.url)
    page.get_by_role("link", name="Plan a unit").click()
    page.get_by_label("Room 14").check()
    press(page, "Change its states, order or dates first")
    weeks.nth(1).get_by_label("Name").fill("The South")
    for postal in ("MD", "DE"):
        click_state(page, postal)
    expect(page.locator("#moved")).to_have_text("Delaware moved here from Northeast.")
    expect(weeks.nth(0)).to_contain_text("States (9)")
    weeks.nth(1).get_by_label("Teach it earlier").click()
    weeks.nth(2).get_by_role("button", name="Remove").click()
    expect(page.locator("#left-out")).to_contain_text("IL, IN, IA")
    weeks.nth(2).get_by_label("Teach it earlier").click()
    weeks.nth(2).get_by_label("Starts").fill(str(MONDAY + timedelta(22)))  # After a vacation.
    assert_accessible(page)

    weeks.nth(1).get_by_label("States").fill("")
    press(page, "Save the unit")
    expect(page.get_by_role("alert").first).to_contain_text("“Southwest” has no states.")
    weeks.nth(1).get_by_label("States").fill("Arizona, New Mexico, Oklahoma and Texas")
    tests = [box.input_value() for box in page.get_by_label("Test day").all()]
    assert tests == [str(MONDAY + timedelta(days)) for days in (4, 11, 25, 32, 39)]
    press(page, "Save the unit")
    expect(page.get_by_text("The unit is saved for Room 12, Room 14.")).to_be_visible()


def printed(link):
    encoded = link.evaluate(
        """async (link) => {
          const bytes = new Uint8Array(await (await fetch(link.href)).arrayBuffer());
          return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
        }"""
    )
    return " ".join(pages_of(base64.b64decode(encoded)))


def first_new_state(child):
    press(child, "Practice")
    name = re.search("Meet (.+)!", child.locator(".question").inner_text())[1]
    child.close()
    return next(postal for postal, state in states().items() if state.name == name)


def end_lesson(page):
    page.get_by_role("button", name=re.compile("^(End|Close|Cancel)")).first.click()
    expect(page.get_by_role("button", name=re.compile("^(Start the|Deal)"))).to_have_count(0)


def test_two_weeks_of_a_custom_unit_for_two_sections(room, day_file):
    def go_to(days):
        draft = day_file.with_suffix(".new")
        draft.write_text(str(MONDAY + timedelta(days)))
        draft.replace(day_file)

    go_to(0)
    (ours, theirs), page = set_up_sections(room), room.teacher
    plan(ours)
    assert_accessible(page)
    packet = printed(page.get_by_role("link", name="Print Study guide"))
    friday = MONDAY + timedelta(4)
    assert all(w in packet for w in ("The South", "Annapolis", f"{friday:%B} {friday.day}"))
    press(page, "Give a pre-test")
    ours.enter(Ava="a 0", Ben="b 0")
    ours.today("The South", "Teach")
    expect(page.locator("main")).to_contain_text("The South")

    go_to(1)
    assert first_new_state(theirs.child("Cal")) in SOUTH
    theirs.today("The South", "Practice")
    go_to(2)
    ours.today("The South", "Road Trip", "Board game")
    end_lesson(page)

    go_to(4)  # One section has its test, and the other has lost the week.
    ours.today("The South", "Test")
    ours.enter(Ava="a 3c", Ben="b 1-7")
    theirs.open().get_by_text("Lost a week?").click()
    page.get_by_label("Room 12").uncheck()
    page.get_by_role("button", name="Move this test").click()
    assert ours.averages() == ["98%", "50%"]

    go_to(7)
    ours.open().get_by_role("link", name="The South test 2 of 2 graded").click()
    page.get_by_role("link", name="Retake or make-up").click()
    press(page, "Make the retake")
    ours.enter(Ben="a 0")
    assert ours.averages() == ["98%", "100%"]
    assert first_new_state(ours.child("Ava")) in DESERT
    assert first_new_state(theirs.child("Cal")) in SOUTH

    go_to(10)
    ours.today("Southwest", "Review game")
    press(page, "Start the quiz")
    expect(page.locator(".eyebrow").first).to_contain_text("Question 1 of 8")
    end_lesson(page)

    go_to(11)
    theirs.today("The South", "Test")
    expect(page.get_by_text("14 states")).to_be_visible()
    theirs.enter(Cal="a 1")
    assert theirs.averages() == ["93%"]
    ours.today("Southwest", "Test")
    press(page, "Open on devices")
    ava = begin(ours.child("Ava"))
    for postal in DESERT[:3]:
        fill_row(ava, postal)
    press(ava, "Hand in")
    press(ava, "Yes, hand it in")
    press(page, "Close the test")
    assert ours.averages() == ["93%", "100%"]  # Ava has 41 of 42, and 9 of 12.
    columns = page.locator("thead tr:first-child a").all_inner_texts()
    assert columns == ["Southwest test", "The South test", "All 50 states pre-test"]
    press(page, "Growth")
    expect(page.locator("#whole-class")).to_contain_text("From 0% to")
