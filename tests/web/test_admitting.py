"""Admitting a child who asks to join: one child is one record, and every request is kept."""

import pytest

from quizapp.core.i18n.refusals import MESSAGES
from tests.support import quizzes
from tests.support.client import went_on
from tests.support.markup import page_of

LENA = "Lena Park"


@pytest.fixture
def room(teacher):
    made = teacher.make_class("Ava Bell", "Ben Cho")
    teacher.post(f"{made.url}/requests", allowed="yes")
    return made


def ask(room, name, device=None):
    device = device or room.teacher.site.browser()
    went_on(device.post(f"/join/{room.code}", name=name))
    return device


def admit_forms(page):
    return [form for form in page.all("form") if form["action"].endswith("/admit")]


def offered(room):
    return [form.text for form in admit_forms(room.view())]


def press(room, label, **changed):
    """Send the first admitting form with this button, as page script does."""
    form = next(form for form in admit_forms(room.view()) if form.text == label)
    fields = {box["name"]: box["value"] for box in form.all("input")} | changed
    return room.teacher.call("POST", form["action"], data=fields)


def signed_in_as(device):
    response = device.get("/student/")
    return page_of(response).all("h1")[0].text if response.status_code == 200 else None


def test_asking_from_two_devices_makes_one_student(room):
    first, second = ask(room, LENA), ask(room, "lena  park")
    stale = admit_forms(room.view())[1]["action"]
    press(room, "Admit")
    refused = room.teacher.call("POST", stale, data={"name": "lena park"})
    assert (refused.json()["code"], signed_in_as(second)) == ("name_in_class", None)
    press(room, "It is Lena Park, already in the class")
    assert list(room.ids()) == ["Ava Bell", "Ben Cho", LENA]
    assert (signed_in_as(first), signed_in_as(second)) == (None, "You are in, Lena!")


def test_a_name_that_the_teacher_corrects_to_a_students_offers_that_student(room):
    child = ask(room, "Sparkle Pony")
    assert press(room, "Admit", name="ava bell").status_code == 409
    assert offered(room) == ["It is Ava Bell, already in the class", "Admit as a new student"]
    assert (list(room.ids()), signed_in_as(child)) == (["Ava Bell", "Ben Cho"], None)


def test_a_removed_student_comes_back_with_their_marks(room):
    desk, ava_id = quizzes.start(room), room.ids()["Ava Bell"]
    quizzes.ask(desk, {room.sign_in("Ava Bell").sit(): True})
    desk.play("end")
    room.teacher.post(f"/teacher/students/{ava_id}/remove")
    child = ask(room, "Ava Bell")
    assert press(room, "Admit as a new student", new="").status_code == 409
    press(room, "It is Ava Bell: put back in the class")
    assert (len(room.ids()), room.ids()["Ava Bell"]) == (2, ava_id)
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"
    assert signed_in_as(child) == "You are in, Ava!"


def test_a_near_name_is_suggested_and_never_assumed(room):
    child = ask(room, "Benjamin Cho")
    assert offered(room) == ["It is Ben Cho, already in the class", "Admit as a new student"]
    assert "pictures and results" in admit_forms(room.view())[0]["data-confirm"]
    press(room, "Admit as a new student")
    assert signed_in_as(child) == "You are in, Benjamin!"


def test_a_second_child_with_the_same_name_gets_a_record_of_her_own(site, room):
    child, url = site.browser(), f"/join/{room.code}"
    refused = page_of(child.post(url, name="Ava Bell"))
    assert MESSAGES["name_on_list"] in refused.text
    (insist,) = refused.all("button", having="name")
    assert child.post(url, name="Ben Cho", namesake=insist["value"]).status_code == 422
    went_on(child.post(url, name="Ava Bell", namesake=insist["value"]))
    press(room, "Admit as a new student")
    assert list(room.ids()) == ["Ava Bell", "Ava Bell (2)", "Ben Cho"]
    assert room.secret("Ava Bell (2)") in child.read("/student/").text.lower()


def test_a_request_cannot_be_admitted_as_a_student_of_another_class(teacher, room):
    child, other = ask(room, "Benjamin Cho"), teacher.make_class("Zed Young").ids()["Zed Young"]
    for student_id in (other, "x", 10**30):
        response = press(room, "It is Ben Cho, already in the class", student_id=student_id)
        assert response.is_client_error
    assert signed_in_as(child) is None


def test_the_teachers_live_page_offers_the_same_choice(room):
    desk = quizzes.start(room)
    ask(room, "Benjamin Cho")
    assert [form.text for form in admit_forms(desk.look().page)] == offered(room)


@pytest.mark.parametrize("admitted_between", [False, True])
def test_children_who_ask_on_one_device_each_get_in_on_it(site, room, admitted_between):
    device = ask(room, LENA)
    if admitted_between:
        press(room, "Admit")
    ask(room, "Max Roy", device)
    while offered(room):
        press(room, "Admit")
    assert device.get(f"/join/{room.code}/waiting/view").json()["go"] == "/student/"
    assert signed_in_as(device) == "You are in, Max!"
    device.post("/student/sign-out")

    assert site.browser().post(room.door(LENA)).status_code == 422
    assert "Are you Lena?" in device.read(room.door(LENA)).text
    went_on(device.post(room.door(LENA)))
    assert room.secret(LENA) in device.read("/student/").text.lower()
    device.post("/student/sign-out")
    assert [device.post(room.door(name)).status_code for name in (LENA, "Max Roy")] == [422, 422]


def test_an_admission_outlasts_a_classmates_sign_in_but_not_the_childs_own_pictures(room):
    device = ask(room, LENA)
    went_on(device.post(room.door("Ben Cho"), secret=room.secret("Ben Cho")))
    press(room, "Admit")
    assert "Are you Lena?" in device.read(room.door(LENA)).text
    room.sign_in(LENA)
    assert device.post(room.door(LENA)).status_code == 422
