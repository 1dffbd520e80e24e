"""Gathering all that a mastery page shows, in the same few queries for any size of class."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from quizapp.core.models import SchoolClass, Student
from quizapp.features.mastery import mastery, mix_ups, money_skills, needing_help
from quizapp.features.practice import records
from quizapp.lessons.interface import Skill
from quizapp.lessons.practice.record import SKILLS, Level

RECENT_DAYS = 28


@dataclass(frozen=True)
class Geography:
    states: dict[str, mastery.StateRow]
    next_lesson: mastery.NextLesson | None
    """None once everybody has mastered everything."""
    progress: list[mastery.Progress]
    mastered: dict[int, int]
    """How many states, by student id."""
    since: date
    """Where "lately" starts. It ends at the latest answer, so a holiday empties nothing."""
    mix_ups: list[mix_ups.MixUp]
    struggling: list[needing_help.Struggling]
    quiet: list[needing_help.Quiet]


@dataclass(frozen=True)
class Overview:
    geography: Geography | None
    """None until somebody has answered a question about a state."""
    money: list[money_skills.MoneySkill]


def of(school_class: SchoolClass, students: Sequence[Student], skill: Skill | None) -> Overview:
    class_id, zone = school_class.id, school_class.teacher.zone
    by_id = records.of_students(students)
    found, money = by_id.values(), money_skills.of_students(class_id, by_id)
    latest = mastery.latest_day(found)
    if latest is None:
        return Overview(None, money)
    since, skills = latest - timedelta(RECENT_DAYS - 1), (skill,) if skill else SKILLS
    moment = datetime.combine(since, time(), zone).timestamp()
    quiet = needing_help.quiet(by_id)
    active = {each: by_id[each] for each in by_id.keys() - {gone.student_id for gone in quiet}}
    geography = Geography(
        states=mastery.by_state(found, skill),
        next_lesson=mastery.next_lesson(found, skill),
        progress=mastery.progress(found, skill),
        mastered={i: [*r.levels(skill).values()].count(Level.MASTERED) for i, r in by_id.items()},
        since=since,
        mix_ups=mix_ups.since(moment, by_id, skills),
        struggling=needing_help.struggling(active, skills, moment),
        quiet=quiet,
    )
    return Overview(geography, money)
