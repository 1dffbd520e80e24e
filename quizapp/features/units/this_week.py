"""What the top of the class page shows of the unit."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from quizapp.core import sections, units
from quizapp.core.models import ClassSession, SchoolClass, UnitStep
from quizapp.core.purposes import Purpose
from quizapp.core.session_kinds import MAP_TEST
from quizapp.features.map_tests import operations as map_tests
from quizapp.features.practice_log import operations as practice_log
from quizapp.features.units import activities, operations
from quizapp.features.units.activities import Activity
from quizapp.features.units.schedule import WEEK
from quizapp.lesson_ui.interface import OwnPacePages
from quizapp.lesson_ui.registry import OWN_PACE
from quizapp.live.self_paced import handouts
from quizapp.live.self_paced.terms import sheet_of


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
    sections: list[SchoolClass]
    """The teacher's other classes that have a unit."""
    is_ending: bool
    """Whether the last test's day has come."""

    @property
    def class_game(self) -> OwnPacePages | None:
        return OWN_PACE.get(activities.CLASS_GAME)

    def is_today(self, activity: Activity) -> bool:
        return self.today in self.days[activity]


def of_class(school_class: SchoolClass, step_id: int | None) -> ThisWeek | None:
    """Return the step that was asked for, or else the current one, or the last once it is over."""
    if not school_class.unit_steps or school_class.archived:
        return None
    current = units.current_step(school_class)
    step = units.find_step(school_class, step_id) or current or school_class.unit_steps[-1]
    plan = activities.days_of(step)
    others = sections.others(school_class)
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
        [other for other in others if other.unit_steps],
        units.today(school_class) >= school_class.unit_steps[-1].last_day,
    )


def _given_lately(school_class: SchoolClass) -> list[GivenTest]:
    """Return the last week's map tests, and older ones whose papers were never entered."""
    today = units.today(school_class)
    held = (test for test in map_tests.of_class(school_class) if test.day <= today)
    lately = (test for test in held if test.day >= today - WEEK or _awaits_papers(test))
    return [GivenTest(test, *map_tests.graded(test)) for test in lately]


def _awaits_papers(test: ClassSession) -> bool:
    return bool(test.step_id) and not map_tests.has_grades(test) and handouts.is_printed(test)


def same_test_in(test: ClassSession) -> list[tuple[SchoolClass, UnitStep]]:
    """Return the other sections that have the step of a unit's test or pre-test, with theirs."""
    step = units.find_step(test.school_class, test.step_id)
    is_planned = test.purpose in (Purpose.TEST, Purpose.PRE_TEST) and not test.for_some
    if not (step and is_planned and test.kind is MAP_TEST):
        return []
    whole = step.states if test.purpose == Purpose.TEST else units.all_states(test.school_class)
    if {*sheet_of(test).states} != {*whole}:
        return []
    return activities.same_step_in(sections.others(test.school_class), step)
