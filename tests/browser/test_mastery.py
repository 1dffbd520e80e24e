"""From a live quiz, to an assignment on its weak states, to practice, to the changed map."""

import re

import pytest
from playwright.sync_api import expect

from quizapp.core.i18n.map_words import describe
from quizapp.geography import states
from tests.support.answers import state_asked_about
from tests.support.room import (
    PHONE,
    asked,
    assert_accessible,
    click_state,
    drive,
    press,
    saved,
    type_answer,
)

MAX_ROUND_LENGTH = 30


@pytest.fixture
def room(overnight_room):
    return overnight_room


def live_quiz(room, ava, ben):
    """Both give a big city for the first state, and know the second."""
    room.open_lobby("Name the Capital", "Type it", 2, name_only=False)
    met = []
    for number, button in enumerate(("Start the quiz", "Next question"), 1):
        for page in (ava, ben):
            page.wait_for_url(re.compile("/live/"))
        drive(room.teacher, button)
        for page in (ava, ben):
            state = asked(page, number)
            type_answer(page, state.capital if met else state.other_cities[0])
            saved(page)
        drive(room.teacher, "Reveal the answer")
        met.append(state)
    room.teacher.wait_for_timeout(550)
    room.teacher.locator("#main-move").click()
    expect(room.teacher.get_by_role("link", name="Results and score sheets")).to_be_visible()
    return met


def answer_rightly(page):
    question = page.locator(".question").inner_text()
    if "marked" in question:
        label = page.locator("path[data-role='marked']").get_attribute("aria-label")
        state = next(found for postal, found in states().items() if describe(postal) == label)
    else:
        state = state_asked_about(question)
    answer = state.capital if question.startswith("What is the capital") else state.name
    if page.get_by_role("textbox").count():
        type_answer(page, answer)
    elif page.get_by_role("button", name=answer, exact=True).and_(page.locator("button")).count():
        press(page, answer)
    else:
        click_state(page, state.postal)
    expect(page.locator(".outcome--right")).to_be_visible()


def work_to_the_end(page):
    """Of a self-paced round."""
    onward, skip = page.locator("#main-move"), page.get_by_role("button", name="I don't know")
    for _ in range(MAX_ROUND_LENGTH):
        expect(onward.or_(skip)).to_be_visible()
        if skip.count():
            answer_rightly(page)
        words, prompt = onward.inner_text(), onward.get_attribute("data-prompt")
        drive(page, words)
        expect(page.locator(f"[data-prompt='{prompt}']")).to_have_count(0)
        if words == "Finish":
            return
    raise AssertionError("The round never ended.")


def expect_shown(page, label):
    expect(page.get_by_role("img", name=label, exact=True)).to_be_visible()


def test_a_missed_capital_is_assigned_and_practiced_until_the_map_changes(room, day_file):
    room.set_up(["Ava Bell", "Ben Cho"])
    teacher, secret = room.teacher, room.secret_of("Ava Bell")
    teacher.get_by_role("link", name="Mastery").click()
    expect(teacher.get_by_role("link", name="Start a first quiz")).to_be_visible()
    ava, ben = room.student("Ava", secret), room.student("Ben", room.secret_of("Ben Cho"))
    missed, known = live_quiz(room, ava, ben)
    ben.close()

    teacher.goto(room.class_page)
    teacher.get_by_role("link", name="What to teach next").click()
    teacher.get_by_role("link", name="Capitals").click()
    expect_shown(teacher, f"{known.name}: Almost")
    expect_shown(teacher, f"{missed.name}: Learning. Teach next.")
    capitals = teacher.url
    expect(teacher.locator("#next li")).to_have_text(
        [f"{missed.name} {missed.capital} hard for 2 of 2"]
    )
    mix_up = f"2 students gave {missed.other_cities[0]} for {missed.name}."
    expect(teacher.locator("#mix-ups")).to_contain_text(mix_up)
    expect(teacher.get_by_role("button", name="Assign")).to_be_in_viewport(ratio=0.999)
    for summary in teacher.locator("main summary").all():
        summary.click()
    assert_accessible(teacher)

    press(teacher, "Assign")
    ava.goto(f"{room.origin}/student/")
    press(ava, "Start")
    assert asked(ava, 1) == missed
    work_to_the_end(ava)
    teacher.reload()
    expect(teacher.get_by_role("heading", name="1 of 2 done")).to_be_visible()
    teacher.goto(capitals)
    expect_shown(teacher, f"{missed.name}: Learning. Teach next.")  # She had just been told.

    day_file.touch()
    room.student("Ava", secret, ava)
    press(ava, "Practice")
    work_to_the_end(ava)
    ava.wait_for_url(re.compile(r"/student/practice/\d+"))

    teacher.reload()
    expect_shown(teacher, f"{missed.name}: Almost. Teach next.")
    expect(teacher.locator("#next li")).to_have_text(
        [f"{missed.name} {missed.capital} hard for 1 of 2"]
    )
    teacher.set_viewport_size(PHONE)
    teacher.locator("#everyone").get_by_role("link", name="Ava Bell").click()
    expect(teacher.locator("#next")).to_contain_text("Nothing is proving hard")
    expect_shown(teacher, f"{missed.name}: Almost")
    assert_accessible(teacher)
