"""What the top of the class page shows of the unit."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from quizapp.core import units
from quizapp.core.models import ClassSession, SchoolClass, Teacher, UnitStep
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.practice_log import operations as practice_log
from quizapp.features.units import activities, operations
from quizapp.features.units.activities import Activity
from quizapp.features.units.schedule import WEEK


class GivenTest(NamedTuple):
    test: ClassSession
    graded: int
    students: int


@dataclass(frozen=True)
class ThisWeek:
    step: UnitStep
    current: UnitStep | None
    """The step that the class is in, which the teacher may have looked away from."""
    today: date
    days: dict[Activity, list[date]]
    in_step_with: list[SchoolClass]
    """The other sections that have this step and test day."""
    earlier_states: tuple[str, ...]
    turnout: practice_log.Turnout
    offers_pre_test: bool
    given: list[GivenTest]

    def is_today(self, activity: Activity) -> bool:
        return self.today in self.days[activity]


def of_class(school_class: SchoolClass, teacher: Teacher, step_id: int | None) -> ThisWeek | None:
    """Return the step that was asked for, or else the current one, or the last once it is over."""
    if not school_class.unit_steps or school_class.archived:
        return None
    current = units.current_step(school_class)
    step = units.find_step(school_class, step_id) or current or school_class.unit_steps[-1]
    plan = activities.days_of(step)
    others = other_sections(school_class, teacher)
    return ThisWeek(
        step,
        current,
        units.today(school_class),
        {activity: [day for day in plan if plan[day] is activity] for activity in Activity},
        [c for c in others if operations.step_like(c, step.name, step.last_day) is not None],
        units.earlier_states(school_class, step),
        practice_log.turnout(school_class),
        step is current is school_class.unit_steps[0]
        and not activities.made_pre_test(school_class),
        _given_lately(school_class),
    )


def _given_lately(school_class: SchoolClass) -> list[GivenTest]:
    """Return the last week's map tests, whose papers may be waiting to be entered or retaken."""
    today = units.today(school_class)
    lately = (t for t in map_tests.of_class(school_class) if today - WEEK <= t.day <= today)
    return [GivenTest(test, *map_tests.graded(test)) for test in lately]


def other_sections(school_class: SchoolClass, teacher: Teacher) -> list[SchoolClass]:
    return [c for c in teacher.taught if c is not school_class and not c.archived]
