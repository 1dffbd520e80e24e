"""A game's results, on screen and on paper, say what happened at the table."""

import re
from random import Random

import pytest

from quizapp.core.pdf import responses
from quizapp.geography import states
from quizapp.lesson_ui.registry import GAMES
from tests.support import games, positions, quizzes, trucking
from tests.support.pdfs import pages_of
from tests.support.slow import sampled

MINUS = "\N{MINUS SIGN}"


def dollars(cents):
    return f"{MINUS * (cents < 0)}${abs(cents) // 100:,}"


def cents(words):
    return int(re.sub(r"[$,]", "", words).replace(MINUS, "-")) * 100


def pdf(desk, name="results.pdf"):
    return pages_of(desk.browser.get(f"{desk.home}/{name}").content)


def swiped_and_own_sold(table):
    trucks = table.game.trucks
    swiped = any(haul.swiped for truck in trucks for haul in truck.hauls)
    return swiped and any(truck.fees for truck in trucks)


@pytest.mark.parametrize("way", ["choice", "typed"])
@pytest.mark.slow
def test_a_whole_games_marks_reach_the_teacher_and_the_pdf(room, move_bots, way):
    desk, pupils = games.start(room, "trucking", players=2, way=way), trucking.Pupils()
    names = ["Ava Bell", "Ben Cho"]
    last = games.play_out(games.seat_all(desk, room, names), move_bots, pupils)
    assert "Finished" in desk.tables[0].text
    standings, *pages = pdf(desk)
    for seat, (name, page) in enumerate(zip(names, pages, strict=True)):
        answered = pupils.answered[seat]
        score = f"{sum(right for _, right in answered)} of {len(answered)}"
        profile = room.teacher.read(f"/teacher/students/{room.ids()[name]}")
        (row,) = (row for row in profile.all("li") if "Trucking Game" in row.text)
        assert row.text.endswith(score)
        marks = games.marks_on(room.teacher.read(row.all("a")[0]["href"]))
        assert sorted(marks) == sorted(answered)
        money = next(s.split()[1] for s in last.standings if s.split()[0] in name)
        assert f"{name} {money} {score}" in standings
        assert len(answered) >= 4
        assert all(question in page for question, _ in answered)


@pytest.mark.parametrize("finished", [True, False])
@pytest.mark.slow
def test_the_pdfs_standings_and_ledgers_match_the_game(desk, room, players, storage, finished):
    table = positions.first(
        lambda t: (
            swiped_and_own_sold(t)
            and (not t.game.discs_left if finished else any(x.cargo for x in t.game.trucks))
        )
    )
    storage.set_table(players[0], table)
    desk.give("end")
    standings, *pages = pdf(desk)
    assert ("Finished" if finished else "Ended early") in standings
    trucks = table.game.trucks
    for (name, student), truck, page in zip(room.ids().items(), trucks, pages, strict=True):
        place = 1 + sum(other.worth > truck.worth for other in trucks)
        cargo = truck.worth - truck.money
        worth = dollars(truck.worth) + f" ({dollars(cargo)} is cargo)" * bool(cargo)
        assert f"{place} {name} {worth}" in standings
        assert [other for other in room.ids() if other in page] == [name]
        for number, haul in enumerate(truck.hauls, 1):
            cargo, to = haul.cargo, "Swiped in " * haul.swiped + states()[haul.to].name
            amounts = " ".join(map(dollars, (cargo.paid, haul.sold, haul.sold - cargo.paid)))
            assert f"{number} {cargo.product} {states()[cargo.origin].name} {to} {amounts}" in page
        assert ("Still on the truck" in page) == bool(truck.cargo)
        assert pdf(desk, f"students/{student}.pdf") == [page]

        rows = desk.score_sheet(student).all("tbody")[0].all("tr")
        assert all(row.text in page for row in rows)
        *parts, total = (cents(row.all("td")[0].text) for row in rows if row.all("th"))
        assert sum(parts) == total == truck.worth


@pytest.mark.parametrize("key", sampled(GAMES, 2))
@pytest.mark.slow
def test_any_game_can_be_played_at_random_ended_and_printed(room, move_bots, key):
    desk, rng = games.start(room, key, players=3), Random(0)
    players = games.seat_all(desk, room, ["Ava Bell", "Ben Cho"])

    def press_anything(player):
        assert "%(" not in player.text
        player.press(rng.choice(player.controls))

    games.play_out(players, move_bots, press_anything, until=lambda p: p.view["version"] > 60)
    desk.give("end")
    assert len(desk.projector(1).standings) == 3
    standings, ava, ben = pdf(desk)
    assert "Ended early" in standings
    assert ("Ava Bell" in ava, "Ben Cho" in ben) == (True, True)


def test_a_student_who_did_not_play_has_no_page(desk, room):
    games.seat_all(desk, room, ["Ava Bell"])
    ben = f"{desk.home}/students/{room.ids()['Ben Cho']}"
    assert [desk.browser.get(url).status_code for url in (ben, f"{ben}.pdf")] == [404, 404]
    standings, _ = pdf(desk)
    assert "Still playing" in standings
    assert "Ben" not in standings


def test_a_large_class_is_printed_in_several_files_with_the_standings_once(
    desk, players, monkeypatch
):
    monkeypatch.setattr(responses, "_PAGES_IN_A_FILE", 2)
    first, (last,) = (pdf(desk, f"results.pdf?batch={batch}") for batch in (1, 2))
    assert ["Your ledger" in page for page in first] == [False, True, True]
    assert "Cal Diaz" in last


def test_a_quiz_has_no_game_pages_and_a_game_no_quiz_sheets(desk, room, storage):
    desk.give("end")
    quizzes.start(room)
    quiz = storage.latest_session_id()
    urls = (
        *(f"/teacher/games/{quiz}/{page}" for page in ("teacher", "results", "results.pdf")),
        *(f"/teacher/sessions/{desk.session_id}/{name}.pdf" for name in ("class", "students")),
    )
    assert {room.teacher.get(url).status_code for url in urls} == {404}
