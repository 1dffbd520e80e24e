"""The teacher's switches for solo games and standings."""

import pytest

from tests.support import quizzes
from tests.support.client import went_on


def switches(room):
    found = room.view().all("button", having="aria-checked")
    return {b["id"]: b["aria-checked"] for b in found if b["id"].startswith("switch-")}


def turn(room, name, allowed):
    went_on(room.teacher.post(f"{room.url}/games/{name}", allowed=allowed))


def test_both_start_on_and_each_turns_off_alone(room):
    assert switches(room) == {"switch-solo_games": "true", "switch-standings": "true"}
    turn(room, "standings", "no")
    assert switches(room) == {"switch-solo_games": "true", "switch-standings": "false"}
    turn(room, "standings", "yes")
    turn(room, "solo_games", "no")
    assert switches(room) == {"switch-solo_games": "false", "switch-standings": "true"}


@pytest.mark.slow
def test_a_podium_that_is_on_the_projector_follows_the_switch(room):
    desk = quizzes.start(room, count=1)
    seat = room.sign_in("Ava Bell").sit()
    quizzes.ask(desk, {seat: True})
    desk.play("end")
    projector, etag = desk.projector(), seat.look().view["digest"]
    assert projector.page.of_class("podium")
    turn(room, "standings", "no")
    assert not projector.look().page.of_class("podium")
    assert seat.look().view["digest"] != etag
    turn(room, "standings", "yes")
    assert projector.look().page.of_class("podium")
