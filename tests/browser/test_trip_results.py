"""The class page's switches and a Road Trip's results, in a browser."""

from playwright.sync_api import expect

from tests.browser.test_teacher_pages import faults_of
from tests.support import trip_players
from tests.support.room import press


def test_the_switches_work_in_place_and_a_trips_results_pass_axe_at_every_size(room):
    room.set_up(["Ava Bell", "Ben Cho"])
    teacher = room.teacher
    teacher.get_by_role("link", name="Games on or off").click()
    standings = teacher.get_by_role("switch", name="Standings")
    expect(standings).to_be_in_viewport()
    standings.click()
    expect(standings).not_to_be_checked()

    trip_players.open_lobby(room)
    ava = room.student("Ava")
    press(teacher, "Start the trip")
    trip_players.tap_answer(ava, right=False)
    teacher.get_by_role("button", name="Put away for another day").click()
    expect(teacher.get_by_role("button", name="Bring the game back")).to_be_visible()
    teacher.goto(room.class_page)
    teacher.get_by_role("link", name="Southwest Road Trip").click()
    expect(teacher.locator("#most-missed")).to_contain_text("1 of 1 missed it")
    assert faults_of(teacher) == []
    session_id = teacher.url.rpartition("/")[2]
    teacher.get_by_role("link", name="Ava Bell").click()
    expect(teacher.get_by_role("heading", name="To practice next")).to_be_visible()
    assert faults_of(teacher) == []

    ava.wait_for_url("**/student/")
    ava.goto(f"{room.origin}/student/results/{session_id}")
    expect(ava.get_by_role("heading", name="To practice next")).to_be_visible()
    assert faults_of(ava) == []
