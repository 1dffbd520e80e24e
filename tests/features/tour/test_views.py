"""Picking a tour, and who may take one when."""

import json
import re

import pytest

from quizapp.geography import states
from tests.support import quizzes
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.unit_steps import TEXTBOOK, give_unit

TEACH, TOURS = "/teacher/teach", "/student/tours"


def link(page, words):
    return next(one["href"] for one in page.all("a") if words in one.text)


def data_of(page):
    return json.loads(page.all("main")[0]["data-deck"])


def visited(page):
    return [postal for leg in data_of(page)["legs"].values() for postal in leg]


def test_a_region_is_two_clicks_from_the_class_and_ends_with_its_quiz(room, teacher):
    picker = teacher.read(link(teacher.read(room.url), "A tour of the states"))
    tour = teacher.read(link(picker, "Southwest"))
    assert visited(tour) == ["OK", "TX", "NM", "AZ"]
    assert link(tour, "Leave") == room.url
    for offer in ("Quiz these capitals", "Find them on the map", "Make a worksheet"):
        boxes = teacher.read(link(tour, offer)).all("input", having="checked")
        assert [box["value"] for box in boxes if box["name"] == "states"] == ["southwest"]


def test_a_teacher_with_no_class_can_teach_from_the_menu(teacher):
    home = page_of(teacher.get("/teacher/", follow_redirects=True))
    assert TEACH in [one["href"] for one in home.all("a")]
    tour = teacher.read(link(teacher.read(TEACH), "The whole country"))
    assert sorted(visited(tour)) == sorted(states())
    assert link(tour, "Make a class") == "/teacher/classes/new"


def test_a_bookmarked_tour_offers_a_quiz_for_each_class(room, teacher):
    other = teacher.make_class(called="Room 13")
    tour = teacher.read(f"{TEACH}/tour?pick=TX")
    offers = [one["href"] for one in tour.all("a") if one.text == "Quiz these capitals"]
    assert [href.partition("/lessons")[0] for href in offers] == [room.url, other.url]


@pytest.mark.parametrize(
    "query", ["pick=TX,ME,OK", "pick=tx,+me,ok,TX,", "pick=&pick=OK&pick=ME,TX"]
)
def test_an_address_names_any_states_in_any_order(teacher, query):
    assert visited(teacher.read(f"{TEACH}/tour?{query}")) == ["ME", "OK", "TX"]


def test_a_saved_set_is_its_own_teachers_alone(room, teacher, site, storage):
    teacher.submit("/teacher/sets", name="<b>Retake</b>", states=["UT", "CO"])
    url = link(teacher.read(TEACH), "<b>Retake</b>")
    tour = teacher.read(url)
    assert (visited(tour), tour.of_class("tour__name")[0].text) == (["CO", "UT"], "<b>Retake</b>")
    colleague, ava = site.teacher(storage.add_teacher("Mr. Lee")), room.sign_in("Ava Bell")
    for response in (colleague.get(url), ava.get(url.replace(TEACH, TOURS))):
        assert response.status_code == 400
        assert "Retake" not in response.text


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("states=atlantis", "We cannot find that tour"),
        ("states=set-999", "We cannot find that tour"),
        ("pick=", "Pick at least one state"),
        ("pick=TX,Narnia", "two letters"),
        ("pick=%00", "two letters"),
    ],
)
def test_a_bad_address_says_what_is_wrong_and_offers_the_tours(room, teacher, query, message):
    for person, start in ((teacher, TEACH), (room.sign_in("Ava Bell"), TOURS)):
        response = person.get(f"{start}/tour?{query}")
        page = page_of(response)
        assert (response.status_code, message in page.text) == (400, True)
        assert link(page, "Midwest") == f"{start}/tour?states=midwest"


def test_c2_a_childs_tour_is_closed_exactly_while_a_question_is_open(room, teacher):
    ava = room.sign_in("Ava Bell")
    picker = link(ava.read("/student/"), "Take a tour")
    tour = link(ava.read(picker), "Southwest")
    calls = {ava.read(url).all("main")[0]["data-view"] for url in (picker, tour)}
    desk = quizzes.start(room)
    for move, status, go in (("next", 409, "/student/"), ("reveal", 200, None)):
        desk.play(move)
        assert {ava.get(url).status_code for url in (picker, tour)} == {status}
        assert {ava.get(url).json()["go"] for url in calls} == {go}
        assert teacher.get(f"{TEACH}/tour?pick=TX").status_code == 200


def test_a_childs_tour_is_in_spanish_and_stores_nothing(room):
    ava = room.sign_in("Ava Bell")
    went_on(ava.post("/student/language", language="es"))
    tour = ava.read(f"{TOURS}/tour?pick=NC")
    assert [step["says"] for step in data_of(tour)["steps"][3:5]] == [
        ["Carolina del Norte", "¿Cuál es su capital?"],
        [
            "Raleigh es la capital de Carolina del Norte.",
            "Imagínatelo",
            "Carolina salta hacia el norte detrás de una rana muy lista.",
        ],
    ]
    assert "Océano Atlántico" in tour.of_class("tour__neighbors")[0].text
    assert room.session_ids() == []


def test_a_class_with_a_unit_is_offered_its_steps_with_this_week_first(app, room, teacher):
    first, second, third = give_unit(app, room.id)
    for person, start in ((teacher, TEACH), (room.sign_in("Ava Bell"), TOURS)):
        tiles = person.read(start).of_class("tile")
        keys = [re.search(r"states=([\w-]+)", tile["href"])[1] for tile in tiles]
        assert keys == [f"step-{second}", f"step-{first}", f"step-{third}", "all"]
        assert ["This week" in tile.text for tile in tiles] == [True, False, False, False]
        for tile, name in zip(tiles, ("Southeast", "New England", [*TEXTBOOK][2]), strict=False):
            tour = person.read(tile["href"])
            assert tour.of_class("tour__name")[0].text == name
            assert sorted(visited(tour)) == TEXTBOOK[name].split()
        assert visited(person.read(f"{start}/tour?states=southwest")) == ["OK", "TX", "NM", "AZ"]


def test_the_whole_country_goes_by_the_classs_regions(app, room, teacher):
    give_unit(app, room.id)
    tour = teacher.read(f"{TEACH}/tour?class_id={room.id}&states=all")
    titles = [step["says"][0] for step in data_of(tour)["steps"] if "where" in step["parts"]]
    assert titles[:5] == [*TEXTBOOK, "More states", "More states (2)"]
    assert sorted(visited(tour)) == sorted(states())


def test_another_teachers_step_is_no_tour(app, room, site, storage):
    step = give_unit(app, room.id)[0]
    colleague = site.teacher(storage.add_teacher("Mr. Lee"))
    response = colleague.get(f"{TEACH}/tour?class_id={room.id}&states=step-{step}")
    assert (response.status_code, "New England" in response.text) == (400, False)
