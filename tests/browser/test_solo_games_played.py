"""Each solo game on its real page, by mouse, finger and keyboard, through to the stored marks."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from quizapp.lessons.solo_games.judging import MIN_MS_FOR_A_STATE
from tests.support.game_players import player_of
from tests.support.layout import scrolls
from tests.support.room import CHROMEBOOK, PHONE, assert_accessible
from tests.support.solo_games import SOUTHWEST, URL

VARIANTS = {
    "mouse": {"map-run": "states", "jigsaw": "outlines", "match": "capitals"},
    "touch": {"map-run": "capitals", "jigsaw": "blank", "match": "abbreviations"},
    "keyboard": {"map-run": "states", "jigsaw": "blank", "match": "capitals"},
}
WRONG = {"AZ": "TX", "NM": "TX", "OK": "AZ", "TX": "AZ"}
SEEDED = "let seed = 20250; Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647"


def marks_after(database, last_id):
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT id, postal, verdict FROM marks WHERE id > ? ORDER BY id"
        return connection.execute(query, [last_id]).fetchall()


def test_every_game_is_played_in_every_way_and_its_first_tries_become_marks(room, tmp_path):
    room.set_up(["Ava Bell"])
    page = room.student("Ava", room.secret_of("Ava Bell"), room.device(has_touch=True))
    page.add_init_script(SEEDED)
    last_id = 0
    for way, variants in VARIANTS.items():
        page.set_viewport_size(PHONE if way == "touch" else CHROMEBOOK)
        for game, variant in variants.items():
            page.goto(f"{room.origin}{URL}/{game}?variant={variant}&set=southwest")
            player = player_of(page, way)
            page.wait_for_timeout(MIN_MS_FOR_A_STATE * len(SOUTHWEST))  # Or no child played it.
            first = player.next_state()
            player.answer(first, 0 if game == "match" else WRONG[first])
            expect(page.locator(".coach")).to_have_attribute("data-mood", "encourages")
            assert not scrolls(page)
            if way != "mouse":
                assert_accessible(page)

            with page.expect_response(f"**{URL}/rounds") as saved:
                played = player.play()
            assert saved.value.json()["result"]["right"] == 3, (game, way)
            expect(page.locator(".arcade__end")).to_contain_text("75%")

            marks = marks_after(tmp_path / "instance" / "quizapp.db", last_id)
            last_id, verdicts = marks[-1][0], {state: verdict for _, state, verdict in marks}
            # No drop is wrong, and one on a neighbor is only a slip.
            dropped = None if first == "NM" else "unanswered"
            missed = dropped if game == "jigsaw" else "wrong"
            assert verdicts.pop(first, None) == missed, (game, way, first)
            assert set(verdicts.values()) == {"right"}, (game, way)
            assert verdicts.keys() <= set(played) == set(SOUTHWEST)
