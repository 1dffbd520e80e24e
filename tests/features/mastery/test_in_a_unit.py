"""The mastery pages follow the class's unit, and track abbreviations."""

import pytest

from quizapp.core.database import db
from quizapp.core.models import SchoolClass
from quizapp.features.mastery import operations as mastery
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.record import UNIT_SKILLS
from quizapp.live import sessions
from tests.support import quizzes
from tests.support.client import Live, went_on
from tests.support.learner import Learner
from tests.support.practice_weeks import NORTHEAST, SOUTH, in_week
from tests.support.unit_steps import give_unit

AVA, BEN = "Ava Bell", "Ben Cho"
STEPS = (("ME", "VT"), ("TX", "OK"), ("OH",))


def quiz(room, pick, answer, **settings):
    url = f"{room.url}/lessons/name-the-capital?pick={pick}&count={len(pick.split(','))}"
    desk = Live(room.teacher, room.teacher.submit(url, way="typed", name_only=False, **settings))
    seat = room.sign_in(AVA).sit()
    for _ in pick.split(","):
        quizzes.ask(desk, {seat: answer})
    desk.play("end")


def part(room, name, query=""):
    page = room.teacher.read(f"{room.url}/mastery{query}")
    return next(found for found in page.all(having="id") if found["id"] == name)


def button(room, label):
    (form,) = (form for form in part(room, "next").all("form") if form.text == label)
    fields = {field["name"]: field["value"] for field in form.all("input")}
    return lambda: went_on(room.teacher.post(form["action"], **fields))


def made(app, room):
    with app.app_context():
        found = sessions.history(db.session.get_one(SchoolClass, room.id))
        return [(each.name, each.counts, each.step_id) for each in found[:-1]]


def test_with_nothing_hard_this_week_comes_first_and_later_weeks_never():
    learner = Learner()
    learner.note(("OH", Skill.CAPITAL), Verdict.WRONG)
    lesson = mastery.next_lesson([learner.record], None, in_week(STEPS, 1))
    assert lesson.postals == ("TX", "OK", "ME", "VT")
    for _ in range(2):
        learner.today += learner.today.resolution
        for topic in ((postal, skill) for postal in STEPS[0] for skill in UNIT_SKILLS):
            learner.note(topic, Verdict.RIGHT)
    assert mastery.next_lesson([learner.record], None, in_week(STEPS, 0)) is None


def test_this_weeks_hard_states_are_not_crowded_out_by_older_ones():
    both, one = Learner(), Learner()
    for topic in ((postal, skill) for postal in NORTHEAST for skill in UNIT_SKILLS):
        both.note(topic, Verdict.WRONG)
        one.note(topic, Verdict.WRONG)
    for postal in SOUTH:
        one.note((postal, Skill.CAPITAL), Verdict.WRONG)
    lesson = mastery.next_lesson([both.record, one.record], None, in_week((NORTHEAST, SOUTH), 1))
    assert [postal in SOUTH for postal, _ in lesson.hard_for] == [False] * 4 + [True] * 4


@pytest.mark.slow
def test_a_pre_test_gives_no_advice_on_later_weeks_and_singles_nobody_out(app, room):
    give_unit(app, room.id)
    quiz(room, "ID,MT,ME,VT,NH,GA,FL", "Denver", purpose="pre_test")
    listed = [name.text for name in part(room, "next").all("strong")]
    assert listed == ["Florida", "Georgia", "Maine", "New Hampshire", "Vermont"]
    assert len(part(room, "mix-ups").all("li")) == 5
    assert AVA not in part(room, "help").text
    quiz(room, "ME,VT,NH,GA,FL,WY", "Denver", purpose="review")
    assert f"{AVA} Capitals: 0 of 5 right." in part(room, "help").text


@pytest.mark.slow
def test_the_regions_are_the_units_own_in_the_order_taught(app, room):
    give_unit(app, room.id)
    quiz(room, "ME,VT,NH", True)
    assert [row.text for row in part(room, "regions").all("tr")] == [
        "Region Places Capitals Abbreviations",
        "New England 0% 17% 0%",
        "Southeast This week 0% 0% 0%",
        "<b>Big</b> {{ sky }} Not reached yet 0% 0% 0%",
    ]
    groups = part(room, "by-state").all("tbody")
    assert [len(group.all("tr")) - 1 for group in groups] == [6, 14, 3, 27]


@pytest.mark.parametrize("label", ["Quiz on these", "Assign", "Worksheet"])
@pytest.mark.slow
def test_a_follow_up_is_a_named_review_and_a_double_press_makes_one(app, room, label):
    _, this_week, _ = give_unit(app, room.id)
    quiz(room, "ME,VT", "Paris")
    press = button(room, label)
    assert press() == press()
    assert made(app, room) == [("New England capitals follow-up", False, this_week)]


@pytest.mark.slow
def test_with_no_unit_a_follow_up_is_named_and_still_counts(app, room):
    quiz(room, "IL,TX", "Paris")
    for _ in range(2):
        button(room, "Worksheet")()
    name = "Mixed states capitals follow-up"
    assert made(app, room) == [(f"{name} 2", True, None), (name, True, None)]


@pytest.mark.slow
def test_a_missed_abbreviation_is_listed_with_its_mix_up_and_followed_up(app, room):
    # A pair is always asked from the state to its abbreviation.
    url = f"{room.url}/lessons/state-quiz?pairs=MI-abbreviation"
    desk = Live(room.teacher, room.teacher.submit(url, way="typed", name_only=False))
    seat = room.sign_in(AVA).sit()
    desk.play("next")
    seat.play("answer", "m.n.")
    desk.play("reveal")
    desk.play("end")
    assert "Teach next: Abbreviations Michigan MI hard for 1 of 3" in part(room, "next").text
    assert [line.text for line in part(room, "mix-ups", "?skill=abbreviation").all("li")] == [
        "1 student gave MN for Michigan. Its abbreviation is MI."
    ]
    desk = Live(room.teacher, button(room, "Quiz on these")())
    seat = room.sign_in(BEN).sit()
    desk.play("next")
    assert "postal abbreviation" in seat.look().text
