"""A teacher, a projector and students, from the first start to the score sheets."""

import pytest
from playwright.sync_api import expect

from tests.support.pdfs import pages_of
from tests.support.room import PHONE, asked, click_state, drive, press, saved, type_answer

NAMES = ["José Muñoz", "Linh Nguyễn", "Ava Brooks", "Ava Bell"]


@pytest.fixture
def room(room_by_hand):
    return room_by_hand


def reveal(driver, **outcomes):
    drive(driver, "Reveal the answer")
    for verdict, pages in outcomes.items():
        for page in pages:
            expect(page.locator(f".outcome--{verdict}")).to_be_visible()


def printed(room):
    room.teacher.get_by_role("link", name="Results and score sheets").click()
    sheet = pages_of(room.pdf("Print the class score sheet"))
    return " ".join(sheet), pages_of(room.pdf("Print a page per student"))


def test_a_first_lesson_from_the_set_up_link_to_the_score_sheet(room):
    room.set_up(NAMES[:2])
    room.open_lobby("Name the Capital", "Type it", 2)
    jose = room.student("José")
    drive(room.teacher, "Start the quiz")
    type_answer(jose, asked(jose, 1).capital)
    saved(jose)
    reveal(room.teacher, right=[jose])
    drive(room.teacher, "Next question")
    asked(jose, 2)
    type_answer(jose, "Gotham")
    saved(jose)
    reveal(room.teacher, wrong=[jose])
    drive(room.teacher, "Finish")
    expect(jose.locator("#ask")).to_contain_text("You got 1 of 2 right.")
    room.teacher.get_by_role("link", name="Results and score sheets").click()
    assert "José Muñoz 1 of 2 50%" in " ".join(pages_of(room.pdf("Print the class score sheet")))


def test_state_quiz_on_the_map_driven_from_the_projector(room):
    room.set_up(NAMES)
    room.open_lobby("State Quiz", "Click the map", 3, facts=["nickname"])
    projector = room.open_projector()
    expect(projector.locator(".invitation__code")).to_have_text(room.code)
    jose, linh = room.student("José"), room.student("Linh")
    expect(projector.locator("#status")).to_have_text("2 students are here")

    drive(projector, "Start the quiz")
    first = asked(jose, 1)
    elsewhere = "TX" if first.postal != "TX" else "MT"
    click_state(jose, elsewhere)
    saved(jose)
    click_state(jose, first.postal)  # A change of mind.
    click_state(linh, elsewhere)
    for page in (jose, linh):
        saved(page)
    expect(projector.locator("#status")).to_have_text("2 of 2 answered")
    expect(projector.locator("main")).not_to_contain_text(first.name)
    reveal(projector, right=[jose], wrong=[linh])
    expect(projector.locator(".solution")).to_have_text(first.name)
    expect(projector.locator('path[data-role="counted"]')).to_have_count(1)
    expect(projector.locator("main")).not_to_contain_text("Linh")
    expect(linh.locator('path[data-role="right"]')).to_have_attribute("aria-label", first.name)
    expect(jose.locator("#cards li")).to_have_text([first.name])

    drive(projector, "Next question")
    ava = room.student("Ava Br.")  # A latecomer.
    second = asked(ava, 2)
    for page in (jose, linh, ava):
        asked(page, 2)
        click_state(page, second.postal)
        saved(page)
    reveal(projector, right=[jose, linh, ava])

    drive(projector, "Next question")
    third = asked(linh, 3)
    for page in (jose, ava):
        asked(page, 3)
        click_state(page, third.postal)
        saved(page)
    reveal(projector, right=[jose, ava], unanswered=[linh])
    drive(projector, "Finish")
    expect(projector.locator(".podium__name")).to_have_text(["José", "Ava Br.", "Linh"])
    press(projector, "Hide the podium")
    expect(projector.locator(".podium")).to_have_count(0)

    sheet, pages = printed(room)
    # Score, percent, unanswered, away and cards.
    assert "José Muñoz 3 of 3 100% 0 0 3" in sheet
    assert "Linh Nguyễn 1 of 3 33% 1 0 1" in sheet
    assert "Ava Brooks 2 of 2 100% 0 1 2" in sheet
    assert "Ava Bell No score" in sheet
    assert len(pages) == 3
    assert all(words in pages[2] for words in ("Linh Nguyễn", "1 of 3", first.name, third.name))


def test_name_the_capital_typed_with_picture_secrets_and_remarking(room):
    room.set_up(NAMES)
    jose = room.student("José", room.secret_of("José Muñoz"))
    linh = room.student("Linh", room.secret_of("Linh Nguyễn"), room.device(PHONE))
    ava = room.student("Ava Be.", room.secret_of("Ava Bell"))
    room.open_lobby("Name the Capital", "Type it", 3, name_only=False)
    teacher, projector = room.teacher, room.open_projector()
    expect(teacher.locator("#students h2")).to_have_text("3 of 4 here")

    def everyone_types(number, *answers):
        for page, answer in zip((jose, linh, ava), answers, strict=True):
            text = answer or asked(page, number).capital.lower()
            asked(page, number)
            type_answer(page, text)
            saved(page, text)

    drive(teacher, "Start the quiz")
    everyone_types(1, None, "<b>Gotham</b>", "<b>gotham</b>")
    reveal(teacher, right=[jose], wrong=[linh, ava])
    expect(projector.locator(".tally")).to_contain_text("Something else")
    assert "otham" not in projector.content()
    expect(teacher.locator("#ask")).to_contain_text("“<b>Gotham</b>”")
    press(teacher, "Accept this one")
    for page in (linh, ava):
        expect(page.locator(".outcome--right")).to_be_visible()

    drive(teacher, "Next question")
    everyone_types(2, "Atlantis", None, None)
    reveal(teacher, right=[linh, ava], wrong=[jose])
    press(teacher, "Throw out this question")
    expect(jose.locator(".outcome")).to_contain_text("does not count")

    drive(teacher, "Next question")
    everyone_types(3, None, "Narnia", None)
    capital = asked(jose, 3).capital
    reveal(teacher, right=[jose, ava], wrong=[linh])
    drive(teacher, "Finish")
    linh.get_by_role("link", name="See your answers").click()
    expect(linh.locator(".score")).to_have_text("1 of 2")

    sheet, pages = printed(room)
    assert "José Muñoz 2 of 2 100% 0 0 2" in sheet
    assert "Linh Nguyễn 1 of 2 50% 0 0 1" in sheet
    assert "Ava Bell 2 of 2 100% 0 0 2" in sheet
    assert all(words in pages[2] for words in ("Linh Nguyễn", "1 of 2", f"Narnia {capital}"))
