"""A new session's name, purpose, audience and other sections."""

from typing import NamedTuple

import pytest
from flask_babel import force_locale
from sqlalchemy import select

from quizapp.core import audiences
from quizapp.core.database import db
from quizapp.core.models import ClassSession
from quizapp.features.worksheets import operations as worksheets
from quizapp.lessons.interface import Refusal
from quizapp.live import session_names
from tests.support.client import went_on
from tests.support.markup import page_of
from tests.support.small_groups import only
from tests.support.unit_steps import give_unit

pytestmark = pytest.mark.slow
FORMS = ["lessons/state-quiz", "assignments/state-quiz", "worksheets/state-quiz"]
RELEASED = {"states": "west", "facts": "outline", "way": "choice", "seconds": 0}


class Made(NamedTuple):
    class_id: int
    name: str
    purpose: str
    counts: bool
    step_id: int | None
    students: list[str]
    questions: tuple


def made(app):
    with app.app_context():
        return [
            Made(
                *(s.class_id, s.name, s.purpose, s.counts, s.step_id),
                [student.first_name for student in audiences.roster(s)],
                () if s.kind.at_tables else worksheets.quiz_of(s).questions,
            )
            for s in db.session.scalars(select(ClassSession).order_by(ClassSession.id))
        ]


def send(room, form, **fields):
    return room.teacher.submit(f"{room.url}/{form}", **fields)


@pytest.mark.parametrize("form", FORMS)
def test_with_no_unit_it_counts_and_is_named_for_its_states(app, room, form):
    send(room, form, states="west")
    assert made(app)[0][1:5] == ("West test", "test", True, None)


@pytest.mark.parametrize("form", FORMS)
def test_with_a_unit_it_starts_as_a_review_of_this_week(app, room, form):
    steps = give_unit(app, room.id)
    send(room, form)
    assert made(app)[0][1:5] == ("Southeast review", "review", False, steps[1])


@pytest.mark.parametrize("form", FORMS)
def test_a_post_without_the_fields_counts_as_it_did(app, room, form):
    give_unit(app, room.id)
    new_fields = dict.fromkeys(("name", "purpose", "audience", "form_key"), False)
    send(room, form, **new_fields)
    (one,) = made(app)
    assert (one.name, one.counts, one.students) == ("", True, ["Ava", "Ben", "Cal"])


def test_a_game_starts_as_a_review_even_with_no_unit(app, room):
    send(room, "lessons/trucking", states="west")
    assert made(app)[0][1:4] == ("West Trucking Game", "review", False)


def test_names_differ_and_a_test_that_is_made_early_joins_its_own_step(app, room):
    steps = give_unit(app, room.id, now=0)
    for query in ("", "", "?purpose=pre_test&states=all", f"?purpose=test&states=step-{steps[1]}"):
        send(room, f"worksheets/name-the-capital{query}")
    send(room, "worksheets/state-quiz?name=Pop+quiz&pick=TX,OK,NM,AZ")
    assert [(one.name, one.counts, one.step_id) for one in made(app)] == [
        ("New England capitals review", False, steps[0]),
        ("New England capitals review 2", False, steps[0]),
        ("All 50 states capitals pre-test", False, steps[0]),
        ("Southeast capitals test", True, steps[1]),
        ("Pop quiz", False, None),
    ]


@pytest.mark.parametrize(
    ("name", "spanish"),
    [
        ("Southeast capitals review 2", "Sureste: repaso de capitales 2"),
        ("Mixed states pre-test", "Varios estados: prueba inicial"),
        ("100% %(mine)s test", "100% %(mine)s: examen"),
        ("Pop quiz", "Pop quiz"),
    ],
)
def test_a_suggested_name_is_translated(app, name, spanish):
    with app.test_request_context():
        assert session_names.translated(name) == name
        with force_locale("es"):
            assert session_names.translated(name) == spanish


@pytest.mark.parametrize("form", FORMS[1:])
def test_sections_get_the_same_questions_once_each_with_their_own_step(app, room, form):
    other = room.teacher.make_class("Dev Ito", called="Room 13")
    steps = give_unit(app, room.id), give_unit(app, other.id, now=0)
    fields = {"sections": other.id, "form_key": "one page", **only(room, "Ben Cho")}
    assert send(room, form, **fields) == send(room, form, **fields)
    ours, theirs = made(app)
    assert ours.questions == theirs.questions != ()
    assert (ours.step_id, ours.students) == (steps[0][1], ["Ben"])
    assert (theirs.class_id, theirs.step_id, theirs.students) == (other.id, steps[1][1], ["Dev"])
    send(room, form, **fields, count=3)
    assert len(made(app)) == 4


def test_if_one_section_fails_none_is_made(app, room, monkeypatch):
    other, make = room.teacher.make_class("Dev Ito", called="Room 13"), worksheets.make

    def fail_second(school_class, *rest):
        if school_class.id == other.id:
            raise Refusal("class_archived")
        return make(school_class, *rest)

    monkeypatch.setattr(worksheets, "make", fail_second)
    reply = room.teacher.post(f"{room.url}/{FORMS[2]}", **RELEASED, sections=other.id)
    assert (reply.status_code, made(app)) == (422, [])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"audience": "some"}, "Check at least one student"),
        ({"audience": "some", "students": 99999}, "The class list has changed"),
        ({"audience": "nonsense"}, "The class list has changed"),
        ({"purpose": "retake"}, "Choose a pre-test"),
        ({"sections": 99999}, "Nothing was made"),
        ({"name": "x" * 81}, "too long"),
    ],
)
def test_bad_input_makes_nothing_and_keeps_what_was_typed(app, room, fields, message):
    fields = {"name": "Mine", **fields}
    page = page_of(room.teacher.post(f"{room.url}/{FORMS[2]}", **RELEASED, **fields))
    assert message in page.text
    assert fields["name"] in [box.get("value") for box in page.all("input")]
    assert made(app) == []


def test_the_last_group_is_one_choice(app, room):
    send(room, FORMS[2], **only(room, "Ava Bell", "Cal Diaz"))
    chips = room.teacher.read(f"{room.url}/{FORMS[0]}").of_class("chip")
    (last,) = (chip for chip in chips if chip.text == "The last group (2)")
    choice = last.all("input")[0]["value"]
    went_on(room.teacher.post(f"{room.url}/{FORMS[0]}", **RELEASED, audience=choice))
    assert made(app)[1].students == ["Ava", "Cal"]
