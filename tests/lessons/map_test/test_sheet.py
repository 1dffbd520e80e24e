"""A map test's cells, its two numberings and its word bank."""

from random import Random

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.map_test.sheet import (
    Column,
    Options,
    Version,
    deal,
    renumbered,
    with_options,
)
from tests.lessons.refusals import refused

ALL = tuple(states())
SEVEN = ("OH", "IN", "IL", "MI", "WI", "MN", "IA")


def dealt(postals=SEVEN, seed=1, **options):
    return deal(postals, Options(**options), Random(seed))


@pytest.mark.parametrize("count", [2, 3, 4, 5, 14, 49, 50])
def test_no_state_has_one_number_in_both_versions_and_fewer_states_leave_no_gaps(count):
    for seed in range(4):
        postals = Random(seed).sample(ALL, count)
        first = dealt(postals, seed)
        for sheet in (first, renumbered(first, Random(seed))):
            a, b = (sheet.numbering[version] for version in Version)
            assert sorted(a) == sorted(b) == sorted(postals)
            assert all(one != other for one, other in zip(a, b, strict=True))
            fewer = count if count < 4 else (count + 1) // 2
            for version in Version:
                rows = sheet.rows(version, sheet.items_of(first.fewer_states))
                assert [row.number for row in rows] == list(range(1, fewer + 1))


def test_each_cell_is_one_typed_question():
    sheet = dealt(["OH"])
    assert [(q.skill, q.answer, q.way) for q in sheet.questions()] == [
        (Skill.LOCATION, "Ohio", AnswerMode.TYPED),
        (Skill.CAPITAL, "Columbus", AnswerMode.TYPED),
        (Skill.ABBREVIATION, "OH", AnswerMode.TYPED),
    ]
    sheet = dealt(ALL)
    questions = sheet.questions()
    for row in sheet.rows(Version.B):
        asked = [questions[cell.item - 1] for cell in row.cells]
        assert [q.answer for q in asked] == [column.answer(row.postal) for column in Column]


def test_a_state_is_named_only_where_it_is_not_asked():
    assert all(row.names_state for row in dealt(columns=(Column.CAPITAL,)).rows(Version.A))
    sheet = dealt()
    rows = sheet.rows(Version.A, {1, 5})
    assert {row.postal: row.names_state for row in rows} == {
        sheet.states[0]: False,
        sheet.states[1]: True,
    }


def test_other_options_keep_the_numbers_on_the_map():
    sheet = dealt()
    changed = with_options(sheet, Options((Column.ABBREVIATION, Column.STATE)))
    assert changed.columns == (Column.STATE, Column.ABBREVIATION)
    assert (changed.numbering, len(changed.cells)) == (sheet.numbering, 14)


def test_the_word_bank_is_sorted_and_has_no_abbreviations():
    sheet = dealt()
    bank = sheet.bank(sheet.items_of(SEVEN), fewer_states=False)
    assert list(bank) == [Column.STATE, Column.CAPITAL]
    assert bank[Column.STATE][:3] == ("Illinois", "Indiana", "Iowa")
    assert bank[Column.CAPITAL][:3] == ("Columbus", "Des Moines", "Indianapolis")


def test_the_word_bank_does_not_give_a_lone_answer_away():
    sheet = dealt()
    assert {c: len(words) for c, words in sheet.bank({2}, False).items()} == {Column.CAPITAL: 7}
    words = dealt(["OH"]).bank({1}, False)[Column.STATE]
    assert "Ohio" in words
    assert len(words) == 5


def test_a_test_needs_a_state_and_a_column():
    for postals in ([], ["OH", "ZZ"]):
        with refused("no_states"):
            dealt(postals)
    with refused("map_test_no_columns"):
        dealt(columns=())
