"""The days that a teacher can hand to a substitute, and what each would hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from quizapp.core import clock, school_time, units
from quizapp.core.models import SchoolClass, SubstituteLesson, UnitStep
from quizapp.core.units import StateGroup
from quizapp.features.units import activities
from quizapp.features.units.activities import Activity
from quizapp.features.units.schedule import FRIDAY

DAYS_ON_OFFER = 10
_NOON = 12


@dataclass(frozen=True)
class Day:
    """One school day of a class."""

    day: date
    step: UnitStep | None
    planned: Activity | None
    """What the unit has for it."""

    @property
    def usual(self) -> Activity:
        return self.planned or (Activity.PRACTICE if self.step else Activity.REVIEW)


def day_of(school_class: SchoolClass, day: date) -> Day:
    _, planned = activities.planned(school_class, day) or (None, None)
    return Day(day, units.current_step(school_class, day), planned)


def on_offer(school_class: SchoolClass, first: date) -> list[Day]:
    """Return the school days from `first` on: weekdays, and any other that the unit uses."""
    days = (day_of(school_class, first + timedelta(n)) for n in range(2 * DAYS_ON_OFFER))
    return [one for one in days if one.day.weekday() <= FRIDAY or one.planned][:DAYS_ON_OFFER]


def likeliest(school_class: SchoolClass, days: Sequence[Day]) -> date:
    """Return the first of the days, unless it is today and the morning is over."""
    now = school_time.local(clock.now(), school_class.teacher.zone)
    return days[days[0].day == now.date() and now.hour >= _NOON].day


def lessons(
    classes: Sequence[SchoolClass], chosen: Mapping[date, Activity], states: StateGroup
) -> dict[SchoolClass, list[SubstituteLesson]]:
    """Return each class's lessons, from what was chosen for the first class.

    Where that is left as its unit has it, each other class follows its own unit. A class that
    has no step on a day takes the first's states, and with no step there either, `states`.
    """
    found: dict[SchoolClass, list[SubstituteLesson]] = {each: [] for each in classes}
    for day, activity in sorted(chosen.items()):
        first = day_of(classes[0], day)
        for school_class in classes:
            own = day_of(school_class, day)
            step = own.step or first.step
            group = StateGroup("", step.name, step.states) if step else states
            lesson = SubstituteLesson(
                day=day,
                activity=(own.planned if activity is first.planned else None) or activity,
                step=own.step,
                title=group.name,
                postals=" ".join(group.states),
            )
            found[school_class].append(lesson)
    return found
