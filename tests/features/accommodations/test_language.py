"""A student's stored language is changed by that student or their teacher, and by nobody else."""

import pytest

from tests.support import games, quizzes
from tests.support.client import went_on

AVA = "Ava Bell"


def language_of(browser, url="/student/"):
    return browser.read(url).all("html")[0]["lang"]


def stored(room):
    page = room.teacher.read(f"/teacher/students/{room.ids()[AVA]}")
    return "es" if "Language: Spanish" in page.text else "en"


def give(room, language):
    room.teacher.submit(f"/teacher/students/{room.ids()[AVA]}/accommodations", language=language)


def press_language(browser, url):
    (form,) = browser.read(url).of_class("language")
    browser.post(form["action"], **{box["name"]: box["value"] for box in form.all("input")})


@pytest.mark.parametrize(("own", "other"), [("en", "es"), ("es", "en")])
def test_a_name_only_visitor_switches_their_own_pages_alone(room, own, other):
    give(room, own)
    quizzes.start(room, name_only=True)
    visitor = room.sign_in(AVA, by_name_alone=True)
    press_language(visitor, "/student/")
    assert (language_of(visitor), stored(room)) == (other, own)
    assert ("pregunta" in visitor.sit().text) == (other == "es")
    assert language_of(room.sign_in(AVA)) == own


@pytest.mark.parametrize(("own", "left_on_device"), [("en", "es"), ("es", "en")])
def test_a_pick_on_the_sign_in_page_is_not_stored_and_takes_no_spanish_away(
    site, room, own, left_on_device
):
    give(room, own)
    device = site.browser()
    device.post("/language", language=left_on_device)
    went_on(device.post(room.door(AVA), secret=room.secret(AVA)))
    assert (language_of(device), stored(room)) == ("es", own)


def test_a_guest_does_not_change_the_hosts_language(room):
    ava = room.sign_in(AVA)
    press_language(ava, f"/student/guests/{room.ids()['Ben Cho']}")
    assert (language_of(ava), stored(room)) == ("es", "en")
    games.share(ava, room, "Ben Cho")
    ava.post("/student/language", language="es")
    assert stored(room) == "en"


def test_the_childs_own_choice_and_the_teachers_are_stored_and_replace_a_pick(site, room):
    device = site.browser()
    device.post("/language", language="es")
    went_on(device.post(room.door(AVA), secret=room.secret(AVA)))
    press_language(device, "/student/")
    assert language_of(device) == "en"
    press_language(device, "/student/")
    assert stored(room) == "es"
    press_language(device, "/student/guests/")
    give(room, "en")
    give(room, "es")
    assert language_of(device) == "es"


@pytest.mark.parametrize(("shown", "score"), [("es", "1 of 1"), ("en", "0 of 1")])
def test_spelling_is_judged_in_the_language_on_the_screen(room, shown, score):
    room.teacher.post("/teacher/sets", name="Empire", states=["NY"])
    boxes = room.teacher.read(f"{room.url}/lessons/state-quiz").all("input")
    (states,) = (box["value"] for box in boxes if box.get("value").startswith("set-"))
    settings = {"facts": "nickname", "way": "typed", "count": 1, "spelling_counts": "y"}
    desk = room.start("state-quiz", states=states, name_only=True, **settings)
    visitor = room.sign_in(AVA, by_name_alone=True)
    seat = visitor.sit()
    visitor.post("/student/language", language=shown)
    seat.look()
    desk.play("next")
    seat.play("answer", "Nueva York")
    desk.play("end")
    assert quizzes.scores(room)[AVA] == score
