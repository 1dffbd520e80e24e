"""Choosing what one round holds: what is due, and a few new states from one group.

A class with a unit is planned for by `weekly`.
"""

from datetime import date

from quizapp.lessons.interface import AnswerMode, Skill
from quizapp.lessons.practice import weekly
from quizapp.lessons.practice.record import CORE_SKILLS, Record
from quizapp.lessons.practice.syllabus import Syllabus
from quizapp.lessons.practice.tasks import (
    MIN_STEPS,
    NEW_STATES,
    STEPS,
    Plan,
    Reviews,
    Task,
    coming_up,
    in_turn,
    meeting,
    new_extras,
)

_DUE_FOR_EACH_FEWER = 8
_MISSES_THAT_STOP_NEW_STATES = 12


def new_states(record: Record, today: date, syllabus: Syllabus) -> list[str]:
    """Return the states that the next round introduces. The more that is due, the fewer."""
    record = record.taught()
    if syllabus.week:
        return weekly.new_states(record, today, syllabus, syllabus.week)
    due = record.due(today)
    if sum(record.memories[topic].missed_last for topic in due) >= _MISSES_THAT_STOP_NEW_STATES:
        return []
    return _unmet(record, syllabus)[: max(1, NEW_STATES - len(due) // _DUE_FOR_EACH_FEWER)]


def plan(record: Record, today: date, syllabus: Syllabus) -> Plan:
    """Plan a round: reviews, with new states between them, and last the new states on the map."""
    record = record.taught()
    if syllabus.week:
        return weekly.plan(record, today, syllabus, syllabus.week)
    new = new_states(record, today, syllabus)
    meetings = [meeting(record, postal, today, _unasked(record, postal)) for postal in new]
    climbs = [
        Task(postal, skill, AnswerMode.MAP)
        for skill in CORE_SKILLS
        for postal in new
        if skill in _unasked(record, postal)
    ]
    taken = len(climbs) + sum(map(len, meetings))
    extras = [] if _unmet(record, syllabus) else new_extras(record)
    reviews = Reviews(record, new)
    reviews.add([*record.due(today), *extras], STEPS - taken)
    reviews.add(coming_up(record, today), MIN_STEPS - taken)
    tasks = (*in_turn(reviews.shares(len(meetings) + 1), meetings), *climbs)
    return Plan(tasks, reviews.mix_ups_in(tasks))


def _unmet(record: Record, syllabus: Syllabus) -> list[str]:
    """Return the states still to be met in the first group that has any."""
    left = ([p for p in group if _unasked(record, p)] for group in syllabus.each_group())
    return next(filter(None, left), [])


def _unasked(record: Record, postal: str) -> list[Skill]:
    return [skill for skill in CORE_SKILLS if (postal, skill) not in record.memories]
