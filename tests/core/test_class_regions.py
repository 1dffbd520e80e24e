"""Maps take their regions' colors and spoken names from the class's unit."""

import json
import re
from itertools import combinations
from random import Random

from quizapp.core.class_regions import COLORS, colored
from quizapp.core.unit_plans import PLANS
from quizapp.core.units import StateGroup, five_regions
from quizapp.geography import states
from quizapp.maps.layout import west_to_east
from quizapp.paths import PACKAGE
from tests.support import quizzes
from tests.support.unit_steps import give_unit


def test_the_five_regions_keep_their_colors_in_any_order():
    assert [one.color for one in colored(five_regions())] == [*COLORS[:5]]
    assert [one.color for one in colored(five_regions()[::-1])] == [*COLORS[4::-1]]


def test_every_color_is_in_the_style_sheet():
    css = (PACKAGE / "core/static/css/4-board.css").read_text(encoding="utf-8")
    assert re.findall(r"\.region--(\w+) \{", css) == [*COLORS, "none"]


def test_twelve_regions_all_differ_and_beyond_that_no_neighbors_match():
    for count in (1, 2, 6, 12, 25, 50):
        postals = Random(count).sample(sorted(states()), 50) if count < 13 else [*west_to_east()]
        groups = [StateGroup(str(n), str(n), tuple(postals[n::count])) for n in range(count)]
        regions = colored(groups)
        assert len({one.color for one in regions}) == min(count, 12)
        for one, other in combinations(regions, 2):
            touch = any({*states()[p].neighbours} & {*other.states} for p in one.states)
            assert not (touch and one.color == other.color)


def board_of(browser, url):
    board = next(one for one in browser.read(url).all("div") if one.get("id") == "board")
    words = dict(zip(west_to_east(), json.loads(board["data-in-words"]), strict=True))
    return json.loads(board["data-colors"]), words


def test_a_lessons_map_follows_its_own_class_and_not_the_teachers_latest(app, room, teacher):
    give_unit(app, room.id, {"Week 1: The Southeast": "DE GA MD VA", "Mountains": "KY WV"})
    teacher.make_class(called="Room 13")
    desk = quizzes.start(room)
    colors, words = board_of(teacher, desk.url)
    assert colors.keys() == {"DE", "GA", "MD", "VA", "KY", "WV"}
    assert colors["MD"] == colors["GA"] != colors["WV"]
    assert words["MD"].startswith("Southeast. Almost cut in two")
    assert words["WV"].startswith("In the Appalachian Mountains")
    assert words["ME"].startswith("Northeast. ")


def test_a_steps_name_never_gives_a_state_away(app, room, teacher):
    steps = {name: " ".join(postals) for name, postals in PLANS["tens"].steps.items()}
    give_unit(app, room.id, steps)
    _, words = board_of(teacher, quizzes.start(room).url)
    assert [s.name for s in states().values() if s.name in " ".join(words.values())] == []
    assert words["OH"].startswith("Midwest. ")
