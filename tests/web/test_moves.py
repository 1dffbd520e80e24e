import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizapp.core.i18n.refusals import MESSAGES
from tests.support import quizzes


@pytest.fixture
def desk(room):
    desk = quizzes.start(room)
    desk.play("next")
    return desk


@pytest.fixture
def seat(room, desk):
    return room.sign_in("Ava Bell").sit()


def refusal(response):
    body = response.json()
    assert response.is_client_error
    assert body["message"] == MESSAGES[body["code"]]
    return body["code"]


def test_a_move_that_is_sent_twice_gets_the_same_receipt_and_is_stored_once(storage, seat):
    move = seat.play("answer", "Narnia")
    with storage.unchanged():
        assert seat.send(move).json()["receipt"] == {"seq": move["seq"]}


def test_a_late_retry_does_not_undo_a_changed_answer(room, desk, seat):
    first = seat.play("answer", "Narnia")
    seat.play("answer", quizzes.capital(seat))
    assert refusal(seat.send(first)) == "out_of_step"
    desk.play("reveal")
    assert quizzes.scores(room)["Ava Bell"] == "1 of 1"


@pytest.mark.parametrize(
    ("steps", "code"),
    [("reveal", "stale"), ("reveal next", "stale"), ("pause", "paused"), ("end", "over")],
)
def test_an_answer_that_comes_too_late_is_refused_with_a_fresh_view(
    storage, desk, seat, steps, code
):
    move = seat.move("answer", quizzes.capital(seat))
    for step in steps.split():
        desk.play(step)
    with storage.unchanged():
        response = seat.send(move)
    assert refusal(response) == code
    assert response.json()["view"]["version"] == desk.view["version"]


def test_the_teacher_and_the_projector_cannot_both_take_the_same_step(storage, desk):
    projector = desk.projector()
    skip = projector.move("skip")
    desk.play("reveal")
    with storage.unchanged():
        assert refusal(projector.send(skip)) == "out_of_step"
        assert refusal(projector.send({**skip, "seq": skip["seq"] + 1})) == "stale"


def test_a_student_cannot_make_the_teachers_move_or_the_clocks(storage, desk, seat):
    forged = [
        {**desk.look().move("reveal"), "seq": 1, "by": "teacher"},
        {**seat.move("answer"), "action": "reveal"},
        {"prompt": "clock", "action": "time_out", "seq": 1, "by": "clock"},
    ]
    with storage.unchanged():
        assert [refusal(seat.send(move)) for move in forged] == ["stale", "not_offered", "stale"]


def test_the_browser_has_no_say_in_who_answered_or_whether_it_was_right(room, desk, seat):
    ben = room.sign_in("Ben Cho").sit()
    forged = {**seat.move("answer", "Narnia"), "right": True, "by": 1}
    assert seat.send({**forged, "seat": 1}).status_code == 403
    seat.send(forged)
    desk.play("reveal")
    assert quizzes.scores(room)["Ava Bell"] == "0 of 1"
    assert "Narnia" in seat.look().text
    assert "Narnia" not in ben.look().text


@pytest.mark.parametrize("way", ["choice", "map"])
def test_an_answer_that_was_not_offered_is_refused(storage, room, way):
    room.start("state-quiz", way=way, facts="position").play("next")
    seat = room.sign_in("Ava Bell").sit()
    with storage.unchanged():
        for value in ("", "Narnia", "ZZ", "\0"):
            assert refusal(seat.send(seat.move("answer", value))) == "not_offered"


def test_an_empty_or_huge_answer_is_refused_and_the_saved_one_stays(storage, seat):
    seat.play("answer", "Narnia")
    with storage.unchanged():
        for value in ("", "  ", "\0", "\u200b", "?!"):
            assert refusal(seat.send(seat.move("answer", value))) == "answer_empty"
        assert refusal(seat.send(seat.move("answer", "x" * 100_000))) == "answer_too_long"
    assert "Narnia" in seat.text


def test_a_sequence_number_out_of_range_is_refused(storage, seat):
    with storage.unchanged():
        for seq in (0, -1, 2**31, 2**63, 10**40):
            response = seat.send({**seat.move("answer", "Narnia"), "seq": seq})
            assert refusal(response) in ("out_of_step", "bad_request")


def test_a_malformed_move_is_refused(storage, desk, seat):
    good = seat.move("answer", "Narnia")
    wrong = [("seq", "1"), ("seq", 1.5), ("seq", True), ("value", None), ("prompt", [])]
    bodies = [
        *(b"", b"{", b"null", b"[]", b"{}", b"\xff\xfe", b'{"x":' + b"[" * 100_000),
        *(json.dumps({**good, name: value}) for name, value in wrong),
        json.dumps({**good, "value": "\ud800"}),
        json.dumps(good).encode().replace(b"Narnia", b"\xff"),
    ]
    with storage.unchanged():
        for live in (seat, desk):
            for body in bodies:
                response = live.browser.call("POST", f"{live.url}/moves", content=body)
                assert refusal(response) == "bad_request"


@settings(
    max_examples=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(typed=st.text(max_size=70))
def test_any_typed_answer_is_marked_or_refused_in_words(storage, room, desk, seat, typed):
    with storage.undone_afterwards():
        response = seat.send(seat.look().move("answer", typed))
        if response.status_code == 200:
            desk.play("reveal")
            assert quizzes.scores(room)["Ava Bell"].endswith(" of 1")
        else:
            assert refusal(response) in ("answer_empty", "answer_too_long")


def test_a_poll_gets_nothing_until_the_screen_changes(desk, seat):
    def poll():
        return seat.browser.get(f"{seat.url}/view", params={"have": seat.view["digest"]})

    assert poll().status_code == 204
    desk.play("reveal")
    assert poll().json()["version"] == desk.view["version"]


def test_screens_of_a_finished_quiz_follow_the_class_to_the_next(room, desk, seat):
    projector = desk.projector()
    desk.play("end")
    assert seat.look().view["go"] is None
    newer = quizzes.start(room)
    assert seat.look().view["go"] == "/student/"
    assert projector.look().view["go"] == newer.projector().url


def test_a_second_lesson_is_not_opened_while_one_is_running(storage, room, desk):
    with storage.unchanged():
        response = room.teacher.post(f"{room.url}/lessons/state-quiz")
    assert response.headers["Location"] == desk.url
