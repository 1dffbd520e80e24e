"""Playing Name the Capital in teams, in a room of browser windows."""

from playwright.sync_api import expect

from tests.support.room import asked, drive, press, saved, type_answer


def open_lobby(room, teams, count):
    """Open a typed quiz, and return the projector."""
    room.open_lobby("Name the Capital", "Type it", count, teams=teams)
    return room.open_projector()


def arrange(page, *teams):
    """From a lobby, put the students with these full names on the first team, the second..."""
    page.get_by_role("link", name="Arrange teams").click()
    for number, names in enumerate(teams):
        for name in names:
            page.get_by_role("checkbox", name=name).check()
        page.locator("[data-move]").nth(number).click()
    press(page, "Use these teams")
    expect(page.locator("#main-move")).to_be_visible()


def ask(projector, number, right=(), wrong=()):
    """Play one question up to its reveal, and return the state that it was about."""
    drive(projector, "Start the quiz" if number == 1 else "Next question")
    state = asked(projector, number)
    for page in (*right, *wrong):
        asked(page, number)
        type_answer(page, state.capital if page in right else "Gotham")
        saved(page)
    drive(projector, "Reveal the answer")
    expect(projector.locator(".solution")).to_be_visible()
    return state


def finish(projector):
    drive(projector, "Finish")
    expect(projector.locator(".podium, .together")).to_be_visible()
