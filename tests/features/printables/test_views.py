import pytest

from tests.support.pdfs import pages_of
from tests.support.unit_steps import TEXTBOOK, give_unit
from tests.support.worksheets import Worksheet

MAP, CARDS = "/teacher/printables/map.pdf", "/teacher/printables/state-cards.pdf"


def text_of(teacher, url, **query):
    return " ".join(pages_of(teacher.get(url, params=query).content))


def test_the_kind_and_region_choose_the_map(teacher):
    blank, labelled = (
        text_of(teacher, MAP, region="southwest", kind=kind) for kind in ("blank", "labeled")
    )
    assert "The Southwest" in blank
    assert ("Austin" in blank, "Austin" in labelled, "Boise" in labelled) == (False, True, False)


def test_a_blank_maps_key_names_each_number_from_west_to_east(teacher):
    key = text_of(teacher, MAP, region="southwest", kind="key")
    assert all(line in key for line in ("Answer key", "1. Arizona", "2. New Mexico", "3. Texas"))
    assert "Arizona" not in text_of(teacher, MAP, region="southwest", kind="blank")


def test_a_map_question_on_a_later_page_says_where_the_map_is(room):
    worksheet = Worksheet.make(room, "state-quiz", way="typed", count=20, facts=["position"])
    first, second, *_ = pages_of(worksheet.pdf("A"))
    assert ("The map is on page 1." in first, "The map is on page 1." in second) == (False, True)


def test_the_tally_sheet_has_the_students_who_are_in_the_class_or_nobody(teacher, room):
    teacher.post(f"/teacher/students/{room.ids()['Ben Cho']}/remove")
    assert "Ava Bell Cal Diaz" in text_of(teacher, f"{room.url}/tally.pdf", names="yes")
    assert "Ava" not in text_of(teacher, f"{room.url}/tally.pdf", names="no")


@pytest.mark.parametrize(
    "url", [f"{MAP}?region=moon", f"{MAP}?kind=", f"{CARDS}?region=%00", "{}/tally.pdf?names=2"]
)
def test_a_choice_that_was_not_offered_is_refused(teacher, room, url):
    assert teacher.get(url.format(room.url)).status_code == 400


def test_a_class_with_a_unit_is_offered_its_steps_with_this_week_chosen(app, teacher, room):
    first, second, third = give_unit(app, room.id)
    options = teacher.read(f"{room.url}/printables").all("option")
    offered = [option["value"] for option in options]
    assert offered[:4] == [f"step-{second}", f"step-{first}", f"step-{third}", "all"]
    assert ("southeast" in offered, options[0].text) == (False, "Southeast (this week)")
    assert teacher.read(f"{room.url}/printables").all("option", having="selected") == options[:1]


@pytest.mark.slow
def test_maps_and_cards_follow_the_classs_own_regions(app, teacher, room, site, storage):
    _, second, third = give_unit(app, room.id)
    step = {"region": f"step-{third}", "class_id": room.id}
    key = text_of(teacher, MAP, kind="key", **step)
    assert [*TEXTBOOK][2] in key
    assert "1. Idaho 2. Montana 3. Wyoming" in key
    southeast = {**step, "region": f"step-{second}"}
    (blank,) = pages_of(teacher.get(MAP, params=southeast).content)
    assert "14." in blank
    cards = text_of(teacher, CARDS, region="northeast", class_id=room.id)
    assert all(line in cards for line in ("MD · Southeast", "VT · New England"))
    assert "NY ·" not in cards
    colleague = site.teacher(storage.add_teacher("Mr. Lee"))
    assert colleague.get(MAP, params=step).status_code == 400
