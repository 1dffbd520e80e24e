"""The page around the solo games: its screens, and rounds that outlast the Wi-Fi."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.game_players import player_of
from tests.support.layout import resize
from tests.support.room import CHROMEBOOK, PHONE, assert_accessible, press

WAITING = "Your round is safe on this device"


def start(page, challenge, region="southwest"):
    page.locator(f"[data-set={region}] [data-challenge='{challenge}']").click()
    return player_of(page)


def finish(page, player, misses=None):
    page.wait_for_timeout(500)  # The server takes no round that is quicker than a child.
    player.play(misses)
    expect(page.locator(".arcade__end")).to_be_visible()


def waiting(page):
    return page.evaluate("(JSON.parse(localStorage.getItem('quizapp:games')) || []).length")


def wait_until(page, is_so):
    """Look again after each of the page's requests. It polls, so there always is another."""
    for _ in range(100):
        if is_so():
            return
        page.wait_for_event("requestfinished")
    raise AssertionError("It never happened.")


def rounds(tmp_path):
    """Each stored round's owner, game and number of marks."""
    query = """SELECT first_name, lesson, (SELECT count(*) FROM marks WHERE match_id = matches.id)
        FROM sessions JOIN students ON students.id = owner_id
        JOIN matches ON session_id = sessions.id ORDER BY sessions.id"""
    with closing(sqlite3.connect(tmp_path / "instance/quizapp.db")) as database:
        return database.execute(query).fetchall()


def check_sizes(page):
    assert_accessible(page)
    resize(page, 320, 568)
    assert page.locator(".arcade").evaluate("one => one.scrollWidth <= one.clientWidth")
    resize(page, *CHROMEBOOK.values())


def test_rounds_outlast_the_wi_fi_and_the_next_child_on_the_device(room, tmp_path):
    room.set_up(["Ava Bell", "Ben Cho"])
    secrets = {name: room.secret_of(name) for name in ("Ava Bell", "Ben Cho")}
    page = room.student("Ava", secrets["Ava Bell"])
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".challenge")).to_have_count(36)
    check_sizes(page)

    page.context.set_offline(True)
    finish(page, start(page, "map-run states"), {"TX": ["LA"]})
    ending = page.locator(".arcade__end")
    for words in ("score to beat", "75%", "3 of 4 on the first try", "Time: 0:", "Texas", WAITING):
        expect(ending).to_contain_text(words)
    check_sizes(page)
    press(page, "Play again")
    press(page, "Hide the clock")
    finish(page, player_of(page))
    expect(ending).to_contain_text("New personal best!")
    expect(ending).not_to_contain_text(re.compile(r"\d:\d\d"))
    assert waiting(page) == 2

    context = page.context
    context.clear_cookies()  # First, since a page that is closing may find itself online.
    page.close()
    context.set_offline(False)
    page = room.student("Ben", secrets["Ben Cho"], context.new_page())
    page.get_by_role("link", name="All games").click()
    finish(page, start(page, "match capitals"))
    expect(page.locator("won-rewards")).to_contain_text("Texas")
    assert (waiting(page), rounds(tmp_path)) == (2, [("Ben", "match", 4)])

    context.clear_cookies()
    room.student("Ava", secrets["Ava Bell"], page)
    wait_until(page, lambda: not waiting(page))
    assert [one[:2] for one in rounds(tmp_path)[1:]] == [("Ava", "map-run")] * 2
    page.get_by_role("link", name="All games").click()
    best = page.locator("[data-set=southwest] .challenge small").first
    expect(best).to_have_text("100%")


def test_a_lost_reply_stores_one_round_and_a_lesson_keeps_half_of_the_next(room, tmp_path):
    room.set_up(["Ava Bell"])
    page = room.student("Ava", room.secret_of("Ava Bell"))
    page.get_by_role("link", name="All games").click()

    def lose_the_reply(route):
        request = route.request
        url = request.url.replace(room.origin, room.server.origin)
        route.fetch(url=url, headers=request.all_headers())
        route.abort()

    page.route("**/rounds", lose_the_reply, times=1)
    finish(page, start(page, "jigsaw outlines"))
    expect(page.locator("won-rewards")).to_be_attached()
    assert rounds(tmp_path) == [("Ava", "jigsaw", 4)]

    press(page, "All games")
    player = start(page, "map-run states", "midwest")
    page.wait_for_timeout(500)
    for _ in range(2):
        player.answer(postal := player.next_state(), postal)
    room.open_lobby("Name the Capital", "Type it", 2, name_only=False)
    page.wait_for_url(re.compile("/live/"))
    wait_until(page, lambda: len(rounds(tmp_path)) == 2)
    assert rounds(tmp_path)[1] == ("Ava", "map-run", 2)


def test_a_perfect_round_with_more_time_shows_no_clock_and_every_card_of_its_region(room, tmp_path):
    room.set_up(["Ava Bell"])
    with closing(sqlite3.connect(tmp_path / "instance/quizapp.db")) as database, database:
        database.execute("UPDATE students SET time = 'double'")
    page = room.student("Ava", room.secret_of("Ava Bell"))
    page.get_by_role("link", name="All games").click()
    player = start(page, "map-run capitals", "midwest")
    expect(page.get_by_role("button", name="Show the clock")).to_have_text("")
    page.wait_for_timeout(1000)
    finish(page, player)

    expect(page.locator(".arcade__end")).not_to_contain_text("Time")
    expect(page.locator(".won-badge")).to_contain_text("Bronze badge: Midwest")
    assert page.locator(".end__review .arcade__map > svg").count() == 12, "stickers"
    cards = page.locator(".won-cards [data-card]")
    expect(cards).to_have_count(12)
    for card in cards.all():
        expect(card).to_be_in_viewport(ratio=0.99)
    resize(page, *PHONE.values())
    expect(cards.first).to_be_in_viewport(ratio=0.99)
    assert page.locator(".won-cards").evaluate("all => all.scrollWidth <= all.clientWidth")
