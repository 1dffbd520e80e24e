"""Planning a round in a unit: this week's states first, and earlier weeks kept alive.

Later weeks wait until the student has run out of those, whatever a pre-test has asked.
"""

from collections.abc import Collection
from datetime import date
from itertools import chain
from math import ceil

from quizapp.geography import states
from quizapp.lessons.interface import AnswerMode
from quizapp.lessons.practice.memory import FULL_STRENGTH, ONE_OF_SEVERAL
from quizapp.lessons.practice.questions import mode_for
from quizapp.lessons.practice.record import UNIT_SKILLS, Record, Topic
from quizapp.lessons.practice.syllabus import Syllabus, Week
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

_MAX_NEW_STATES = 5
_RUN = 3
"""Reviews come in runs of so many steps: this week's, then earlier weeks'."""
_EARLIER_RUNS = 2
_NEARLY_DONE = 6
"""With fewer topics than this left to work on, a round has room for other states."""


def new_states(record: Record, today: date, syllabus: Syllabus, week: Week) -> list[str]:
    """Return the states that the next round introduces: this week's, then any that were missed."""
    if left := syllabus.in_order(record.unmet(week.states)):
        return left[: _pace(len(left), week)]
    if behind := syllabus.in_order(record.unmet(week.earlier)):
        is_busy = len(_to_work_on(record, today, week.states or week.earlier)) >= _NEARLY_DONE
        return behind[: 1 if is_busy else NEW_STATES]
    if _has_run_out(record, today, week):
        return syllabus.in_order(record.unmet(states()))[:NEW_STATES]
    return []


def plan(record: Record, today: date, syllabus: Syllabus, week: Week) -> Plan:
    """Plan a round that opens with one of this week's states."""
    new = new_states(record, today, syllabus, week)
    meetings = [meeting(record, p, today, record.unmet_skills(p)) for p in new]
    leads_with_new = bool(new) and new[0] in week.states
    room = max(2 * _RUN, STEPS - sum(map(len, meetings)))
    reviews = _reviews(record, today, week, new, room)
    if not leads_with_new:
        tasks = in_turn(reviews.shares(len(meetings) + 1), meetings)
    elif _pace(len(record.unmet(week.states)), week) > NEW_STATES or week.days_left == 1:
        # Time is short, and a slow round never reaches its end: one old state comes between.
        old = [group for group in reviews.groups if group[0].postal in week.earlier][:1]
        rest = (group for group in reviews.groups if group not in old)
        tasks = [*in_turn(meetings, old), *chain(*rest)]
    else:
        tasks = in_turn(meetings, reviews.shares(len(meetings)))
    climbs = [
        Task(postal, skill, AnswerMode.MAP)
        for skill in UNIT_SKILLS
        for postal in new
        if skill in record.unmet_skills(postal)
    ]
    tasks += climbs[: max(0, STEPS - len(tasks))]
    return Plan(tuple(tasks), reviews.mix_ups_in(tasks), week.states)


def _pace(unmet: int, week: Week) -> int:
    """Return how many new states a round needs, at one a day, to leave a day for reviewing."""
    needed = ceil(unmet / max(1, week.days_left - 1)) if week.days_left else 0
    return min(max(NEW_STATES, needed), _MAX_NEW_STATES)


def _reviews(record: Record, today: date, week: Week, new: list[str], room: int) -> Reviews:
    """Fill `room` steps. Earlier weeks get their share early, so that a slow round has it too."""
    met = week.states - record.unmet(week.states)
    now, earlier = _to_work_on(record, today, met), _to_work_on(record, today, week.earlier)
    due = set(record.due(today))
    not_due = coming_up(record, today)
    resting = [topic for topic in not_due if topic[0] in met]
    mode = _as_on_the_test if week.days_left == 1 else mode_for
    reviews = Reviews(record, new)
    if not now and week.states.isdisjoint(new):
        reviews.add(resting, 1)
    for _ in range(_EARLIER_RUNS if week.reached.isdisjoint(new) else 1):
        reviews.add(now, min(room, reviews.steps + _RUN), mode)
        reviews.add((t for t in earlier if t in due), min(room, reviews.steps + _RUN))
    reviews.add(now, room, mode)
    reviews.add(earlier, room)
    if _has_run_out(record, today, week):
        taught = states().keys() - record.unmet(states())
        reviews.add(_to_work_on(record, today, taught), room)
        reviews.add([] if new else new_extras(record), room)
    if not new:
        reviews.add([*resting, *(t for t in not_due if t[0] in week.earlier)], MIN_STEPS)
    return reviews


def _as_on_the_test(strength: int) -> AnswerMode:
    """Return the way to ask on the day before the test, where every answer is written."""
    return AnswerMode.TYPED if strength >= ONE_OF_SEVERAL else mode_for(strength)


def _to_work_on(record: Record, today: date, postals: Collection[str]) -> list[Topic]:
    """Return the topics that are due or could grow today: misses first, then the weakest.

    Equals go skill by skill, since one state's answer shows where it is.
    """
    day = today.toordinal()
    wanted = {
        (postal, skill): memory
        for (postal, skill), memory in record.memories.items()
        if postal in postals
        and (memory.due_day <= day or (skill in UNIT_SKILLS and memory.can_grow(day)))
    }

    def urgency(topic: Topic) -> tuple[object, ...]:
        (postal, skill), memory = topic, wanted[topic]
        rank = UNIT_SKILLS.index(skill) if skill in UNIT_SKILLS else None
        return rank is None, not memory.missed_last, memory.strength, memory.last_day, rank, postal

    return sorted(wanted, key=urgency)


def _has_run_out(record: Record, today: date, week: Week) -> bool:
    """Return whether this week is mastered, and earlier weeks have too little to fill a round."""
    strengths = (record.strength(p, skill) for p in week.states for skill in UNIT_SKILLS)
    return (
        all(strength == FULL_STRENGTH for strength in strengths)
        and not record.unmet(week.earlier)
        and len(_to_work_on(record, today, week.reached)) < _NEARLY_DONE
    )
