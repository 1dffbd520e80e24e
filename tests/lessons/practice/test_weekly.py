"""Rounds of practice in a unit."""

from datetime import timedelta

import pytest

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode, Skill, Verdict
from quizapp.lessons.practice.lesson import COMPARE, MEET
from quizapp.lessons.practice.record import UNIT_SKILLS, Level
from tests.support.learner import Learner, knows, topic
from tests.support.practice_weeks import (
    MIDWEST,
    NORTHEAST,
    PACES,
    SOUTH,
    SOUTHEAST,
    WEST,
    Child,
    in_week,
    second_week,
)

UNIT = (NORTHEAST, SOUTH, MIDWEST, WEST, tuple(states()))
SMALL = (("ME", "VT"), ("TX", "OK"), ("OH", "IN", "IL"))


def about(steps):
    """The states that were taught or asked, in order."""
    return [s.question.postal if s.question else s.values[0] for s in steps]


def cards(steps):
    return [step.values[0] for step in steps if step.code == MEET]


def having_mastered(postals, syllabus, skills=UNIT_SKILLS):
    learner = Learner()
    for _ in range(2):
        for postal in postals:
            for skill in skills:
                learner.note((postal, skill), Verdict.RIGHT)
        learner.today += timedelta(1)
    learner.syllabus = syllabus
    return learner


def slowly(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("postals", "pace", "seeds"),
    [(SOUTH, "slow", 1), *(slowly(p, pace, 5) for p in (SOUTHEAST, SOUTH) for pace in PACES)],
)
def test_ten_minutes_a_day_meets_a_big_week_before_friday_and_revisits_the_last(
    postals, pace, seeds
):
    for seed in range(seeds):
        child, week = second_week(seed, PACES[pace], postals)
        asked = {postal for rounds in week for steps in rounds for postal in about(steps)}
        assert child.record.unmet(postals) == set()
        assert asked & {*NORTHEAST}
        # A quick child masters the whole week early, and goes ahead.
        assert asked <= {*NORTHEAST, *postals} or pace == "quick"


def test_one_round_a_day_is_enough_for_a_child_who_keeps_up():
    learner = Learner()
    for days_left in (4, 3, 2, 1):
        learner.syllabus = in_week([SOUTH], 0, days_left)
        assert learner.record.unmet(SOUTH)
        learner.play(seconds=lambda _: 14)
    assert learner.record.unmet(SOUTH) == set()


def test_a_pre_test_brings_no_later_state_forward_and_takes_no_card_away():
    child = Child().take_pre_test()
    child.syllabus = in_week((SOUTHEAST, NORTHEAST), 0)
    steps = [step for _ in range(4) for step in child.play()]
    assert set(about(steps)) == set(cards(steps)) == set(SOUTHEAST)


def test_a_new_state_is_shown_and_then_asked_in_all_three_skills():
    learner = Learner()
    learner.syllabus = in_week(SMALL, 1)
    card, *asked = learner.play()[:4]
    assert (card.code, card.values) == (MEET, ("OK",))
    assert list(map(topic, asked)) == [("OK", skill) for skill in UNIT_SKILLS]


def test_an_abbreviation_is_chosen_then_found_on_the_map_then_typed():
    learner = Learner()
    learner.syllabus = in_week(SMALL, 0)
    steps = learner.play() + learner.play()
    asked = [s.question for s in steps if topic(s) == ("ME", Skill.ABBREVIATION)]
    assert [(q.way, q.answer) for q in asked] == [
        ("choice", "ME"),
        ("map", "Maine"),
        ("typed", "ME"),
    ]
    assert learner.record.level("ME", Skill.ABBREVIATION) is Level.MASTERED


def test_two_abbreviations_that_keep_being_swapped_are_shown_side_by_side():
    learner = Learner()
    learner.syllabus = in_week([("AK",)], 0)
    steps = learner.play(lambda q: "AL" if q.answer == "AK" else knows(q))
    assert [step.values for step in steps if step.code == COMPARE] == [("AK", "AL")]


def test_a_round_leads_with_this_week_and_brings_back_a_miss_from_an_earlier_test():
    learner = having_mastered(NORTHEAST, in_week(UNIT, 1))
    learner.note(("VT", Skill.CAPITAL), Verdict.WRONG)
    steps = learner.play()
    assert about(steps)[0] in SOUTH
    assert [topic(s) for s in steps if about([s])[0] in NORTHEAST] == [("VT", Skill.CAPITAL)]


def test_a_pile_of_old_misses_does_not_crowd_out_this_week():
    learner = having_mastered(NORTHEAST, in_week((NORTHEAST, WEST[:9]), 1))
    for each in list(learner.memories):
        learner.note(each, Verdict.WRONG)
    for _ in range(4):
        asked = about(learner.round())
        assert asked[0] in WEST
        assert 3 <= sum(postal in NORTHEAST for postal in asked) < len(asked) / 2


def test_on_the_day_before_the_test_what_has_been_right_is_typed():
    def ways(days_left):
        learner = Learner()
        learner.syllabus = in_week([("ME",)], 0, days_left)
        for skill in UNIT_SKILLS:
            learner.note(("ME", skill), Verdict.RIGHT, choices=4)
        return {step.question.way for step in learner.play()}

    assert (ways(2), ways(1)) == ({AnswerMode.MAP}, {AnswerMode.TYPED})


def test_a_child_who_joined_late_meets_this_week_and_then_catches_up():
    child = Child()
    child.syllabus = in_week(SMALL, 2)
    met = [postal for _ in range(7) for postal in cards(child.play())]
    assert met[:7] == ["OH", "IL", "IN", "ME", "VT", "OK", "TX"]


def test_only_a_child_who_has_mastered_the_week_goes_ahead_and_in_the_units_order():
    learner = Learner()
    learner.syllabus = in_week(SMALL, 0)
    assert {p for _ in range(4) for p in about(learner.round())} == {"ME", "VT"}
    learner.today += timedelta(1)
    assert set(about(learner.round())) == {"ME", "VT"}
    ahead = learner.round()
    assert about(ahead)[0] in SMALL[0]
    assert cards(ahead)[:2] == ["OK", "TX"]


def test_the_week_of_all_50_teaches_what_was_skipped_and_then_asks_the_weakest():
    learner = having_mastered(states().keys() - {"UT"}, in_week(UNIT, 4))
    learner.note(("SD", Skill.ABBREVIATION), Verdict.WRONG)
    steps = learner.play()
    assert (cards(steps), topic(steps[4])) == (["UT"], ("SD", Skill.ABBREVIATION))


def test_a_finished_unit_is_completed_and_kept_alive_before_other_states():
    learner = having_mastered(["ME", "VT", "TX", "OK", "OH", "IN"], in_week(SMALL, 3))
    learner.today += timedelta(60)
    first = learner.play()
    assert cards(first) == ["IL"]
    assert set(about(first)) == {postal for step in SMALL for postal in step}
    assert cards(learner.play())[0] == "NH"


def test_once_a_whole_unit_is_mastered_the_facts_follow():
    learner = having_mastered(states(), in_week(UNIT, 5))
    assert Skill.FACTS in {step.question.skill for step in learner.play() if step.question}


def test_states_mastered_before_abbreviations_came_stay_mastered_through_every_miss():
    learner = having_mastered(SMALL[0], in_week(SMALL, 0), (Skill.LOCATION, Skill.CAPITAL))
    for _ in range(3):
        learner.note(("ME", Skill.ABBREVIATION), Verdict.WRONG)
    assert learner.record.level("ME") is Level.MASTERED
    assert cards(learner.play()) == ["ME", "VT"]


def test_with_no_unit_abbreviations_wait_until_every_state_is_met():
    def skills(postals):
        learner = having_mastered(postals, Learner().syllabus, (Skill.LOCATION, Skill.CAPITAL))
        return {step.question.skill for step in learner.play() if step.question}

    assert Skill.ABBREVIATION not in skills(NORTHEAST)
    assert Skill.ABBREVIATION in skills(states())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_round_has_steps_however_the_unit_is_changed(seed):
    child = Child(seed)
    pool = child.rng.sample(sorted(states()), 6)
    for _ in range(15):
        steps = [child.rng.sample(pool, child.rng.randint(1, 3)) for _ in range(2)]
        child.syllabus = in_week(steps, child.rng.randint(0, 2), child.rng.randint(0, 5))
        asked, now = about(child.round(child.answer)), child.syllabus.week.states
        assert asked[0] in now if now else asked
        child.today += timedelta(child.rng.choice([0, 0, 1, 30]))
