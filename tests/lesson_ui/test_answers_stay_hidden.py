"""What the projector, a student's screen and the atlas must not give away."""

import json
import re

import pytest

from quizapp.core.i18n.refusals import MESSAGES
from quizapp.geography import states
from tests.support import quizzes
from tests.support.markup import parse

ATLAS = ("/student/atlas", "/student/atlas/TX", "/student/atlas/places.json")


def everything_in(live):
    view = live.look().view
    return view["html"] + json.dumps(view["scene"])


@pytest.mark.slow
def test_no_capital_reaches_the_projector_or_a_seat_before_its_reveal(room):
    desk = quizzes.start(room, count=len(states()))
    screens = desk.projector(), room.sign_in("Ava Bell").sit()
    for _ in states():
        desk.play("next")
        capital = quizzes.capital(desk)
        assert [live.url for live in screens if capital in everything_in(live)] == []
        desk.play("reveal")
        assert all(capital in live.look().text for live in screens)


@pytest.mark.parametrize("fact", ["outline", "position"])
def test_a_state_that_is_shown_by_its_shape_or_place_is_not_named(room, fact):
    desk = room.start("state-quiz", facts=fact, way="typed")
    screens = desk.projector(), room.sign_in("Ava Bell").sit()
    desk.play("next")
    early = [everything_in(live) for live in screens]
    scenes = [live.view["scene"] for live in screens]
    desk.play("reveal")
    state = states()[screens[0].look().view["scene"]["right"]]
    assert [text for text in early if re.search(rf"\b({state.name}|{state.postal})\b", text)] == []
    assert not any(scene and scene["labels"] for scene in scenes)


def test_the_right_choice_looks_like_the_others_until_the_reveal(room):
    desk = quizzes.start(room, way="choice")
    desk.play("next")
    for live in (desk.projector(), room.sign_in("Ava Bell").sit()):
        choices = live.page.of_class("button--choice")
        looks = {(c["class"], c.get("aria-pressed"), tuple(c.attributes)) for c in choices}
        assert (len(choices), len(looks)) == (4, 1)


def test_a_seat_is_not_told_whether_a_saved_answer_is_right(room):
    quizzes.start(room).play("next")
    seat, shown = room.sign_in("Ava Bell").sit(), []
    for answer in (quizzes.capital(seat), "Narnia"):
        seat.play("answer", answer)
        shown.append(everything_in(seat).replace(answer, ""))
    assert shown[0] == shown[1]


def test_the_projector_looks_the_same_whoever_was_wrong_and_whatever_they_typed(storage, room):
    desk = quizzes.start(room, podium=False)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    projector = desk.projector()
    desk.play("next")

    def shown_when(right, wrong, typed):
        with storage.undone_afterwards():
            right.play("answer", quizzes.capital(right))
            wrong.play("answer", typed)
            shown = [everything_in(projector)]
            for step in ("reveal", "next", "end"):
                projector.play(step)
                shown.append(everything_in(projector))
                assert typed in desk.look().text
            return shown

    assert shown_when(ava, ben, "Narnia") == shown_when(ben, ava, "Mordor")


def test_the_projector_shows_neither_a_forgiven_nor_an_accepted_spelling(room):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    desk.play("next")
    shouted = quizzes.capital(ava).upper()
    ava.play("answer", shouted)
    ben.play("answer", "Narnia")
    desk.play("reveal")
    desk.play("accept", "Narnia")
    assert quizzes.scores(room)["Ben Cho"] == "1 of 1"
    assert not re.search(f"{shouted}|(?i:narnia)", everything_in(desk.projector()))


def test_the_projector_does_not_show_the_name_typed_in_a_request_to_join(site, room):
    desk = quizzes.start(room)
    room.teacher.post(f"{room.url}/requests", allowed="yes")
    site.browser().post(f"/join/{room.code}", name="Captain Underpants")
    assert "Underpants" in everything_in(desk)
    assert "Underpants" not in everything_in(desk.projector())


def test_the_podium_names_only_those_who_scored_and_can_be_turned_off(room):
    desk = quizzes.start(room)
    ava, ben = (room.sign_in(name).sit() for name in ("Ava Bell", "Ben Cho"))
    quizzes.ask(desk, {ava: True, ben: "Narnia"})
    desk.play("end")
    projector = desk.projector()
    assert re.findall("Ava|Ben|Cal", projector.text) == ["Ava"]
    projector.play("podium", "off")
    assert "Ava" not in everything_in(projector)


def test_the_atlas_is_closed_exactly_while_a_question_is_open(room):
    desk = quizzes.start(room)
    seated, not_seated = room.sign_in("Ava Bell"), room.sign_in("Ben Cho")
    seated.sit()
    steps = {"next": 409, "pause": 409, "resume": 409, "reveal": 200}
    for step, status in [*steps.items(), ("next", 409), ("end", 200)]:
        desk.play(step)
        statuses = {who.get(url).status_code for who in (seated, not_seated) for url in ATLAS}
        assert statuses == {status}, step


def test_an_open_question_closes_old_results_and_calls_the_student_back(room):
    desk, ava = quizzes.start(room), room.sign_in("Ava Bell")
    quizzes.ask(desk, {ava.sit(): True})
    assert ava.get("/student/view").json()["go"] is None
    desk.play("next")
    response = ava.call("GET", f"/student/results/{room.session_ids()[0]}")
    assert response.json()["message"] == MESSAGES["facts_hidden"]
    assert ava.get("/student/view").json()["go"] == "/student/"


def test_the_atlas_stays_open_to_another_class_and_to_the_teacher(teacher, room):
    dee = teacher.make_class("Dee Ford").sign_in("Dee Ford")
    quizzes.start(room).play("next")
    for state in states().values():
        assert state.capital in dee.read(f"/student/atlas/{state.postal}").text
    assert "Austin" in parse(teacher.get("/teacher/atlas/TX").json()["html"]).text


def test_the_map_which_anybody_can_fetch_holds_no_capital(site):
    script = site.browser().get("/assets/0/boards/us.js").text
    assert "Texas" in script
    assert [state.capital for state in states().values() if state.capital in script] == []
