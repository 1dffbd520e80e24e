"""What the teacher sees of the tables, and can do to them."""

from dataclasses import replace

import pytest

from quizapp.core import clock
from tests.support import games, positions, quizzes, trucking


def stand_in(desk, room, name, allowed="yes"):
    desk.give(f"stand-ins/{room.ids()[name]}", allowed=allowed)


def status(desk):
    return desk.tables[0].of_class("hint")[0].text


def test_the_overview_names_whoever_is_waited_for(desk, players):
    assert status(desk) == "Waiting for Ava, Ben, Cal"
    games.first_thing(players[1])
    assert status(desk) == "Waiting for Ava, Cal"


def test_the_overview_waits_for_the_seller_and_not_the_buyer(desk, players, storage):
    table = positions.at_stage("haggle")
    storage.set_table(players[0], replace(table, ready_at=clock.now()))
    assert status(desk) == f"Waiting for {['Ava', 'Ben', 'Cal'][table.game.disc_here.owner]}"


def test_the_overview_flags_a_table_that_has_waited_long(desk, players):
    assert "panel--alert" not in desk.tables[0]["class"]
    with clock.shifted(600):
        assert "panel--alert" in desk.tables[0]["class"]
        assert "Cal 10:" in status(desk)


def test_the_overview_names_who_has_a_side_question_open(desk, players, storage):
    table = positions.capital_asked_of_all()
    storage.set_table(players[0], replace(table, ready_at=clock.now() + 3600))
    trucking.answer(players[table.game.player].look(), rightly=True)
    others = [name for n, name in enumerate(["Ava", "Ben", "Cal"]) if n != table.game.player]
    assert f"Yet to answer a question: {', '.join(others)}" in desk.tables[0].text


def test_everybody_sees_whose_last_question_holds_up_the_results(desk, players, storage):
    table = positions.first(lambda t: not t.game.discs_left and len(t.asked) == 1)
    storage.set_table(players[0], replace(table, ready_at=clock.now() + 3600))
    name = ["Ava", "Ben", "Cal"][table.asked[0].seat]
    assert status(desk) == f"The results are waiting for {name} to answer"
    assert all(player.look().part("line").endswith(f"Waiting for {name}") for player in players)


def test_the_overview_counts_the_discs_that_are_sold(desk, players, storage):
    storage.set_table(players[0], positions.profit_asked())
    (bar,) = desk.tables[0].all("progress")
    assert (bar["value"], bar["max"]) == ("1", "6")


def test_a_stand_in_plays_until_the_seat_is_handed_back(desk, room, players, storage, move_bots):
    ava = players[0]
    own_move = ava.move_for(ava.controls[0])
    stand_in(desk, room, "Ava Bell")
    with storage.unchanged():
        assert ava.send(own_move).json()["code"] == "bot_is_playing"
    assert "A bot is playing for Ava" in ava.look().text
    games.play_out(players[1:], move_bots, until=lambda p: "Bot Bolt drove" in p.part("log"))
    stand_in(desk, room, "Ava Bell", "no")
    games.play_out(players, move_bots, until=lambda player: player is ava and ava.controls)
    with storage.unchanged():
        move_bots()
    games.first_thing(ava)


def test_a_stand_ins_answer_is_nobodys_mark(desk, room, players, storage, move_bots):
    storage.set_table(players[0], positions.capital_asked_of_all())
    stand_in(desk, room, "Ava Bell")
    move_bots()
    assert [asked.seat for asked in storage.table(players[0]).asked] == [1, 2]
    assert games.marks_on(desk.score_sheet(room.ids()["Ava Bell"])) == []


def test_nothing_lights_up_for_a_student_whose_bot_is_driving(desk, room, players, storage):
    table = positions.at_stage("drive")
    storage.set_table(players[0], table)
    stand_in(desk, room, list(room.ids())[table.game.player])
    assert [player.look().view["scene"]["lit"] for player in players] == [[], [], []]


def test_bots_cover_for_those_who_are_away_until_they_are_back(desk, room, players):
    players[1].browser.post("/student/sign-out")
    assert "Ben away" in desk.tables[0].text
    desk.give("cover")
    assert players[0].look().bots == [1]
    assert games.sit(room.sign_in("Ben Cho")).bots == []


def test_a_removed_students_seat_is_played_by_a_bot(desk, room, players):
    ben = room.ids()["Ben Cho"]
    room.teacher.post(f"/teacher/students/{ben}/remove")
    assert players[0].look().bots == [1]
    assert desk.try_to(f"stand-ins/{ben}", allowed="no").status_code == 404
    (standings,) = desk.browser.read(f"{desk.home}/results").all("table")
    assert "Ben" not in players[0].text + standings.text
    staff = (desk, desk.projector(), desk.projector(1))
    assert not any("Ben" in screen.look().text or "(bot)" in screen.text for screen in staff)


def test_a_student_with_no_seat_gets_no_stand_in(desk, room):
    games.seat_all(desk, room, ["Ava Bell"])
    assert desk.try_to(f"stand-ins/{room.ids()['Ben Cho']}", allowed="yes").status_code == 404


def test_a_pause_stops_students_and_bots_at_every_table(desk, room, storage, move_bots):
    ava, ben = games.seat_all(desk, room, ["Ava Bell"], ["Ben Cho"])
    games.first_thing(ava)
    move = ben.move_for(ben.controls[0])
    desk.give("pause")
    with storage.unchanged():
        desk.give("pause")
        move_bots()
        assert ben.send(move).json()["code"] == "paused"
    assert all("Paused" in p.look().part("line") and not p.controls for p in (ava, ben))
    desk.give("resume")
    move_bots()
    assert ben.send(move).status_code == 200
    assert ava.look().awaited == [2]


def test_t22_the_bell_ends_the_game_and_cargo_counts_at_its_price(desk, players, storage):
    table = positions.capital_asked_of_all()
    ava = players[0]
    storage.set_table(ava, table)
    move = ava.look().move_for(ava.answers[0])
    desk.give("end")
    with storage.unchanged():
        assert ava.send(move).json()["code"] == "over"
    worth = f"$5,000 (${table.game.truck.cargo.paid // 100} is cargo)"
    assert f"{['Ava', 'Ben', 'Cal'][table.game.player]} $5,000" in ava.standings
    assert f"You finished with {worth}." in players[table.game.player].look().part("finale")
    assert worth in desk.tables[0].text
    assert status(desk) == "Ended early"
    assert "Ended early" in desk.browser.read(f"{desk.home}/results").text


def test_a_game_that_is_put_away_comes_back_at_the_same_prompt(desk, room, players, storage):
    ava = players[0]
    storage.set_table(ava, positions.capital_asked_of_all())
    before = ava.look().controls
    desk.give("shelve")
    assert ava.look().view["go"] == "/student/"
    assert "is put away" in room.teacher.read(room.url).text
    assert desk.try_to("resume").json()["code"] == "shelved"

    quiz = quizzes.start(room)
    assert desk.try_to("bring-back").json()["code"] == "session_running"
    quiz.play("end")

    desk.give("bring-back")
    assert games.sit(ava.browser).url == ava.url
    assert "Paused" in ava.look().part("line")
    desk.give("resume")
    assert ava.look().controls == before
    trucking.answer(ava, rightly=True)


@pytest.mark.parametrize("role", ["teacher", "projector"])
def test_one_table_cannot_be_commanded_behind_the_overviews_back(desk, players, storage, role):
    desk.give("shelve")
    move = {"prompt": "table", "action": "resume", "seq": 1}
    with storage.unchanged():
        response = desk.browser.call("POST", f"/live/{players[0].match_id}/{role}/moves", json=move)
    assert response.status_code == 404


def test_the_projector_follows_a_table_and_has_nothing_to_press(desk, room, move_bots):
    _, ben = games.seat_all(desk, room, ["Ava Bell"], ["Ben Cho"])
    projector = desk.projector(2)
    games.play_out([ben], move_bots, until=lambda player: player.view["scene"]["lit"])
    scene = projector.look().view["scene"]
    assert (scene["pieces"], scene["lit"]) == (
        ben.view["scene"]["pieces"],
        ben.view["scene"]["lit"],
    )
    assert projector.part("line") == "Ben is choosing where to drive."
    assert projector.part("log") == ben.part("log")
    assert projector.controls == []


def test_the_projector_moves_on_to_the_classs_next_lesson(desk, room, players):
    projectors = desk.projector(), desk.projector(1)
    desk.give("end")
    quiz = quizzes.start(room)
    assert [projector.look().view["go"] for projector in projectors] == [quiz.projector().url] * 2
