"""Badges, and what they unlock."""

from dataclasses import replace
from datetime import timedelta

import pytest

from quizapp.core import avatars, clock, units
from quizapp.core.database import db
from quizapp.core.models import Badge, Student
from quizapp.core.unit_plans import PLANS
from quizapp.features.album import badges, cards, rewards
from quizapp.features.merging import operations as merging
from quizapp.features.units import operations as unit_operations
from quizapp.features.units.schedule import Step
from quizapp.geography import states
from quizapp.lessons.interface import Refusal, Skill
from quizapp.lessons.practice.cards import Metal
from quizapp.lessons.practice.record import CORE_SKILLS
from tests.support.classroom import at_once, count
from tests.support.fixtures.operations import *  # noqa: F403
from tests.support.stored_marks import DAY, lesson

SOUTHWEST = PLANS["five"].steps["Southwest"]
FIRST_TRUCK, FIRST_AVATAR = avatars.UNLOCKS[:2]


def win(student, postals, skills=(Skill.FACTS,), days_ago=0):
    topics = [(postal, skill) for postal in postals for skill in skills]
    return lesson(student, topics, clock.now() - days_ago * DAY)


def shelf(student):
    return badges.shelf(student, cards.of_student(student))


def plan(school_class, regions):
    first = units.today(school_class)
    steps = [
        Step(name, tuple(postals), first + timedelta(7 * n), first + timedelta(7 * n + 4))
        for n, (name, postals) in enumerate(regions.items())
    ]
    unit_operations.save([school_class], steps)


def test_the_last_card_of_a_region_wins_its_badge_in_that_lesson_alone(ava):
    nearly = rewards.of_session(ava, win(ava, SOUTHWEST[1:]))
    assert (nearly.badges, nearly.goal.name, nearly.goal.to_go) == ((), "Southwest", 1)
    assert nearly.shelf.next_look(nearly.goal) == FIRST_TRUCK
    last = win(ava, SOUTHWEST[:1])
    for _asked_again in range(2):
        (badge,) = rewards.of_session(ava, last).badges
        assert (badge.name, badge.metal, badge.look) == ("Southwest", Metal.BRONZE, FIRST_TRUCK)
    assert rewards.of_session(ava, win(ava, SOUTHWEST)).badges == ()


@pytest.mark.slow
def test_silver_and_gold_badges_unlock_too(ava):
    for days_ago in (1, 0):
        win(ava, SOUTHWEST, CORE_SKILLS, days_ago)
    assert [(b.metal, b.look) for b in shelf(ava).earned] == [*enumerate(avatars.UNLOCKS[:3], 1)]


@pytest.mark.slow
def test_every_region_of_a_long_unit_has_an_unlock_left_for_it(school_class, ava):
    postals = [*states()]
    plan(school_class, {f"Week {n}": postals[5 * n : 5 * n + 5] for n in range(10)})
    for step in school_class.unit_steps:
        for days_ago in (1, 0):
            win(ava, step.states, CORE_SKILLS, days_ago)
        earned = shelf(ava).earned
    assert [bool(badge.look) for badge in earned if badge.metal == Metal.BRONZE] == [True] * 10
    assert shelf(ava).unlocked == len(avatars.UNLOCKS)


def test_editing_the_unit_takes_no_badge_even_one_not_yet_seen_and_gives_none_twice(
    school_class, ava
):
    plan(school_class, {"Desert": ["AZ", "NM"]})
    win(ava, ["AZ", "NM"])
    plan(school_class, {"Desert": ["AZ", "NM", "NV"]})
    assert [(p.name, p.badge, len(p.cards)) for p in shelf(ava).pages] == [
        ("Desert", Metal.BRONZE, 3),
        ("More states", Metal.NONE, 47),
    ]
    win(ava, ["NV"])
    unit_operations.delete(school_class)
    assert ([badge.name for badge in shelf(ava).former], shelf(ava).unlocked) == (["Desert"], 1)


def test_a_student_may_wear_only_what_is_free_or_unlocked(ava):
    win(ava, SOUTHWEST)
    for kind, key in (("avatar", FIRST_AVATAR.key), ("avatar", FIRST_TRUCK.key), ("truck", "")):
        with pytest.raises(Refusal, match="not_offered"):
            badges.choose(ava, kind, key)
    assert (ava.avatar, ava.truck) == ("", "")
    badges.choose(ava, "truck", FIRST_TRUCK.key)
    badges.choose(ava, "avatar", "owl")
    assert (ava.avatar, ava.truck) == ("owl", FIRST_TRUCK.key)


@pytest.mark.slow
def test_a_merge_leaves_one_of_each_badge(ava, jose):
    for student in (ava, jose):
        win(student, SOUTHWEST)
        (badge,) = shelf(student).earned
    merging.merge(ava, jose)
    assert [replace(kept, at=badge.at) for kept in shelf(ava).earned] == [badge]


@pytest.mark.slow
def test_requests_at_once_store_a_badge_once(app, ava):
    win(ava, SOUTHWEST)
    student_id = ava.id
    assert (
        at_once(app, [lambda: shelf(db.session.get_one(Student, student_id)).unlocked] * 3)
        == [1] * 3
    )
    assert count(Badge) == 1
