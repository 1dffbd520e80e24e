"""A child is given their own moves and marks at a table, and none of a bot's."""

import re
from dataclasses import replace
from random import Random

import pytest

from quizapp.lessons.shopping.wallet import Pieces
from tests.lessons.shopping.street import FOUR, PARK, TOYS, Street
from tests.lessons.table.driver import sensibly
from tests.support import games
from tests.support.pdfs import pages_of
from tests.web import positions

pytestmark = pytest.mark.usefixtures("steady")


@pytest.fixture
def shop(room, steady):
    return games.start(room, "shopping", players=2)


def pay(player, handed):
    player.look().press(player.controls[0], action="pay", value=handed)


def at_the_till(item):
    return Street(players=2, left_questions=True).land_on(TOYS).do("buy", item).table


def results(desk):
    rows = desk.browser.read(f"{desk.home}/results").all("tr")
    return {row.all("th")[0].text: row.all("td")[-1].text for row in rows if row.all("td")}


def standings_in_print(desk):
    return pages_of(desk.browser.get(f"{desk.home}/results.pdf").content)[0]


def own_sheet(player, desk):
    return player.browser.read(f"/student/results/{desk.session_id}")


def line_numbers(sheet):
    rows = (row for row in sheet.all("tbody")[0].all("tr") if not row.all("th"))
    return [" ".join(row.all("td")[0].text.split()) for row in rows]


@pytest.fixture
def about_to_win(shop, room, storage):
    """Ava's table, where her stand-in is paying to park. Ben keeps the game going at another."""
    games.in_lobby(room, ["Ben Cho"])
    shop.arrange(room, [["Ava Bell"], ["Ben Cho"]])
    table = shop.projector(1)
    storage.set_table(table, Street(players=2).land_on(PARK, basket=FOUR).table)
    return table


def test_an_absent_child_who_comes_after_their_bot_has_won_gets_none_of_it(
    about_to_win, shop, room, move_bots
):
    move_bots()
    ava = games.sit(room.sign_in("Ava Bell"))
    shop.give(f"stand-ins/{room.ids()['Ava Bell']}", allowed="no")
    for screen in (ava, about_to_win):
        assert screen.look().part("line").startswith("Bot Bolt wins!")
        assert "Ava" not in screen.part("log") + screen.part("turn") + screen.part("players")
    assert ava.part("aside") == "A bot played this game for Ava."
    assert "score sheet" not in ava.text
    assert "Ava" not in shop.projector().text
    assert results(shop)["Bot Bolt for Ava Bell"] == "Absent; a bot played"
    assert re.search(r"1 Bot Bolt for Ava Bell .*? Absent; a bot played", standings_in_print(shop))
    for sheet in (own_sheet(ava, shop), shop.score_sheet(room.ids()["Ava Bell"])):
        assert ("A bot made every move" in sheet.text, sheet.all("table")) == (True, [])
    (page,) = pages_of(
        shop.browser.get(f"{shop.home}/students/{room.ids()['Ava Bell']}.pdf").content
    )
    assert ("A bot made every move" in page, "Parking" in page) == (True, False)


def test_a_child_who_comes_just_before_the_bell_does_not_win_on_the_bots_play(
    shop, room, storage, move_bots
):
    (ava,) = games.seat_all(shop, room, ["Ava Bell"])
    street = Street(players=2).put(1, TOYS, basket=FOUR)
    storage.set_table(ava, street.table)
    ben = games.sit(room.sign_in("Ben Cho"))
    shop.give("end")
    assert ben.look().part("line").startswith("Bot Chip wins!")
    assert results(shop) == {"Bot Chip for Ben Cho": "A bot played", "Ava Bell": "No questions"}
    assert re.search(r"1 Bot Chip for Ben Cho .*? A bot played 2 Ava", standings_in_print(shop))


def test_a_latecomer_has_only_their_own_moves_in_the_log_and_on_the_receipt(
    shop, room, storage, move_bots
):
    (ava,) = games.seat_all(shop, room, ["Ava Bell"])
    games.play_out([ava], move_bots, until=lambda p: "Bot Chip paid" in p.part("log"))
    log, bots_lines = ava.part("log"), len(storage.table(ava).game.shoppers[1].receipt)
    ben = games.sit(room.sign_in("Ben Cho"))
    assert ben.part("log") == ava.look().part("log") == log
    games.play_out([ava, ben], move_bots, until=lambda p: "Ben paid" in p.part("log"))
    shop.give("end")
    sheet = own_sheet(ben, shop)
    _, *numbers = line_numbers(sheet)
    assert [number for number in numbers if "bot" in number] == [
        f"{n} (bot)" for n in range(1, bots_lines + 1)
    ]
    assert numbers[-1].isdigit()
    assert "A bot played part of this game" in sheet.text
    assert "bot" not in own_sheet(ava, shop).text


def test_a_stand_ins_moves_stay_the_bots_once_the_seat_is_handed_back(
    shop, room, storage, move_bots
):
    ava, ben = games.seat_all(shop, room, ["Ava Bell", "Ben Cho"])
    street = Street(players=2).land_on(TOYS)
    storage.set_table(ava, street.table)
    ava.look().press(ava.controls[0])
    switch = f"stand-ins/{room.ids()['Ava Bell']}"
    shop.give(switch, allowed="yes")
    assert ben.look().names[0].endswith("Bot Bolt for Ava")
    move_bots()
    shop.give(switch, allowed="no")
    assert ava.look().part("log").startswith("Bot Bolt paid")
    assert "Ava rolled" in ava.part("log")
    assert line_numbers(own_sheet(ava, shop)) == ["", "1 (bot)"]


def test_a_latecomers_ledger_marks_the_load_that_the_bot_bought(desk, room, storage):
    ava, _ = games.seat_all(desk, room, ["Ava Bell", "Ben Cho"])
    table = positions.first(
        lambda t: (
            (t.game.player, t.game.stage, t.asked) == (2, "spin", ())
            and t.game.truck.cargo
            and t.game.truck.hauls
        )
    )
    storage.set_table(ava, table)
    cal = games.sit(room.sign_in("Cal Diaz"))
    games.first_thing(cal)
    loads = len(table.game.truck.hauls) + 1
    sheet = own_sheet(cal, desk)
    assert line_numbers(sheet) == [f"{n} (bot)" for n in range(1, loads + 1)]
    assert "Total, with your cargo" in sheet.text


def test_a_saved_game_that_kept_no_account_of_bots_gives_an_absent_child_nothing(
    about_to_win, shop, room, storage
):
    storage.set_table(about_to_win, replace(storage.table(about_to_win), bot_play={}))
    assert "Ava" not in about_to_win.look().part("log")
    ava = games.sit(room.sign_in("Ava Bell"))
    assert ava.part("log").startswith("Bot Bolt landed on Park")
    assert ava.part("line").startswith("Ava, tap your money")


@pytest.mark.parametrize("bot_has", ["rolled", "walked"])
def test_a_saved_game_that_kept_no_account_of_bots_gives_a_latecomer_only_their_own_moves(
    shop, room, storage, bot_has
):
    (ava,) = games.seat_all(shop, room, ["Ava Bell"])
    ben, projector = games.sit(room.sign_in("Ben Cho")), shop.projector(1)
    street, rng = Street(players=2), Random(0)
    while not any((e.code, e.values[0]) == (bot_has, 1) for e in street.events):
        street.send(sensibly(street, rng))
    storage.set_table(ava, replace(street.table, bot_play={}))

    def log():
        return {beat["number"]: beat["text"] for beat in projector.look().view["scene"]["beats"]}

    saved = log()
    assert "Bot Chip rolled" in " ".join(saved.values())
    assert "Ben" not in " ".join(saved.values())
    games.play_out([ava, ben], None, until=lambda p: "Ben " in " ".join(log().values()))
    kept = {number: text for number, text in log().items() if number in saved}
    assert "Bot Chip rolled" in " ".join(kept.values())
    assert kept.items() <= saved.items()


def test_a_child_who_played_and_was_asked_nothing_is_not_absent(shop, room):
    ava, _ = games.seat_all(shop, room, ["Ava Bell", "Ben Cho"])
    games.first_thing(ava)
    shop.give("end")
    assert results(shop) == {"Ava Bell": "No questions", "Ben Cho": "No questions"}


def test_a_page_that_goes_home_does_not_number_a_child_with_a_namesake(teacher):
    room = teacher.make_class("Ava Bell", "Ava Bell")
    shop = games.start(room, "shopping", players=2)
    shop.arrange(room, [list(room.ids())])
    assert "Bot Chip for Ava Bell (2)" in results(shop)
    names = {shop.score_sheet(student).all("h1")[0].text for student in room.ids().values()}
    assert names == {"Ava Bell"}


def test_a_shared_device_shows_the_change_beside_the_next_question(shop, room, storage):
    (host,) = games.in_lobby(room, ["Ava Bell"])
    games.share(host, room, "Ben Cho")
    shop.arrange(room, [["Ava Bell", "Ben Cho"]])
    device = games.sit(host)
    storage.set_table(device, at_the_till("ball"))
    pay(device, "100")
    (outcome,) = device.page.of_class("outcome")
    assert outcome.text == "Your payment Ava: ✓ Right! Your change is 50¢."
    assert "How much do you have left?" in device.question


@pytest.mark.parametrize(
    ("tries", "words", "right"),
    [
        (["100"], "✓ Right! That was the exact money.", True),
        (["50", "50 50"], "Good try. Your first try was too little. Now it is paid.", False),
        (["50", "50 100"], "Good try. You only needed $1. Your change is 50¢.", False),
    ],
)
def test_the_screen_and_the_sheet_agree_on_a_payment(shop, room, storage, tries, words, right):
    (ava,) = games.seat_all(shop, room, ["Ava Bell"])
    storage.set_table(ava, at_the_till("kite"))
    for handed in tries:
        pay(ava, handed)
    assert ava.page.of_class("outcome")[0].text == f"Your payment {words}"
    sheet = shop.score_sheet(room.ids()["Ava Bell"])
    assert [verdict for _, verdict in games.marks_on(sheet)] == [right]


def test_a_verdict_beside_a_waiting_question_says_that_it_is_the_last_ones(shop, room, storage):
    (ava,) = games.seat_all(shop, room, ["Ava Bell"])
    street = Street(players=2, left_questions=True)
    for item in ("ball", "kite"):
        street.land_on(TOYS, basket=(), wallet=Pieces(bills=3)).do("buy", item).do("pay", "100")
    storage.set_table(ava, street.table)
    games.first_thing(ava.look())
    assert ava.page.of_class("outcome")[0].text.startswith("Your last question")
    games.first_thing(ava)
    assert (ava.question, "Your last question" in ava.text) == (None, False)
