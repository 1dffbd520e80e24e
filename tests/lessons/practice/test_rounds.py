"""Rounds of practice, played by a simulated learner on a clock of its own."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest

from quizapp.geography import Region, states
from quizapp.lessons import asking
from quizapp.lessons.interface import (
    Accommodations,
    AnswerMode,
    Skill,
    Time,
    Verdict,
)
from quizapp.lessons.practice import questions
from quizapp.lessons.practice.lesson import AGAIN, COMPARE, MEET
from quizapp.lessons.practice.record import SKILLS, Level
from tests.support.learner import Learner, knows, misses, naming, topic


def missing_once(postal, skill):
    left = [(postal, skill)]
    return lambda q: misses(q) if (q.postal, q.skill) in left and left.pop() else knows(q)


def ways(steps, wanted):
    return [step.question.way for step in steps if topic(step) == wanted]


def test_a_forgetful_learner_is_brought_through_all_50_region_by_region():
    learner, seen, met, shown = Learner(), Counter(), [], set()

    def answer(question):
        """Each meeting halves the chance of a miss, down to one in twenty."""
        seen[question.postal, question.skill] += 1
        forgets = max(0.05, 0.5 ** seen[question.postal, question.skill])
        return misses(question) if learner.rng.random() < forgets else knows(question)

    for _ in range(120):
        for step in learner.play(answer):
            if step.code == MEET and step.values[0] not in shown:
                met.append(states()[step.values[0]].region)
                shown.add(step.values[0])
            assert not step.question or step.question.postal in shown
        if set(learner.record.levels().values()) == {Level.MASTERED}:
            break
    assert set(learner.record.levels().values()) == {Level.MASTERED}
    assert [region for region, _ in groupby(met)] == list(Region)
    assert Level.NEW in learner.record.levels(Skill.FACTS).values()
    for _ in range(60):
        assert len(learner.play()) >= 12
    assert Level.NEW not in learner.record.levels(Skill.FACTS).values()


def test_questions_climb_from_choosing_to_the_map_to_typing():
    learner = Learner()
    steps = learner.play() + learner.play()
    for skill in (Skill.LOCATION, Skill.CAPITAL):
        assert ways(steps, ("ME", skill)) == [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED]
    assert learner.record.level("ME") is Level.MASTERED


def test_a_round_mixes_what_is_due_with_new_states():
    learner = Learner()
    first = {step.values[0] for step in learner.play() if step.code == MEET}
    steps = learner.play()
    second = {step.values[0] for step in steps if step.code == MEET}
    assert (len(first), len(second), first & second) == (3, 3, set())
    assert {step.question.postal for step in steps if step.question} == first | second


@pytest.mark.parametrize("skill", SKILLS)
def test_a_due_miss_is_asked_in_the_round_that_introduces_its_state(skill):
    learner = Learner()
    learner.note(("ME", skill), Verdict.WRONG, 4)
    card, first, *_ = steps = learner.play()
    assert (card.code, card.values, topic(first)) == (MEET, ("ME",), ("ME", skill))
    assert len(ways(steps, ("ME", skill))) == 1


def test_what_was_once_known_of_a_new_state_is_asked_before_its_card_gives_it_away():
    learner, wanted = Learner(), ("ME", Skill.CAPITAL)
    learner.note(wanted, Verdict.RIGHT)
    learner.note(wanted, Verdict.WRONG)
    first, card, *_ = learner.play()
    assert (topic(first), card.code, card.values) == (wanted, MEET, ("ME",))


def test_a_pile_of_misses_is_cleared_before_any_new_state():
    learner = Learner()
    missed = [postal for postal, s in states().items() if s.region is Region.MIDWEST]
    for postal in missed:
        learner.note((postal, Skill.CAPITAL), Verdict.WRONG, 4)
    steps = learner.play()
    assert {step.question.postal for step in steps if step.question} <= set(missed)
    assert [step.code for step in steps[:4]] == [MEET, "", MEET, ""]


def test_a_miss_comes_back_a_few_steps_later_and_one_rung_lower():
    learner, wanted = Learner(), ("ME", Skill.LOCATION)
    learner.play()
    steps = learner.play(missing_once(*wanted))
    first, second = (n for n, step in enumerate(steps) if topic(step) == wanted)
    assert ways(steps, wanted) == [AnswerMode.TYPED, AnswerMode.MAP]
    assert second - first > 3
    assert steps[second].code == AGAIN


def test_a_round_of_nothing_but_misses_ends_even_with_no_time_limit():
    steps = Learner().play(misses, accommodations=Accommodations(Time.UNLIMITED))
    assert set(Counter(filter(None, map(topic, steps))).values()) == {3}


def confusing(question):
    if question.postal == "VT" and question.way is not AnswerMode.CHOICE:
        return naming(question, "NH")
    return knows(question)


def test_two_states_are_shown_side_by_side_at_the_second_mix_up_and_again_next_round():
    learner = Learner()
    for answer, asked_before in ((confusing, 4), (knows, 1)):
        steps = learner.play(answer)
        (at,) = (n for n, step in enumerate(steps) if step.code == COMPARE)
        assert steps[at].values == ("VT", "NH")
        about_vermont = [s for s in steps[:at] if s.question and s.question.postal == "VT"]
        assert (len(about_vermont), about_vermont[-1]) == (asked_before, steps[at - 1])


def test_one_wrong_guess_is_no_mix_up():
    learner = Learner()
    steps = learner.play(missing_once("ME", Skill.LOCATION)) + learner.play()
    assert COMPARE not in [step.code for step in steps]


@pytest.mark.parametrize(("time", "steps"), [("usual", 9), ("double", 14), ("unlimited", 15)])
def test_a_slow_round_winds_up_after_the_state_in_hand(time, steps):
    assert (
        len(Learner().play(seconds=lambda _: 45, accommodations=Accommodations(Time(time))))
        == steps
    )


def test_a_miss_comes_back_even_when_the_time_is_up():
    wanted = ("NH", Skill.CAPITAL)
    steps = Learner().play(missing_once(*wanted), seconds=lambda _: 45)
    assert (steps[-1].code, topic(steps[-1])) == (AGAIN, wanted)


def test_a_break_does_not_use_up_the_round():
    assert len(Learner().play(seconds=lambda number: 3600 if number == 2 else 10)) == 15


def test_picks_from_fewer_choices_count_for_less():
    usual, aided = Learner(), Learner()
    for learner, accommodations in (
        (usual, Accommodations()),
        (aided, Accommodations(fewer_choices=True)),
    ):
        learner.play(seconds=lambda _: 45, accommodations=accommodations)
    assert [each.record.strength("ME", Skill.CAPITAL) for each in (usual, aided)] == [2, 1]


@pytest.mark.parametrize("way", [AnswerMode.CHOICE, AnswerMode.MAP, AnswerMode.TYPED])
def test_every_topic_has_a_fair_question_on_every_rung(way):
    for postal, state in states().items():
        for skill in SKILLS:
            question = questions.question((postal, skill), way, (), Random(postal))
            assert (question.postal, question.skill) == (postal, skill)
            assert asking.judge(question, knows(question)).right
            assert not asking.judge(question, misses(question)).right
            if question.answer == state.name and question.code != "find":
                assert state.name not in " ".join(question.values)
