"""The map that a class fills together."""

import pytest

from quizapp.core import clock, rosters
from quizapp.core.names import Name
from quizapp.features.album import class_map
from quizapp.features.privacy import operations as erasing
from quizapp.lessons.interface import Skill, Verdict
from tests.support.classroom import statements
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_marks import DAY, NOON, lesson

BOTH = [("TX", Skill.LOCATION), ("TX", Skill.CAPITAL)]


@pytest.fixture
def five(school_class):
    for name in ("Dee", "Eli"):
        rosters.add_student(school_class, Name(name, "Ford"))
    return list(school_class.students)


def filled(school_class, app):
    app.extensions.pop("class_maps", None)
    return {p: step for p, step in class_map.of_class(school_class).steps.items() if step}


@pytest.mark.slow
def test_a_state_fills_as_the_class_learns_it_but_never_for_one_or_two(app, school_class, five):
    seen = []
    for student in five:
        for day in (0, 1):
            lesson(student, BOTH, NOON + day * DAY)
        seen.append(filled(school_class, app))
    assert seen == [{}, {}, {"TX": 3}, {"TX": 4}, {"TX": 4}]


def test_neither_a_new_student_nor_an_erased_one_empties_it(app, school_class, five):
    for student in five[:3]:
        lesson(student, BOTH)
    assert filled(school_class, app) == {"TX": 2}
    for name in ("Fay", "Gus", "Hal"):
        rosters.add_student(school_class, Name(name, "Ford"))
    erasing.delete_student(five[0])
    assert filled(school_class, app) == {"TX": 2}


@pytest.mark.parametrize("verdict", [Verdict.RIGHT, Verdict.WRONG])
def test_a_tiny_class_map_tells_neither_what_was_asked_nor_how_it_went(
    app, school_class, ava, verdict
):
    lesson(ava, BOTH * 8, verdict=verdict)
    assert filled(school_class, app) == {"CT": 2}


@pytest.mark.slow
def test_a_class_that_opens_it_at_once_works_it_out_once(app, school_class, five):
    filled(school_class, app)
    for student in five:
        lesson(student, BOTH)
    with statements() as run:
        assert class_map.of_class(school_class).steps["TX"] == 0
    assert not any("marks" in sql for sql, _ in run)
    with clock.shifted(class_map.MAX_WAIT_SECONDS):
        assert class_map.of_class(school_class).steps["TX"] == 3
