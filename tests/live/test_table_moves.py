"""A move at a table counts once, or is refused with a reason and changes nothing."""

import pytest

from quizapp.core.i18n.refusals import MESSAGES
from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode
from tests.support import games, positions

pytestmark = pytest.mark.slow


@pytest.fixture
def mover_at(players, storage):
    def set_up(stage):
        storage.set_table(players[0], positions.at_stage(stage))
        return players[players[0].look().awaited[0]].look()

    return set_up


@pytest.fixture
def refusal(storage):
    def send(player, move):
        before = player.look().view
        with storage.unchanged():
            response = player.send(move)
        reply = response.json()
        assert (response.status_code, reply["message"]) == (409, MESSAGES[reply["code"]])
        assert reply["view"] == before
        return reply["code"]

    return send


@pytest.mark.parametrize("stage", ["spin", "drive", "product", "buy", "haggle", "step", "resell"])
def test_only_the_mover_may_move_and_only_as_offered(players, mover_at, refusal, stage):
    mover = mover_at(stage)
    control = mover.controls[0]
    for other in (player for player in players if player is not mover):
        assert other.look().controls == []
        assert refusal(other, other.move_for(control, seat=other.number)) == "not_your_turn"
    assert refusal(mover, mover.move_for(control, action="win")) == "not_offered"
    assert refusal(mover, mover.move_for(control, prompt="spin-0")) == "moved_on"
    for value in ("Narnia", "\0", "9" * 5000):
        assert refusal(mover, mover.move_for(control, value=value)) in ("not_offered", "not_lit")
    mover.press(control)
    assert refusal(mover, mover.move_for(control)) == "moved_on"


def test_t8_a_truck_stops_only_where_it_is_lit(mover_at, refusal):
    mover = mover_at("drive")
    dark = min(set(states()) - set(mover.view["scene"]["lit"]))
    assert refusal(mover, mover.move_for(mover.controls[0], value=dark)) == "not_lit"


def test_t1_the_second_to_want_a_colour_is_asked_to_pick_another(players, refusal):
    ava, ben, _ = players
    red = ben.controls[0]
    ava.press(ava.controls[0])
    assert refusal(ben, ben.move_for(red)) == "colour_taken"
    assert red not in ben.controls


def test_a_question_takes_one_offered_answer_from_its_own_seat(players, storage, refusal):
    ava, ben, _ = players
    storage.set_table(ava, positions.capital_asked_of_all())
    one, another, *_ = ava.look().answers
    assert refusal(ava, ava.move_for(one, value="Narnia")) == "not_offered"
    assert refusal(ben, ben.move_for(one, seat=1)) == "moved_on"
    ava.press(one)
    assert refusal(ava, ava.move_for(another)) == "moved_on"


@pytest.mark.parametrize(
    ("typed", "code"), [(" \0", "answer_empty"), ("x" * 61, "answer_too_long")]
)
def test_a_typed_answer_that_is_no_answer_costs_no_try(players, storage, refusal, typed, code):
    ava = players[0]
    storage.set_table(ava, positions.capital_asked_of_all(way=AnswerMode.TYPED))
    (box,) = ava.look().answers
    assert refusal(ava, ava.move_for(box, value=typed)) == code
    assert ava.answers == [box]


@pytest.mark.parametrize("stage", ["spin", "buy", "haggle", "sell", "resell"])
def test_a_reload_or_a_repeat_never_spins_again(mover_at, storage, stage):
    mover = mover_at(stage)
    move = mover.press(mover.controls[-1])
    landed = mover.view
    assert any(beat.get("chance") for beat in landed["scene"]["beats"][-4:])
    with storage.unchanged():
        assert mover.send(move).json() == {"receipt": {"seq": move["seq"]}, "view": landed}
        mover.browser.read(mover.url)
        assert games.sit(mover.browser.twin()).view == landed


def test_a_spin_that_a_crash_undid_lands_in_the_same_place_again(mover_at, storage):
    mover, landed = mover_at("spin"), set()
    for _ in range(6):
        with storage.undone_afterwards():
            mover.look().press(mover.controls[0])
            landed.add(mover.part("log"))
    assert len(landed) == 1


@pytest.mark.parametrize("seat", ["0", 0.5, [0], True, {}])
def test_a_seat_that_is_not_a_number_is_refused(players, storage, seat):
    ava = players[0]
    with storage.unchanged():
        assert ava.send(ava.move_for(ava.controls[0], seat=seat)).status_code == 400
