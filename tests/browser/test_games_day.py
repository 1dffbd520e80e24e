"""A day of games, and the cards that it leaves in the album for the next."""

import re

import pytest
from playwright.sync_api import expect

from quizapp.geography import Region, states
from quizapp.lessons.solo_games.judging import MIN_MS_FOR_A_STATE
from tests.support import team_quizzes, trip_players
from tests.support.game_players import player_of
from tests.support.room import PHONE, drive, press
from tests.support.solo_games import URL

# The trip is in the Southwest, so each game has cards of its own to win.
SOLO_GAMES = {
    "map-run?variant=states": Region.NORTHEAST,
    "jigsaw?variant=outlines": Region.MIDWEST,
    "match?variant=capitals": Region.WEST,
}


@pytest.fixture
def room(overnight_room):
    return overnight_room


def cards_on(page):
    cards = page.locator("[data-card][data-metal]")
    return set(cards.evaluate_all("cards => cards.map((card) => card.dataset.card)"))


def team_quiz(room, ava, ben):
    """Ava knows both answers and Ben the second. Return the two states."""
    board = team_quizzes.open_lobby(room, teams=2, count=2)
    expect(board.locator(".roster li")).to_have_count(2)
    first = team_quizzes.ask(board, 1, right=[ava], wrong=[ben])
    second = team_quizzes.ask(board, 2, right=[ava, ben])
    team_quizzes.finish(board)
    expect(ava.locator(".question")).to_have_text("Your team won!")
    board.close()
    return first.postal, second.postal


def road_trip(room, ava):
    """Ava gets three right, and Ben only watches. Return her states."""
    trip_players.open_lobby(room)
    board = room.open_projector()
    expect(board.locator(".garage .avatar")).to_have_count(2)
    trip_players.vote(ava)
    drive(board, "Start the trip")
    right = {trip_players.tap_answer(ava).postal for _ in range(3)}
    press(board, "End")
    expect(ava.locator("won-rewards h2")).to_be_visible()
    board.close()
    return right


def solo_game(room, page, game, region):
    """Play a perfect round. Return its states."""
    page.goto(f"{room.origin}{URL}/{game}&set={region.value}")
    player = player_of(page)
    page.wait_for_timeout(MIN_MS_FOR_A_STATE * sum(s.region is region for s in states().values()))
    played = player.play()
    expect(page.locator(".arcade__end")).to_contain_text("100%")
    expect(page.locator("won-rewards [data-card]").first).to_be_visible()
    return set(played)


def album_of(room, name, secret):
    page = room.student(name, secret, room.device(PHONE))
    page.get_by_role("link", name="Open my album").click()
    page.wait_for_url(re.compile("/student/album$"))
    return cards_on(page)


def test_a_team_quiz_a_road_trip_and_each_solo_game_leave_their_cards_overnight(room, day_file):
    room.set_up(["Ava Bell", "Ben Cho"])
    secrets = {"Ava": room.secret_of("Ava Bell"), "Ben": room.secret_of("Ben Cho")}
    ava, ben = (room.student(name, secret) for name, secret in secrets.items())
    assert cards_on(ava) == set()

    first, second = team_quiz(room, ava, ben)
    won = {first, second} | road_trip(room, ava)
    for game, region in SOLO_GAMES.items():
        won |= solo_game(room, ava, game, region)

    day_file.touch()
    assert album_of(room, "Ava", secrets["Ava"]) == won
    assert album_of(room, "Ben", secrets["Ben"]) == {second}
