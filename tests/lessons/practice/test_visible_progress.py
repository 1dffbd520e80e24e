"""Every good round shows on the cards or the map, and a test's miss is not learning."""

from datetime import timedelta

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import Verdict
from quizapp.lessons.practice.cards import Card, Metal, lowest_metal
from quizapp.lessons.practice.record import CORE_SKILLS, UNIT_SKILLS, Level, Record
from tests.support.learner import Learner, knows, misses
from tests.support.practice_weeks import PACES, SOUTHEAST, second_week


def cards(learner):
    return {postal: Card.of(learner.record, postal) for postal in states()}


def shades(learner):
    levels = learner.record.own_levels()
    return {postal: (level, learner.record.progress(postal)) for postal, level in levels.items()}


def take_pre_test(learner, share_known):
    for topic in ((postal, skill) for postal in states() for skill in UNIT_SKILLS):
        learner.note(topic, Verdict.RIGHT if learner.rng.random() < share_known else Verdict.WRONG)


@pytest.mark.parametrize("share_known", [0, 0.2])
def test_a_pre_test_colors_only_the_states_with_a_right_answer(share_known):
    learner = Learner()
    take_pre_test(learner, share_known)
    colored = {postal for postal, level in learner.record.own_levels().items() if level}
    assert colored == {postal for postal, card in cards(learner).items() if card.metal}
    assert len(colored) < 30
    assert Level.NEW not in learner.record.levels().values()  # The teacher's levels.


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_every_round_with_a_right_answer_moves_its_cards_and_none_goes_back(seed):
    learner = Learner(seed)
    take_pre_test(learner, (0, 0.3, 1)[seed % 3])
    for _day in range(4 if seed == 0 else 12):
        learner.today += timedelta(learner.rng.choice((1, 1, 9)))
        for nth in range(3):
            share, right = learner.rng.choice((1, 1, 0.7, 0.3)), []

            def answer(question, share=share, right=right):
                if learner.rng.random() >= share:
                    return misses(question)
                right.append((question.postal, question.skill))
                return knows(question)

            was, map_was, known = cards(learner), shades(learner), Record({**learner.memories})
            learner.round(answer)
            for postal, card in cards(learner).items():
                assert card.right == was[postal].right + [p for p, _ in right].count(postal)
                assert card.points >= was[postal].points
            can_grow = (t for t in right if t[1] in CORE_SKILLS and known.strength(*t) < 7)
            if share == 1 and nth == 0 and any(can_grow):
                assert shades(learner) != map_was


def test_a_round_moves_the_cards_of_a_student_who_has_mastered_everything():
    learner = Learner()
    for _day in range(2):
        take_pre_test(learner, 1)
        learner.today += timedelta(1)
    assert lowest_metal(cards(learner).values()) is Metal.GOLD
    for _round in range(3):
        was = cards(learner)
        learner.round()
        assert cards(learner) != was


@pytest.mark.slow
@pytest.mark.parametrize("pace", PACES)
def test_a_region_is_finished_within_its_school_week(pace):
    """At ten minutes a day. The slowest pace, on 14 states, is the hardest week of a usual unit."""
    finished = 0
    for seed in range(10):
        child, week = second_week(seed, PACES[pace], SOUTHEAST)
        list(week)
        finished += lowest_metal(Card.of(child.record, p) for p in SOUTHEAST) >= Metal.BRONZE
    assert finished >= 9
