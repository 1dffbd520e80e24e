"""The solo games fit every screen, and every state can be reached on it."""

from itertools import combinations
from math import dist

import pytest

from quizapp.geography import Region, states
from quizapp.maps.layout import TAGS
from tests.support.game_players import player_of
from tests.support.game_stage import Stage
from tests.support.layout import off_screen, resize, scrolls, split_words
from tests.support.room import CHROMEBOOK, PHONE

SIZES = [(1366, 625), (390, 844), (390, 664), (320, 568), (844, 390), (568, 320)]
LONG_NAMES = ("MA", "NH", "SC", "NC", "IN")
REGIONS = [[p for p, state in states().items() if state.region is region] for region in Region]

# What a tap on the middle of each state, or on its lens, would be taken for.
TAKEN_FOR = """(postals) => postals.map((postal) => {
  const lens = document.querySelector(`.lens[data-state=${postal}]`)?.getBoundingClientRect();
  const point = lens ? [lens.x + 22, lens.y + 22] : playing.map.homeOf(postal).point;
  return playing.map.spotAt(point).state;
})"""
LENSES = """(all) => all.map((lens) => {
  const box = lens.getBoundingClientRect(), pane = lens.parentElement.getBoundingClientRect();
  const gaps = [box.x - pane.x, box.y - pane.y, pane.right - box.right, pane.bottom - box.bottom];
  return { at: [box.x, box.y], width: box.width, margin: Math.min(...gaps) };
})"""
COVERED = """(cards) => cards.filter((card) => {
  const { left, top, width, bottom } = card.getBoundingClientRect();
  return [top + 2, bottom - 2].some((y) => document.elementFromPoint(left + width / 2, y) !== card);
}).map((card) => card.textContent)"""
# Seeded sets of 2 to 50 states in which the arrow keys cannot get from the first to every other.
CUT_OFF = """async () => {
  const { stepFrom } = await import("/solo_games/arrows.js");
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const sets = Array.from({ length: 300 }, (_, n) =>
    Object.keys(bundle.states).filter(() => random() < ((n % 20) + 1) / 20));
  return sets.filter((set) => {
    const reached = new Set(set.length ? [set[Math.floor(random() * set.length)]] : []);
    for (const from of reached) for (const key of keys)
      reached.add(stepFrom(from, key, set, (postal) => bundle.states[postal].inside) || from);
    return reached.size < set.length;
  });
}"""


@pytest.fixture(scope="module")
def stage(browser):
    with Stage(browser, CHROMEBOOK, "es", larger_text=True) as opened:
        yield opened


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_every_state_can_be_hit_and_small_ones_have_a_whole_target(stage, width, height):
    resize(stage.page, width, height)
    for postals in [*REGIONS, ["AK", "DE"], list(states())]:
        stage.start("map_run", "states", postals)
        assert stage.page.evaluate(TAKEN_FOR, postals) == postals
        lenses = stage.page.locator(".lens").evaluate_all(LENSES)
        assert all(lens["width"] > 43.9 and lens["margin"] > -1 for lens in lenses)
        assert all(dist(a["at"], b["at"]) > 44 for a, b in combinations(lenses, 2))
    assert len(lenses) == len(TAGS)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_the_longest_words_fit_in_spanish_with_larger_text(stage, width, height):
    resize(stage.page, width, height)
    for game, variant in (("map_run", "capitals"), ("jigsaw", "outlines"), ("match", "capitals")):
        stage.start(game, variant, LONG_NAMES, largerText=True)
        player = player_of(stage.page)
        postal = player.next_state()
        for given in (0, 1) if game == "match" else ("SC", "NC"):
            player.answer(postal, given)
        assert stage.page.locator(".coach").get_attribute("data-mood") == "hints"
        assert not scrolls(stage.page)
        assert off_screen(stage.page, ".pane, .game-card, .coach__speech, .coach__subject") == []
        assert split_words(stage.page) == []
        cards = stage.page.locator(".game-card")
        assert cards.evaluate_all("all => all.every((c) => c.scrollWidth <= c.clientWidth)"), game


@pytest.mark.parametrize("dealt_at", [480, 844])
@pytest.mark.parametrize("height", [480, 540, 568])
def test_no_card_of_match_is_covered_on_a_short_phone(stage, dealt_at, height):
    resize(stage.page, 320, dealt_at)
    stage.start("match", "capitals", LONG_NAMES, largerText=True)
    resize(stage.page, 320, height)
    assert stage.page.locator(".game-card").evaluate_all(COVERED) == []


def test_the_west_fills_a_screen_with_alaska_and_hawaii_in_panes_of_their_own(stage):
    for size in (CHROMEBOOK, PHONE):
        resize(stage.page, *size.values())
        stage.start("map_run", "states", REGIONS[-1])
        assert stage.page.locator(".pane").count() == 3
        assert stage.page.locator(".land[data-state=UT]").bounding_box()["width"] > 90


def test_the_arrow_keys_reach_every_state_of_any_set(stage):
    stage.start("map_run", "states", ["OH"])
    assert stage.page.evaluate(CUT_OFF) == []
