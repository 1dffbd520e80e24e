"""What each solo game does with a tap. They run here with no server and no shell."""

import math

import pytest
from playwright.sync_api import expect

from benchmarks import solo_games as benchmark
from quizapp.geography import states
from tests.support.game_players import middle_of, player_of
from tests.support.game_stage import Stage
from tests.support.room import CHROMEBOOK, PHONE

LAKES = ("OH", "IN", "IL", "WI", "MI", "MN")


@pytest.fixture(scope="module")
def stage(browser):
    with Stage(browser, CHROMEBOOK, has_touch=True) as opened:
        yield opened


def start(stage, game, variant, postals, way="mouse", size=CHROMEBOOK, **aids):
    stage.page.set_viewport_size(size)
    stage.start(game, variant, postals, **aids)
    return player_of(stage.page, way)


def land(stage, postal):
    return stage.page.locator(f".land[data-state={postal}]").first


def test_map_run_names_each_miss_hints_at_the_second_and_shows_the_third(stage):
    player = start(stage, "map_run", "states", LAKES)
    player.pick_on_map("MN")
    assert player.speech == "That is Minnesota. Try another!"
    player.pick_on_map("MN")  # The same one again is free.
    player.pick_on_map("IN")
    assert player.speech == "That is Indiana. So close! Go one state east."
    expect(stage.page.locator(".is-answer")).to_have_count(0)
    player.pick_on_map("IA")  # A faint neighbor.
    assert player.speech == "That is Iowa. I lit up Ohio. Tap it!"
    expect(stage.page.locator(".land.is-answer")).to_have_attribute("data-state", "OH")
    player.pick_on_map("WI")
    assert player.subject == "Ohio"

    player.play(misses={"IN": ["OH", "IL"]})  # Ohio is done by then, so it is free too.
    tries = ["OH MN", "OH IN", "OH IA", "OH OH", "IN IL", "IN IN", "IL IL", "WI WI", "MI MI"]
    assert [" ".join(one) for one in stage.heard["answers"]] == [*tries, "MN MN"]
    grades = [land(stage, postal).get_attribute("data-grade") for postal in LAKES[:3]]
    assert grades == ["shown", "later", "first"]
    assert stage.page.locator(".grain").count() == 2
    assert stage.page.locator(".pane .sticker").count() == 4
    assert stage.page.locator(".coach__percent").inner_text() == "67%"
    stage.wait_for_finish()


def test_a_combo_climbs_and_a_miss_is_silent_and_takes_nothing_away(stage):
    player = start(stage, "map_run", "capitals", LAKES)
    assert player.subject == "Columbus"
    for postal in LAKES[:5]:
        player.pick_on_map(postal)
    score = stage.page.locator(".coach__score")
    expect(score).to_have_text("83%5 in a row!")
    player.pick_on_map("IA")
    assert player.speech == "That is Des Moines, Iowa. Try another!"
    expect(score).to_have_text("83%Best run: 5")
    assert stage.heard["sounds"] == [*(["right", up] for up in (0, 2, 4, 5)), ["combo", 7]]


def test_the_keyboard_hears_no_name_of_a_state_that_is_still_to_be_found(stage):
    player = start(stage, "map_run", "states", LAKES, "keyboard")
    player.pick_on_map("OH")
    status = stage.page.get_by_role("status")
    expect(status).to_contain_text("Find Indiana")
    stage.page.keyboard.press("ArrowLeft")
    expect(status).to_have_text("Place 4 of 6, from west to east. It touches Ohio.")
    expect(stage.page.locator(".cursor")).to_be_visible()
    assert "Indiana" not in stage.page.locator(".game-map").evaluate("map => map.outerHTML")


def test_fewer_choices_leave_three_states_and_the_others_cost_nothing(stage):
    player = start(stage, "map_run", "states", LAKES, fewerChoices=True)
    player.pick_on_map(stage.page.locator(".land.is-ruled-out").first.get_attribute("data-state"))
    player.pick_on_map("OH")
    assert stage.heard["answers"] == [["OH", "OH"]]
    assert len(stage.heard["among"][0]) == 3


def test_a_piece_is_true_to_scale_and_snaps_from_nearby_but_not_from_the_sea(stage):
    player = start(stage, "jigsaw", "outlines", ("FL", "GA", "AL", "SC"))
    x, y = player.spot_of("FL")
    player.carry("FL", (x - 150, y + 60))
    piece, place = stage.page.locator(".piece--lifted path"), land(stage, "FL")
    assert piece.bounding_box()["width"] == pytest.approx(place.bounding_box()["width"], rel=0.03)
    player.let_go()
    assert stage.heard["answers"] == []
    player.answer("FL", "SC")
    assert player.speech == "South Carolina goes there. Try another!"
    player.carry("FL", (x + 70, y))  # Its middle is in the Atlantic.
    player.let_go()
    assert stage.heard["answers"] == [["FL", "SC"], ["FL", "FL"]]
    assert stage.heard["sounds"][-1] == ["snap", 0]


def test_a_tiny_piece_rides_above_the_finger_and_a_piece_can_be_tapped_into_place(stage):
    player = start(stage, "jigsaw", "outlines", ("RI", "TX", "WA", "ME"), "touch", PHONE)
    finger = player.carry("RI", player.spot_of("RI"))
    assert finger[1] - middle_of(stage.page.locator(".piece--tiny path"))[1] > 40
    player.let_go()
    player.drags = False
    player.play()
    assert stage.heard["answers"] == [[postal, postal] for postal in ("RI", "TX", "WA", "ME")]


def test_without_outlines_a_piece_is_dealt_only_once_there_is_something_to_go_by(stage):
    inland = ("KS", "NE", "CO", "MO", "IA")
    order = [*inland, *(postal for postal in states() if postal not in inland)]
    player = start(stage, "jigsaw", "blank", order)
    player.drags = False
    kansas = land(stage, "KS")
    expect(kansas).to_have_css("stroke", kansas.evaluate("path => getComputedStyle(path).fill"))
    played = player.play()
    assert sorted(played) == sorted(states())
    for postal in inland:
        assert set(states()[postal].neighbours) & set(played[: played.index(postal)])
    assert all(state == given for state, given in stage.heard["answers"])


def test_match_says_whose_card_a_miss_was_and_the_pair_comes_back_unscored(stage):
    player = start(stage, "match", "capitals", LAKES)
    player.answer("OH", "IL")
    assert player.speech == "Springfield goes with Illinois. Try another!"
    played = player.play()
    assert sorted(played) == sorted([*LAKES, "OH"])
    heard = stage.heard
    assert [given for state, given in heard["answers"] if state == "OH"] == ["IL", "OH"]
    assert min(map(len, heard["among"])) >= 2  # No pair is left over for free.
    assert stage.page.locator(".land[data-grade]").count() == len(LAKES)
    assert "Columbus" in stage.page.locator(".game-map").text_content()
    stage.wait_for_finish()


def test_read_aloud_has_the_question_and_the_cards_that_are_left(stage):
    player = start(stage, "match", "capitals", LAKES[:2], fewerChoices=True, readAloud=True)
    spare = (set(player.wrong_cards("OH")) - {"IN"}).pop()
    player.answer("OH", "OH")
    question, said, *cards = stage.page.locator("[data-speak]").all_inner_texts()
    assert (question, said) == ("Pick a pair!", "Yes! Columbus is the capital of Ohio.")
    assert sorted(cards) == sorted(["Indiana", "Indianapolis", states()[spare].capital])


def test_the_benchmark_times_every_tap(browser, monkeypatch):
    monkeypatch.setattr(benchmark, "PAUSE_MS", 0)
    costs = benchmark.measure(browser, "map_run", ("OH", "IN", "IL", "WI", "TX"), slowdown=1)
    assert len(costs) == 6  # One is a miss.
    assert all(0 <= handlers <= whole for handlers, whole in costs)


def test_match_hints_and_then_shows_and_deals_look_alike_abbreviations_together(stage):
    order = ("MI", "NE", "MN", "NV", "MS", "NH")
    player = start(stage, "match", "abbreviations", order, "keyboard")
    wrong = player.wrong_cards("MI")
    assert [postal[0] for postal in wrong] == ["M"] * 3
    for postal in wrong[:2]:
        player.answer("MI", postal)
    assert player.speech.endswith("Yours ends with I.")
    player.answer("MI", wrong[2])
    expect(stage.page.locator(".is-answer:focus")).to_have_text("MI")


@pytest.mark.parametrize("game", ["map_run states", "jigsaw blank", "match capitals"])
def test_tiny_and_scattered_sets_are_played_with_every_animation(browser, game):
    with Stage(browser, PHONE, has_touch=True, reduced_motion="no-preference") as moving:
        for postals in (["RI"], ["AK", "HI"], ["HI", "ME", "WA", "FL", "DE"]):
            moving.start(*game.split(), postals)
            player = player_of(moving.page, "touch")
            assert sorted(player.play()) == sorted(postals)
            assert len(moving.heard["answers"]) == len(postals)
        moving.wait_for_finish()


def test_a_turned_screen_keeps_what_was_found_and_reduced_motion_is_still(stage):
    player = start(stage, "map_run", "states", ["RI", "HI", *LAKES], "touch", PHONE)
    player.pick_on_map("RI")
    assert stage.page.evaluate("document.getAnimations().length") == 0
    before = player.spot_of("HI")
    stage.turn()
    assert math.dist(before, player.spot_of("HI")) > 50
    expect(stage.page.locator(".lens[data-state=RI]")).to_have_attribute("data-grade", "first")
    assert len(player.play()) == 7
