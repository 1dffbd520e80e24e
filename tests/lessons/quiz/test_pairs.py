"""A quiz of state-and-skill pairs."""

from random import Random

import pytest

from quizapp.geography import states
from quizapp.lessons.clues import Fact
from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.practice.record import SKILLS
from quizapp.lessons.quiz import paper
from quizapp.lessons.quiz.lesson import StateQuiz
from quizapp.lessons.quiz.settings import QuizSettings


def topics(questions):
    return [(question.postal, question.skill) for question in questions]


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_every_pair_is_asked_once_on_screen_and_on_paper_whichever_facts_are_ticked(way):
    every = [(postal, skill) for postal in states() for skill in SKILLS]
    for start in range(0, len(every), 50):
        pairs = every[start : start + 50]
        settings = QuizSettings(facts=(Fact.NEIGHBOURS,), count=50, way=way, pairs=tuple(pairs))
        assert sorted(topics(StateQuiz().deal(settings, Random(start)))) == sorted(pairs)
        on_paper = paper.deal(StateQuiz(), settings, Random(start)).questions
        assert sorted(topics(on_paper)) == sorted(pairs)


@pytest.mark.parametrize("seed", range(5))
def test_a_state_comes_up_again_last_and_a_shorter_quiz_keeps_the_weakest(seed):
    pairs = (
        ("SD", Skill.CAPITAL),
        ("SD", Skill.LOCATION),
        ("OH", Skill.FACTS),
        ("TX", Skill.FACTS),
    )
    asked = topics(StateQuiz().deal(QuizSettings(count=3, pairs=pairs), Random(seed)))
    assert (set(asked), asked[-1]) == (set(pairs[:3]), pairs[0])
