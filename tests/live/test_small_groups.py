"""A live lesson for some of the class, while the rest carry on."""

import pytest

from tests.support import games, quizzes
from tests.support.assignments import Assignment
from tests.support.client import Live, went_on
from tests.support.markup import page_of
from tests.support.small_groups import change_audience, only

pytestmark = pytest.mark.usefixtures("steady")
AVA, BEN, CAL = "Ava Bell", "Ben Cho", "Cal Diaz"


def listed(desk):
    return [item.all("strong")[0].text for item in desk.look().page.of_class("student")]


def is_called(student):
    return student.call("GET", "/student/view?home=1").json()["go"] is not None


def add_guest(room, host, name, by_name_alone=False):
    secret = "" if by_name_alone else room.secret(name)
    return host.post(f"/student/guests/{room.ids()[name]}", secret=secret)


@pytest.mark.slow
def test_the_rest_of_the_class_sees_no_sign_of_it(room):
    work, cal = Assignment(room), room.sign_in(CAL)
    before = cal.read("/student/").text
    desk = quizzes.start(room, count=2, **only(room, AVA, BEN))
    ava = room.sign_in(AVA).sit()
    desk.play("next")
    assert listed(desk) == ["Ava", "Ben"]
    assert cal.read("/student/").text == before
    assert not is_called(cal)
    assert cal.call("GET", "/student/view").json()["go"] is None
    assert cal.get("/student/atlas").status_code == 200
    assert ava.browser.get("/student/atlas").status_code == 409
    assert went_on(cal.get(ava.url)) == "/student/"
    assert cal.call("GET", f"{ava.url}/view").status_code == 403
    work.do(cal, True, True)
    assert work.roll()[CAL] == "2 of 2"
    game = games.Player(cal, cal.submit("/student/games/new/trucking"))
    assert game.view["go"] is None
    assert "Cal" in game.names[0]
    practice = next(f for f in cal.read("/student/").all("form") if "practice" in f["action"])
    assert Live(cal, went_on(cal.post(practice["action"]))).view["go"] is None


def test_the_last_lessons_screen_calls_on_only_those_who_are_in_the_next(room, storage):
    first = quizzes.start(room, count=1)
    ava, cal = (room.sign_in(name).sit() for name in (AVA, CAL))
    first.play("end")
    quizzes.start(room, **only(room, AVA))
    assert (ava.look().view["go"], cal.look().view["go"]) == ("/student/", None)
    change_audience(room, storage.latest_session_id(), audience="class")
    polled = cal.browser.call("GET", f"{cal.url}/view", params={"have": cal.view["digest"]})
    assert polled.json()["go"] == "/student/"


def test_a_lobby_becomes_a_small_group_and_takes_in_a_latecomer(room, storage):
    desk, session_id = quizzes.start(room, count=2), storage.latest_session_id()
    ava, cal = (room.sign_in(name).sit() for name in (AVA, CAL))
    appoint = f"/teacher/sessions/{session_id}/quizmaster"
    room.teacher.post(appoint, student=room.ids()[CAL])
    assert listed(desk) == ["Ava", "Ben", "Cal"]
    went_on(change_audience(room, session_id, **only(room, AVA)))
    assert listed(desk) == ["Ava"]
    assert "Quizmaster: you" in desk.text
    assert cal.browser.call("GET", f"{cal.url}/view").json()["go"] == "/student/"
    assert not is_called(cal.browser)
    refused = room.teacher.call("POST", appoint, data={"student": room.ids()[CAL]})
    assert refused.json()["code"] == "quizmaster_not_in_class"

    desk.play("next")
    ava.play("answer", quizzes.capital(ava))
    assert "1 of 1" in desk.look().text
    desk.play("reveal")
    went_on(change_audience(room, session_id, **only(room, AVA, CAL)))
    assert listed(desk) == ["Ava", "Cal"]
    quizzes.ask(desk, {ava: True, cal.browser.sit(): True})
    refused = change_audience(room, session_id, **only(room, CAL))
    assert "must stay checked: Ava Bell" in page_of(refused).text
    desk.play("end")
    scores = quizzes.scores(room)
    assert (scores[AVA], scores[CAL]) == ("2 of 2", "1 of 1")


def test_the_lobby_takes_the_last_group_with_one_press(room):
    quizzes.start(room, **only(room, BEN, CAL)).play("end")
    desk = quizzes.start(room)
    (form,) = (f for f in desk.page.all("form") if f.text == "Only the last group (2)")
    fields = {box["name"]: box["value"] for box in form.all("input")}
    assert room.teacher.call("POST", form["action"], data=fields).status_code == 204
    assert listed(desk) == ["Ben", "Cal"]


def test_a_quiz_asked_aloud_lists_and_grades_the_group_alone(room, storage):
    desk = quizzes.start(room, aloud="y", count=1, **only(room, AVA, CAL))
    change_audience(room, storage.latest_session_id(), **only(room, AVA, BEN))
    for action in ("next", "reveal"):
        desk.play(action)
    buttons = desk.page.all("button", having="data-on")
    names = [button for button in buttons if button["data-action"] != "absent"]
    assert [button.text for button in names] == ["Ava", "Ben"]
    desk.play(names[0]["data-action"], names[0]["data-value"])
    desk.play("end")
    graded = {name: score for name, score in quizzes.scores(room).items() if " of " in score}
    assert graded == {AVA: "1 of 1", BEN: "0 of 1"}


def test_a_name_alone_lets_in_only_the_group(room, storage):
    first = quizzes.start(room, name_only="on")
    ava, cal = (room.sign_in(name, by_name_alone=True) for name in (AVA, CAL))
    first.play("end")
    quizzes.start(room, name_only="on", **only(room, AVA))
    assert ava.sit().view["go"] is None
    assert "Hi, Cal!" in cal.read("/student/").text
    refused = room.teacher.site.browser().post(room.door(BEN), secret="")
    assert "You need your three pictures today." in page_of(refused).text
    change_audience(room, storage.latest_session_id(), **only(room, AVA, CAL))
    assert cal.sit().view["go"] is None


def test_tables_are_dealt_from_the_group_whoever_shares_a_device(room):
    ava = room.sign_in(AVA)
    went_on(add_guest(room, ava, CAL))
    desk = games.start(room, "trucking", players=4, **only(room, AVA, BEN))
    assert "Cal" not in ava.read("/student/").text + ava.read("/student/guests/").text
    assert listed(desk) == ["Ava", "Ben"]
    assert CAL not in room.teacher.read(f"{desk.home}/arrange").text
    went_on(add_guest(room, ava, BEN))
    desk.give("deal")
    table = desk.tables[0].text
    assert ("Ava" in table, "Ben" in table, "Cal" in table) == (True, True, False)


def test_a_host_who_is_not_in_it_brings_nobody_to_a_table_and_takes_no_name(room):
    desk = games.start(room, "trucking", name_only="on", **only(room, AVA, BEN))
    cal = room.sign_in(CAL)
    offered = cal.read("/student/guests/").of_class("name-buttons")[0].all("a")
    assert [link.text for link in offered] == ["Ava", "Ben"]
    assert "three pictures" in page_of(add_guest(room, cal, AVA, by_name_alone=True)).text
    went_on(add_guest(room, cal, BEN))
    room.sign_in(AVA).read("/student/")
    assert not is_called(cal)
    desk.give("deal")
    assert "Ben" not in desk.tables[0].text
    assert listed(desk) == ["Ben"]


def test_a_game_that_is_put_away_comes_back_for_its_group(room):
    desk = games.start(room, "trucking", **only(room, AVA))
    ava, cal = room.sign_in(AVA), room.sign_in(CAL)
    ava.read("/student/")
    desk.give("deal")
    desk.give("shelve")
    assert not is_called(ava)
    desk.give("bring-back")
    assert (is_called(ava), is_called(cal)) == (True, False)
