"""What records say to the teacher: levels, what to teach next, progress, and who has gone quiet."""

from datetime import date, timedelta

import pytest

from quizapp.features.mastery import operations as mastery
from quizapp.geography import Region, states
from quizapp.lessons.interface import Skill, Verdict
from quizapp.lessons.practice.memory import Evidence, remember
from quizapp.lessons.practice.record import SKILLS, Level, Record
from tests.support.learner import NO_UNIT

MONDAY = date(2026, 9, 7)
_ANSWERS = {"+": Verdict.RIGHT, "-": Verdict.WRONG}


def next_lesson(records, skill, syllabus=NO_UNIT):
    return mastery.next_lesson(records, skill, syllabus)


def memory(postal, days):
    """Days are separated by "/". On each, "+" is a right typed answer and "-" a wrong one."""
    numbered = enumerate(days.split("/"), MONDAY.toordinal())
    return remember(postal, [Evidence(n, _ANSWERS[a]) for n, day in numbered for a in day])


def record(skill=Skill.CAPITAL, **days):
    return Record({(postal, skill): memory(postal, each) for postal, each in days.items()})


@pytest.mark.parametrize(
    ("days", "hard"),
    [("+", False), ("-", True), ("-+", True), ("-/+", False), ("+/+/-", True), ("+/+/-+", False)],
)
def test_a_state_is_hard_until_the_miss_is_put_right_for_good(days, hard):
    assert mastery.is_hard(memory("OH", days)) is hard


def test_the_class_has_the_level_that_at_least_half_have_reached():
    records = [record(OH="+/+", TX="+/+"), record(OH="+/+", TX="+"), record(OH="-"), record()]
    rows = mastery.by_state(records, Skill.CAPITAL)
    assert [rows[postal].level for postal in ("OH", "TX", "UT")] == [3, 2, 0]
    assert rows["OH"].levels == {Level.MASTERED: 2, Level.LEARNING: 1, Level.NEW: 1}
    assert (rows["OH"].hard_for, rows["TX"].hard_for) == (1, 0)
    assert mastery.by_state(records[1:], Skill.CAPITAL)["OH"].level is Level.LEARNING


def test_the_next_lesson_is_the_hardest_pairs_of_any_skill_the_hardest_first():
    records = [record(TX="-", OH="-"), record(TX="-", UT="+"), record(Skill.LOCATION, VT="-")]
    lesson = next_lesson(records, None)
    assert [*lesson.hard_for.items()] == [
        (("TX", Skill.CAPITAL), 2),
        (("OH", Skill.CAPITAL), 1),
        (("VT", Skill.LOCATION), 1),
    ]
    assert lesson.skill is None
    assert next_lesson(records, Skill.LOCATION).hard_for == {("VT", Skill.LOCATION): 1}
    everything = record(**dict.fromkeys(states(), "-"))
    assert len(next_lesson([everything], None).hard_for) == mastery.MAX_TO_TEACH


def test_a_state_that_everybody_missed_leads_though_another_skill_has_more_misses_in_all():
    one_each = [record(Skill.LOCATION, **{postal: "-"}).memories for postal in list(states())[:9]]
    everybody = record(SD="-").memories
    lesson = next_lesson(
        [Record(everybody | own) for own in one_each[:6]] + [Record(own) for own in one_each[6:]],
        None,
    )
    assert [*lesson.hard_for.values()] == [6, 1, 1, 1, 1, 1, 1, 1]
    assert next(iter(lesson.hard_for)) == ("SD", Skill.CAPITAL)


def test_with_nothing_hard_the_next_lesson_is_new_states_of_one_region():
    lesson = next_lesson([record(CT="+")], Skill.CAPITAL)
    assert not lesson.is_review
    assert "CT" not in lesson.postals
    assert {states()[postal].region for postal in lesson.postals} == {Region.NORTHEAST}


def test_teaching_goes_on_to_the_other_skills_until_all_are_mastered():
    def mastered(*skills):
        return Record({(p, skill): memory(p, "+/+") for p in states() for skill in skills})

    assert next_lesson([mastered(*SKILLS[:2])], None).skill is Skill.FACTS
    assert next_lesson([mastered(*SKILLS)], None) is None


def test_progress_is_an_average_that_starts_at_nothing_and_can_fall():
    steps = mastery.progress([record(OH="+/+/-", TX="/+"), record()], Skill.CAPITAL)
    assert [step.day for step in steps] == [MONDAY + timedelta(n) for n in (-1, 0, 1, 2)]
    assert [step.mastered for step in steps] == [0, 0, 0.5, 0]
    assert [step.at_least_almost for step in steps] == [0, 0.5, 1, 1]


@pytest.mark.parametrize("days", [0, 9, 10, 69, 70, 300, 1000])
def test_any_length_of_history_fits_one_chart(days):
    steps = mastery.progress([record(OH="+" + "/" * days + "+")], Skill.CAPITAL)
    assert 2 <= len(steps) <= 11
    assert (steps[0].at_least_almost, steps[-1].at_least_almost) == (0, 1)
    assert steps[-1].day == MONDAY + timedelta(days)


def test_a_student_is_quiet_only_once_most_of_the_class_has_gone_on_for_two_weeks():
    early, nearly, late = (record(OH="/" * days + "+") for days in (0, 1, 14))
    assert mastery.quiet({1: early, 2: early, 3: late}) == {}
    assert mastery.quiet({1: Record(), 2: Record(), 3: late}) == {}
    found = mastery.quiet({1: early, 2: nearly, 3: Record(), 4: late, 5: late, 6: late})
    assert found == {1: MONDAY, 3: None}
