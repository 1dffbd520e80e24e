"""The podium that every ending shares."""

import pytest
from flask import render_template_string

from tests.support.markup import parse


@pytest.fixture
def draw(app):
    def podium(*rows):
        entries = [{"place": p, "name": n, "score": s, "avatar": "owl"} for p, n, s in rows]
        source = '{% import "core/podium.html" as podium %}{{ podium.podium(entries) }}'
        with app.test_request_context():
            return parse(render_template_string(source, entries=entries))

    return podium


def steps(page):
    return [place.text for place in page.of_class("podium__place")]


def test_it_reads_from_first_to_third_and_shows_nobody_lower(draw):
    page = draw((4, "Dee", "1"), (2, "Ben", "7"), (3, "Cal", "5"), (1, "Ava", "9"))
    assert steps(page) == ["Place 1 Ava 9", "Place 2 Ben 7", "Place 3 Cal 5"]
    assert len(page.of_class("avatar")) == 3


def test_a_tie_shares_a_step_and_its_score(draw):
    page = draw((1, "Ava", "9"), (1, "Ben", "9"), (3, "Cal", "5"))
    assert steps(page) == ["Place 1 Ava Ben 9", "Place 3 Cal 5"]


def test_nobody_in_a_tie_is_given_the_other_ones_score(draw):
    page = draw((1, "Ava", "2 of 4"), (1, "Ben", "1 of 2"))
    assert steps(page) == ["Place 1 Ava 2 of 4 Ben 1 of 2"]


def test_a_whole_class_that_tied_is_named_and_names_stay_text(draw):
    names = [f"<b>{n}</b>" for n in range(30)]
    page = draw(*((1, name, "9") for name in names))
    assert [name.text for name in page.of_class("podium__name")] == names
