"""Several students on one device."""

import pytest

from tests.support import games, positions, trucking
from tests.support.markup import page_of


@pytest.fixture
def shared(desk, room):
    """Ava's device, on which Ben is a guest. Cal has the table's third seat."""
    ava, _ = games.in_lobby(room, ["Ava Bell", "Cal Diaz"])
    games.share(ava, room, "Ben Cho")
    desk.arrange(room, [list(room.ids())])
    return games.sit(ava)


def guest_door(room, name):
    return f"/student/guests/{room.ids()[name]}"


def test_a_device_moves_for_each_of_its_students_in_turn(shared):
    assert [name.endswith("you") for name in shared.names] == [True, True, False]
    for name in ("Ava", "Ben"):
        assert shared.part("line") == f"{name}, pick your truck!"
        games.first_thing(shared)
    assert (shared.awaited, shared.controls) == ([2], [])


@pytest.mark.parametrize("seat", [2, 3, -1, 2**62, 10**30])
def test_a_device_cannot_move_for_a_seat_that_is_not_on_it(shared, storage, seat):
    with storage.unchanged():
        assert shared.send(shared.move_for(shared.controls[0], seat=seat)).status_code == 403


def test_a_device_cannot_move_for_a_bot(desk, room, storage):
    (ava,) = games.seat_all(desk, room, ["Ava Bell"])
    with storage.unchanged():
        assert ava.send(ava.move_for(ava.controls[0], seat=1)).status_code == 403


@pytest.mark.parametrize("how", ["is signed out", "signs in elsewhere"])
def test_a_guest_who_has_gone_takes_their_seat_along(shared, room, storage, how):
    if how == "is signed out":
        shared.browser.post(f"{guest_door(room, 'Ben Cho')}/leave")
    else:
        assert games.sit(room.sign_in("Ben Cho")).number == 1
    with storage.unchanged():
        assert shared.send(shared.move_for(shared.controls[0], seat=1)).status_code == 403


@pytest.mark.parametrize(("who", "left"), [("guest", 1), ("host", 0)])
def test_a_guest_is_not_counted_as_here_after_signing_out(desk, room, who, left):
    (ava,) = games.in_lobby(room, ["Ava Bell"])
    games.share(ava, room, "Ben Cho")
    assert "With you: Ben" in ava.read("/student/").text
    assert "2 of 3 here" in desk.look().text
    ava.post(f"{guest_door(room, 'Ben Cho')}/leave" if who == "guest" else "/student/sign-out")
    assert f"{left} of 3 here" in desk.look().text


def test_a_student_cannot_sign_out_a_classmate_who_is_not_their_guest(desk, room, storage):
    ava, _ = games.in_lobby(room, ["Ava Bell", "Ben Cho"])
    with storage.unchanged():
        ava.post(f"{guest_door(room, 'Ben Cho')}/leave")
    assert "2 of 3 here" in desk.look().text


def test_a_guest_needs_their_own_pictures(desk, room):
    (ava,) = games.in_lobby(room, ["Ava Bell"])
    pictures = room.secret("Ben Cho").split()
    wrong = " ".join(["dog" if pictures[0] == "cat" else "cat", *pictures[1:]])
    for secret in ("", wrong):
        assert ava.post(guest_door(room, "Ben Cho"), secret=secret).status_code == 422
    assert "With you" not in ava.read("/student/").text


def test_a_late_guest_takes_a_bots_seat_beside_the_host(desk, room):
    (ava,) = games.seat_all(desk, room, ["Ava Bell"])
    games.share(ava.browser, room, "Cal Diaz")
    assert (ava.look().names[1].endswith("Cal you"), ava.bots) == (True, [2])


def test_a_student_at_another_table_cannot_be_a_guest(desk, room):
    ava, ben = games.seat_all(desk, room, ["Ava Bell"], ["Ben Cho"])
    response = ava.browser.post(guest_door(room, "Ben Cho"), secret=room.secret("Ben Cho"))
    assert "another table" in page_of(response).text
    games.first_thing(ben.look())


def test_the_carrier_answers_last_and_each_answer_is_its_own_students_mark(
    desk, shared, room, storage
):
    table = positions.first(lambda table: len(table.asked) == 3 and table.game.player == 0)
    storage.set_table(shared, table)
    assert shared.look().question.startswith("Ben:")
    trucking.answer(shared, rightly=False)
    assert shared.question.startswith("Ava:")
    assert shared.page.of_class("outcome") == []
    trucking.answer(shared, rightly=True)
    marks = [games.marks_on(desk.score_sheet(student)) for student in room.ids().values()]
    assert [[right for _, right in found] for found in marks] == [[True], [False], []]


def test_the_line_speaks_to_a_guest_whose_answer_is_waited_for(shared, storage):
    table = positions.first(lambda table: len(table.asked) == 3 and table.game.player == 1)
    storage.set_table(shared, table)
    trucking.answer(shared.look(), rightly=True)
    assert shared.part("line").startswith("Ben, name the capital")
