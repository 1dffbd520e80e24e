"""What a printed map test holds, and how many pages it takes."""

import re
from itertools import combinations
from random import Random

import pytest

from quizapp.core.pdf.maps.mask import Mask
from quizapp.core.pdf.rows import Paper
from quizapp.core.purposes import Purpose
from quizapp.core.unit_plans import PLANS
from quizapp.features.map_tests import layout, maps, operations
from quizapp.geography import states
from quizapp.lessons.map_test.sheet import Column, Options, Version, deal
from quizapp.live.details import Details
from tests.support.client import went_on
from tests.support.fixtures.pdf import Pdf
from tests.support.map_tests import SIX, MapTest, accommodate
from tests.support.pdfs import type_sizes

slow = pytest.mark.slow
ALL = tuple(states())
SOUTH = [
    "AL",
    "AR",
    "DE",
    "FL",
    "GA",
    "KY",
    "LA",
    "MD",
    "MS",
    "NC",
    "OK",
    "SC",
    "TN",
    "TX",
    "VA",
    "WV",
]
WEST = ["AK", "AZ", "CA", "CO", "HI", "ID", "MT", "NM", "NV", "OR", "UT", "WA", "WY"]
SCATTERED = ["AK", "DE", "FL", "HI", "IN", "KS", "ME", "RI", "TN", "TX", "WA", "WV"]


def answers_in(text, postals):
    answers = (column.answer(postal) for postal in postals for column in Column)
    return {answer for answer in answers if re.search(rf"\b{answer}\b", text)}


def test_the_class_set_is_named_alternates_shares_no_sheet_and_holds_no_answer(app, room):
    pages = MapTest(app, room).pages()
    assert pages[1::2] == ["", ""]
    seen = [re.search(r"Version (.) Name (\w+ \w+)", page).groups() for page in pages[::2]]
    assert seen == [("A", "Ava Bell"), ("B", "Ben Cho"), ("A", "Cal Diaz")]
    assert answers_in(" ".join(pages), ALL) == set()


@slow
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize(
    ("postals", "sides"),
    [(["RI"], 1), (SOUTH, 1), (WEST, 1), (SCATTERED, 1), (ALL[:25], 1), (ALL[:26], 2), (ALL, 2)],
)
def test_a_region_takes_one_page_and_all_50_one_sheet(app, room, postals, sides, paper):
    accommodate(room, "Ava Bell", language="es")
    made = MapTest(app, room, postals, word_bank="y", spelling="exact", name="Long name " * 7)
    printed = Pdf(made.pdf(paper=paper, sides="1"))
    assert len(printed.pages) == 3 * sides
    assert printed.claims_ua
    names = {column.answer(p) for p in postals for column in (Column.STATE, Column.CAPITAL)}
    assert answers_in(" ".join(printed.pages[-sides:]), postals) == names


@slow
def test_accommodations_reach_paper_with_no_label(app, room):
    accommodate(room, "Ava Bell", larger_text="y", word_bank="y")
    accommodate(room, "Ben Cho", fewer_states="y")
    accommodate(room, "Cal Diaz", language="es", word_bank="y")
    made = MapTest(app, room, SOUTH)
    first, second, bank, blank, ben, also_blank, cal = made.pages()
    assert blank == also_blank == ""
    assert all("Ava Bell" in page for page in (first, second, bank))
    assert answers_in(first + second + ben, SOUTH) == set()
    assert type_sizes(made.pdf(), 2)["Alabama"] == pytest.approx(18)
    assert "Abbreviation 1 2 3 4 5 6 7 8 Room 12" in ben
    assert re.search("Nombre Cal Diaz.*Carolina del Norte.*Luisiana.*Misisipi", cal)
    assert not re.search("(?i)accommodat|fewer|large|half", " ".join(made.pages()))
    assert "Carolina del Norte" in made.pages("keys")[0]


@slow
def test_a_key_is_its_versions_table_filled_in(app, room):
    made = MapTest(app, room, (*SIX, "NY"))
    in_a, blank, in_b = made.pages("keys")
    assert blank == ""
    assert "Nueva York" not in in_a
    for version, key in zip(Version, (in_a, in_b), strict=True):
        assert f"Version {version}" in key
        for number, postal in enumerate(made.sheet.numbering[version], 1):
            assert f"{number} {states()[postal].name} {states()[postal].capital} {postal}" in key


@slow
def test_a_retake_of_misses_prints_only_the_missed_cells(app, room):
    made = MapTest(app, room)
    with made.stored() as test:
        audience = {room.ids()["Ben Cho"]: (1, 5)}
        details = Details("Again", Purpose.RETAKE, retake_of_id=test.id, audience=audience)
        made.id = operations.make_again(test, details).id
    made.url = f"/teacher/tests/{made.id}"
    (page,) = made.pages()
    assert "Ben Cho" in page
    assert answers_in(page, SIX) == {states()[made.sheet.states[1]].name}
    assert page.count("—") == 3


@slow
def test_copies_for_some_students_leave_out_the_others(app, room):
    made = MapTest(app, room)
    assert made.press("print", part="chosen", who="accommodated").status_code != 303
    accommodate(room, "Cal Diaz", word_bank="y")
    assert ["Cal Diaz" in page for page in made.pages("chosen", who="accommodated")] == [True]
    ava = room.ids()["Ava Bell"]
    assert made.teacher.get(f"{made.url}/test.pdf?part={ava}").status_code == 404
    assert ["Ava Bell" in page for page in made.pages("chosen", who=ava)] == [True]


@slow
def test_a_change_after_printing_waits_for_the_teachers_word(app, room):
    made, ava = MapTest(app, room), room.ids()["Ava Bell"]
    went_on(made.press("print", part="class"))
    accommodate(room, "Ava Bell", fewer_states="y")
    assert "accommodations of Ava Bell changed" in made.text
    export = f"/teacher/students/{ava}/data.txt"
    assert "version A; in the language en\n" in made.teacher.get(export).text.replace("\r", "")
    went_on(made.press(f"students/{ava}/new-paper"))
    assert "accommodations of Ava Bell changed" not in made.text
    assert "version A; in the language en; half of the states" in made.teacher.get(export).text


STEPS = {tuple(sorted(postals)) for plan in PLANS.values() for postals in plan.steps.values()}


@slow
@pytest.mark.parametrize("postals", [*sorted(STEPS), tuple(SCATTERED)], ids=" ".join)
def test_every_number_is_on_its_state_or_points_to_it_from_outside(postals):
    sheet = deal(postals, Options(), Random(1))
    for style in (layout.ORDINARY, layout.LARGE):
        for page in layout.pages(sheet, sheet.rows(Version.A), postals, style):
            words = 0 if style.is_large else len(page.shown)
            sizes = layout.measures(sheet, len(page.rows), words, style, Paper.LETTER)
            assert sizes.row_height >= 20
            room, spots = maps.placed(maps.Wanted(sizes.map_size, page.shown, style.tag))
            for one, other in combinations(spots.values(), 2):
                assert not Mask.of(one.box.grown(-0.5)) & Mask.of(other.box.grown(-0.5))
            for postal, spot in spots.items():
                box = Mask.of(spot.box)
                if spot.leader:
                    assert spot.leader[0] in room.states[postal], postal
                    assert not box & room.country, postal
                else:
                    under = {p: (box & area).bits.bit_count() for p, area in room.states.items()}
                    own = under.pop(postal)
                    assert own >= 2 * max(under.values()), postal
