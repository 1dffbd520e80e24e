"""What holds for the map on every printable."""

import io
import math
import random

import pytest
import typst
from PIL import Image, ImageFilter, ImageStat

from quizapp import subprocess_call
from quizapp.core.pdf.maps import layout
from quizapp.core.pdf.maps.layout import NAMED, printed_map, printed_shape
from quizapp.core.pdf.rows import Paper
from quizapp.core.unit_plans import PLANS
from quizapp.core.units import five_regions
from quizapp.features.printables.pdf import outline_map
from quizapp.features.results.pdf import game_sheet, student_pages
from quizapp.geography import Region, outlines, states
from quizapp.geography.physical import FeatureKind, features
from quizapp.geography.projection import place
from tests.support.fixtures.pdf import *  # noqa: F403
from tests.support.printed_maps import check_labels, distance_to, is_inside, rings_of
from tests.support.slow import sampled

PAGE = (515, 333)
MAX_INK = 0.065  # Of the whole page. A score sheet with 40 marked states is the darkest.
NORTHEAST = [postal for postal, state in states().items() if state.region is Region.NORTHEAST]


def names_on(found):
    return {" ".join(name.lines) for name in found.names}


@pytest.fixture
def as_picture(monkeypatch):
    """Makes a printable return its first page in shades of gray, at 100 dots to the inch."""
    real_compile = typst.compile

    def compile_to_picture(source, pdf_standards=None, **options):
        pages = real_compile(source, format="png", ppi=100, **options)
        return Image.open(io.BytesIO(pages[0] if isinstance(pages, list) else pages)).convert("L")

    monkeypatch.setattr(typst, "compile", compile_to_picture)


def test_the_country_is_no_island():
    found = printed_map((728, 478))
    assert names_on(found) >= {
        *("Canada", "Mexico", "Russia", "Alaska", "Hawaii", "Washington, D.C."),
        *("Pacific Ocean", "Atlantic Ocean", "Arctic Ocean", "Gulf of Mexico (Gulf of America)"),
        *("Lake Superior", "Lake Michigan", "Lake Huron", "Lake Erie", "Lake Ontario"),
    }
    assert found.globe
    assert found.compass


def test_a_region_is_larger_than_on_the_whole_map_and_has_the_states_around_it():
    whole, zoomed = printed_map(PAGE), printed_map(PAGE, NORTHEAST)
    trip = [
        math.dist(one.states["ME"].capital, one.states["MD"].capital) for one in (whole, zoomed)
    ]
    assert trip[1] > 2 * trip[0]
    assert list(zoomed.states) == NORTHEAST
    assert names_on(zoomed) >= {"Ohio", "Canada", "Atlantic Ocean"}
    assert not zoomed.globe


def test_only_the_kinds_of_name_that_were_asked_for_show():
    found = printed_map(PAGE, blank=True, named=NAMED - {FeatureKind.COUNTRY, FeatureKind.OCEAN})
    lakes = {"Lake Superior", "Lake Huron", "L. Erie", "L. Ontario"}
    assert names_on(found) == {"D.C.", "Gulf of Mexico (Gulf of America)", *lakes}


@pytest.mark.parametrize(
    ("shown", "first", "second", "miles"),
    [((), "CA", "MD", 2398), (NORTHEAST, "MA", "PA", 334)],  # Great circles between the capitals.
)
def test_the_scale_bar_measures_true(shown, first, second, miles):
    found = printed_map(PAGE, shown)
    apart, bar = math.dist(*(found.states[p].capital for p in (first, second))), found.scale_bars[0]
    assert apart / bar.miles[1] * bar.miles[0] == pytest.approx(miles, rel=0.02)
    assert apart / bar.kilometers[1] * bar.kilometers[0] == pytest.approx(miles * 1.609, rel=0.02)


def test_alaska_has_a_scale_bar_of_its_own():
    found = printed_map(PAGE)
    _, (miles, length) = (bar.miles for bar in found.scale_bars)
    heights = [y for _, y in rings_of(found.states["AK"].path)[0]]
    # From Point Barrow to the tip of the Alaska Peninsula is over 16 degrees of latitude.
    assert (max(heights) - min(heights)) / length * miles == pytest.approx(1150, rel=0.05)


@pytest.mark.parametrize("shown", [(), NORTHEAST, ("WA", "OR", "ID", "NV")])
def test_the_compass_points_to_where_the_meridians_meet(shown):
    found = printed_map(PAGE, shown)
    # The map's units to this page's, from two capitals. A meridian is a straight line.
    one, other = list(found.states)[-2:]
    (x, y), (a, b) = found.states[one].capital, outlines()[one].capital
    scale = math.dist((x, y), found.states[other].capital) / math.dist(
        (a, b), outlines()[other].capital
    )
    meridians = [
        [(x + (e - a) * scale, y - (n - b) * scale) for e, n in (place(lon, 25), place(lon, 50))]
        for lon in range(-140, -50)
    ]
    (x1, y1), (x2, y2) = min(meridians, key=lambda line: off_line(found.compass.box.center, *line))
    assert found.compass.north == pytest.approx(math.degrees(math.atan2(x2 - x1, y1 - y2)), abs=0.5)
    assert abs(found.compass.north) > 5


def off_line(point, start, end):
    (x, y), (x1, y1), (x2, y2) = point, start, end
    return abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / math.dist(start, end)


@pytest.mark.parametrize("seed", sampled(range(24), 12))
def test_any_set_of_states_gets_a_map_on_which_nothing_collides_or_is_given_away(seed):
    rng = random.Random(seed)
    shown = rng.sample(list(states()), rng.choice([4, 6, 12, 25, 49]))
    found = printed_map(PAGE, shown, label=(20, 10), blank=True)
    assert set(found.states) == set(shown)
    check_labels(found)
    assert [s.name for s in states().values() if s.name in " ".join(names_on(found))] == []


@pytest.mark.parametrize("feature", sampled([f.id for f in features().values() if f.states], 25))
def test_a_feature_is_tagged_even_on_a_thumbnail_of_other_states(feature):
    found = printed_map(
        (240, 155), NORTHEAST, features=[feature], guides=False, named=(), blank=True
    )
    assert list(found.features) == [feature]
    assert not set(found.states).isdisjoint(features()[feature].states)
    assert (found.names, found.compass, found.scale_bars) == ((), None, ())
    check_labels(found)


def test_every_cards_star_is_in_or_at_its_state():
    for postal in states():
        shape = printed_shape(postal, (70, 48))
        rings = rings_of(shape.path)
        assert is_inside(shape.capital, rings) or distance_to(shape.capital, rings) < 1.5, postal


@pytest.mark.usefixtures("as_picture")
@pytest.mark.parametrize(
    "sheet", sampled(["labeled", "score sheet", "blank", "route", "region"], 5)
)
def test_a_page_uses_little_ink_and_its_map_survives_a_copier(
    sheet, heading, result, student, player
):
    page = {
        "labeled": lambda: outline_map("labeled", "All", states(), Paper.LETTER),
        "blank": lambda: outline_map("blank", "All", states(), Paper.LETTER),
        "region": lambda: outline_map("labeled", "Midwest", five_regions()[2].states, Paper.LETTER),
        "route": lambda: game_sheet(heading, [], [player("Amy")], Paper.LETTER),
        "score sheet": lambda: student_pages(
            heading, result(40, [student("Amy", "rrrrrrrrrw" * 4)]), Paper.LETTER
        ),
    }[sheet]()

    def ink(picture):
        return 1 - ImageStat.Stat(picture).mean[0] / 255

    assert 0.02 < ink(page) < MAX_INK
    solid = page.point(lambda gray: 255 * (gray > 225)).filter(ImageFilter.MaxFilter(9))
    assert ink(solid) < 0.002  # No fill, whether dark or gray, is much wider than a line.
    copied = page.point(lambda gray: 255 * (gray > 160))
    assert ink(copied) > 0.85 * ink(page)


def test_a_class_shares_one_drawing_of_the_map(heading, result, student):
    one, five = (
        len(student_pages(heading, result(2, [student("Amy", "rw")] * count), Paper.LETTER))
        for count in (1, 5)
    )
    assert five < 1.6 * one


def test_a_map_comes_back_whole_from_its_subprocess(monkeypatch):
    here = printed_map(PAGE, NORTHEAST, label=(20, 10), star_radius=3)
    layout._cached.cache_clear()
    monkeypatch.setattr(layout, "subprocess_call", subprocess_call)
    assert printed_map(PAGE, NORTHEAST, label=(20, 10), star_radius=3) == here


@pytest.mark.slow
def test_a_wide_region_keeps_sea_beside_its_small_states_for_their_labels():
    found = printed_map((515, 390), PLANS["census"].steps["South"], label=(40, 16), star_radius=3)
    check_labels(found)
    for postal in ("DE", "MD"):
        assert math.dist(*found.states[postal].label.leader) < 60, postal
