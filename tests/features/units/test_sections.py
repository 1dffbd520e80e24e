"""One unit in several sections: their tests are alike, and one press apart."""

from itertools import count

import pytest

from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.live import sessions
from quizapp.live.self_paced.terms import sheet_of
from tests.support.client import went_on
from tests.support.unit_steps import give_unit

WEEKS = {"Gulf": "TX LA MS AL FL GA SC", "Lakes": "OH IN MI IL"}


@pytest.fixture
def two(app, room, monkeypatch):
    """Two sections, each with the ids of its steps."""
    monkeypatch.setattr(sessions, "new_seed", map(str, count()).__next__)
    rooms = room, room.teacher.make_class("Al Ito", called="Blue")
    return [(each, give_unit(app, each.id, WEEKS, now=0)) for each in rooms]


@pytest.fixture
def sheet(app):
    def at(url):
        with app.app_context():
            return sheet_of(db.session.get_one(ClassSession, int(url.rpartition("/")[2])))

    return at


def press_test(section, week, **options):
    room, steps = section
    url = went_on(room.teacher.post(f"{room.url}/unit/steps/{steps[week]}/test"))
    if options:
        went_on(room.teacher.post(url, **{"columns": ["state"], "spelling": "half"} | options))
    return url


def to_sections(teacher, url):
    return {f.text: f["action"] for f in teacher.read(url).all("form") if f.text.endswith("→")}


def test_the_next_section_is_one_press_away_and_shares_the_options_and_keys(two, teacher, sheet):
    ours = press_test(two[0], 0, spelling="half")
    pre_test = went_on(teacher.post(f"{two[0][0].url}/unit/pre-test"))
    for url in (ours, pre_test):
        (action,) = to_sections(teacher, url).values()
        theirs = went_on(teacher.post(action))
        assert (theirs != url, sheet(theirs)) == (True, sheet(url))
        (back,) = to_sections(teacher, theirs).values()
        assert went_on(teacher.post(back)) == url
    links = teacher.read(two[0][0].url).all("a")
    assert [a["href"] for a in links if a.text == "Blue →"] == [two[1][0].url]


@pytest.mark.parametrize(("own", "expected"), [("half", "close"), ("exact", "exact")])
def test_a_section_follows_a_change_unless_it_has_had_options_of_its_own(two, sheet, own, expected):
    press_test(two[0], 0, spelling="half")
    press_test(two[1], 0, spelling=own)
    ours, theirs = press_test(two[0], 1, spelling="close"), press_test(two[1], 1)
    assert (sheet(theirs).spelling, sheet(theirs).numbering) == (expected, sheet(ours).numbering)


def test_a_section_that_teaches_other_states_is_not_offered(app, room, teacher):
    other = teacher.make_class("Al Ito", called="Blue")
    give_unit(app, other.id, {"Gulf": "TX LA"}, now=0)
    assert not to_sections(teacher, press_test((room, give_unit(app, room.id, WEEKS, now=0)), 0))


def test_a_later_change_goes_to_the_checked_sections(two, teacher, sheet):
    ours, theirs = press_test(two[0], 0), press_test(two[1], 0)

    def offered():
        boxes = (box for box in teacher.read(ours).all("input") if box.get("name") == "sections")
        return [(int(box["value"]), "checked" in box.attributes) for box in boxes]

    assert offered() == [(two[1][0].id, True)]
    press_test(two[0], 0, spelling="half", sections=two[1][0].id)
    press_test(two[0], 0, spelling="exact")
    assert [sheet(url).spelling for url in (ours, theirs)] == ["exact", "half"]
    assert offered() == [(two[1][0].id, False)]
