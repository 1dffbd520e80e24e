"""The atlas's cards, and the names and places of its layers."""

import math
import re
from itertools import pairwise

import pytest

from quizapp.core.i18n import facts, map_labels
from quizapp.geography import outlines, states
from quizapp.geography.landmarks import landmarks
from tests.app.test_spanish import in_spanish
from tests.geography.test_shapes import contains
from tests.support.assignments import Assignment
from tests.support.markup import parse
from tests.support.unit_steps import TEXTBOOK, give_unit

PLACES = "/student/atlas/places.json"
AT_THE_STATE = 2.5  # Map units, or about 8 miles: the outlines leave out small islands and capes.


def gap_between(postal, point):
    """How far outside a state a point lies."""
    rings = outlines()[postal].polygons
    if any(contains(ring, point) for ring in rings):
        return 0
    return min(_gap_to_edge(point, *edge) for ring in rings for edge in pairwise(ring))


def _gap_to_edge(point, start, end):
    spot, run = (complex(*other) - complex(*start) for other in (point, end))
    return abs(spot - run * min(1, max(0, (spot / run).real))) if run else abs(spot)


def test_every_capital_and_landmark_is_in_or_at_its_state(teacher):
    places = teacher.get("/teacher/atlas/places.json").json()
    capitals = {one["postal"]: one for one in places["capitals"]}
    assert {p: one["name"] for p, one in capitals.items()} == {
        postal: state.capital for postal, state in states().items()
    }
    assert [p for p, one in capitals.items() if gap_between(p, one["at"])] == []
    gaps = {one["name"]: gap_between(one["postal"], one["at"]) for one in places["landmarks"]}
    assert len(gaps) == 100
    assert {name: gap for name, gap in gaps.items() if gap > AT_THE_STATE} == {}


@pytest.mark.parametrize("language", ["en", "es"])
def test_c2_the_layers_script_which_anybody_can_fetch_names_nothing(site, teacher, language):
    folder = "" if language == "en" else f"{language}/"
    script = site.browser().get(f"/assets/0/{folder}boards/layers.js").text
    places = teacher.get("/teacher/atlas/places.json").json()
    named = [one for layer in ("features", "capitals", "landmarks") for one in places[layer]]
    secrets = {one[field] for one in named for field in ("id", "name")}
    secrets |= {words for words in map_labels.words_in(language).values() if len(words) > 5}
    secrets |= {name for s in facts.states_in(language).values() for name in (s.name, s.capital)}
    assert script.count('"look"') == len(places["features"])
    assert [secret for secret in secrets if secret.lower() in script.lower()] == []


def test_c2_the_places_are_refused_during_an_assignments_question(room, steady):
    ava = room.sign_in("Ava Bell")
    response = ava.get(PLACES)
    assert ("Austin" in response.text, response.headers["Cache-Control"]) == (True, "no-store")
    Assignment(room).start(ava)
    assert ava.call("GET", PLACES).json()["code"] == "facts_hidden"


def test_the_places_come_in_the_students_language(room):
    text = in_spanish(room.sign_in("Ava Bell")).get(PLACES).text
    for spanish in ("Río Misisipi", "Estatua de la Libertad", "Medio Oeste", "Camiones de bomb"):
        assert spanish in text
    assert not re.search("Mississippi River|Rocky Mountains|Midwest|Statue|Cheese", text)


def card_of(teacher, postal):
    return parse(teacher.get(f"/teacher/atlas/{postal}").json()["html"])


def test_a_card_has_its_abbreviation_sound_landmarks_and_sentence(teacher):
    card, state = card_of(teacher, "MO"), states()["MO"]
    assert card.all("abbr")[0].text == "MO"
    assert "Say: mih-ZUR-ee" in card.text
    assert [button.text for button in card.all("button")] == [one.name for one in landmarks()["MO"]]
    assert f"{state.land_sentence} A computer (an AI model) wrote this sentence." in card.text


def test_a_cards_star_is_on_its_shape_where_the_capital_is(teacher):
    for postal, outline in outlines().items():
        shape, star = card_of(teacher, postal).of_class("state-card__shape")[0].all("path")
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", shape["d"])]
        xs, ys = numbers[::2], numbers[1::2]
        x, y = map(float, re.findall(r"[\d.]+", star["transform"]))
        west, south, east, north = outline.bounds
        scale = (east - west) / (max(xs) - min(xs))
        on_map = west + (x - min(xs)) * scale, north - (y - min(ys)) * scale
        assert math.dist(on_map, outline.capital) < (east - west + north - south) / 200, postal


def regions_for(person, start, query=""):
    found = person.get(f"{start}/atlas/places.json{query}").json()["regions"]
    return {region["name"]: " ".join(sorted(region["states"])) for region in found}


def test_a_childs_atlas_has_their_classs_regions(app, room):
    give_unit(app, room.id)
    ava = room.sign_in("Ava Bell")
    assert regions_for(ava, "/student") == TEXTBOOK
    page = ava.read("/student/atlas")
    assert {one.text: one["data-region"] for one in page.of_class("atlas__region")} == TEXTBOOK
    assert "Not in our unit" in page.text
    cards = {p: parse(ava.get(f"/student/atlas/{p}").json()["html"]).text for p in ("MD", "TX")}
    assert "Region Southeast" in cards["MD"]
    assert "Region" not in cards["TX"]


def test_a_teachers_atlas_follows_the_class_they_came_from_or_their_latest(app, room, teacher):
    give_unit(app, room.id)
    assert regions_for(teacher, "/teacher") == TEXTBOOK
    teacher.make_class(called="Room 13")
    assert "Southwest" in regions_for(teacher, "/teacher")
    assert regions_for(teacher, "/teacher", f"?class_id={room.id}") == TEXTBOOK


def test_a_classs_regions_reach_no_other_teacher_and_no_public_script(app, room, site, storage):
    give_unit(app, room.id)
    colleague = site.teacher(storage.add_teacher("Mr. Lee"))
    assert "New England" not in regions_for(colleague, "/teacher", f"?class_id={room.id}")
    for board in ("us", "layers", "trucking"):
        script = room.teacher.get(f"/assets/0/boards/{board}.js")
        assert (script.status_code, "New England" in script.text) == (200, False)
