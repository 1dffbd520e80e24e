import re
from collections import Counter

from quizapp.features.solo_games import game_words, state_looks
from quizapp.geography import states
from quizapp.paths import PACKAGE

STATIC = PACKAGE / "features/solo_games/static"
LOOKS = {postal: state_looks.look_of(state) for postal, state in states().items()}


def test_no_neighbors_share_a_color_and_the_stylesheet_has_each_one():
    for postal, state in states().items():
        assert LOOKS[postal]["hue"] not in {LOOKS[other]["hue"] for other in state.neighbours}
    styled = re.findall(r"^\.hue-(\d+) ", (STATIC / "game_map.css").read_text("utf-8"), re.M)
    assert {look["hue"] for look in LOOKS.values()} == set(map(int, styled))


def test_a_sticker_is_one_of_the_states_own_products_and_seldom_anothers():
    for postal, state in states().items():
        assert LOOKS[postal]["sticker"]["name"] in state.product_pictures
    assert max(Counter(look["sticker"]["svg"] for look in LOOKS.values()).values()) <= 2


def test_a_coast_a_great_lake_or_a_border_puts_a_state_on_the_edge():
    assert all(LOOKS[postal]["onEdge"] for postal in ("AK", "HI", "RI", "MS", "IN", "ID", "NM"))
    assert not any(LOOKS[postal]["onEdge"] for postal in ("KS", "WV", "NV", "TN"))


def test_every_word_that_a_game_asks_for_by_name_is_in_the_bundle():
    names = ("arrows", "coach", "play", "map_run", "jigsaw", "match")
    source = "".join((STATIC / f"{name}.js").read_text("utf-8") for name in names)
    asked = set(re.findall(r'\bword\("(\w+)"', source))
    assert len(asked) > 15
    assert asked <= game_words.WORDS.keys()
