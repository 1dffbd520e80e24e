"""The words that stand in for the map tell the states apart, and give none of them away."""

import re

import pytest

from quizapp.core.i18n import map_words
from quizapp.geography import states
from quizapp.lessons.asking import shown
from quizapp.lessons.interface import AnswerMode, Question, Skill


def in_words(code, state, way):
    question = Question(code, (), state.name, state.postal, Skill.LOCATION, way)
    return map_words.picture_in_words(shown(question))


def test_every_state_has_words_of_its_own_that_name_no_state_or_capital():
    board = map_words.board_in_words()
    assert len(set(board)) == 50
    names = [name for state in states().values() for name in (state.name, state.capital)]
    assert re.findall(rf"\b(?:{'|'.join(names)})\b", " ".join(board)) == []


@pytest.mark.parametrize("code", ["position", "outline"])
def test_a_marked_state_or_an_outline_is_described(code):
    for state in states().values():
        assert in_words(code, state, AnswerMode.CHOICE) == map_words.describe(state.postal)


def test_an_outline_to_find_on_the_map_cannot_be_matched_word_for_word():
    clues = {
        state.postal: in_words("outline", state, AnswerMode.MAP) for state in states().values()
    }
    assert len(set(clues.values())) == 50
    assert clues["FL"] == "It touches these states: Alabama, Georgia."
    board = map_words.board_in_words()
    assert {postal for postal, clue in clues.items() if clue in board} == {"AK", "HI"}


def test_a_question_in_words_gets_no_description():
    assert in_words("nickname", states()["OH"], AnswerMode.CHOICE) is None
