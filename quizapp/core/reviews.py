"""Which earlier states of a unit come back in a week's review."""

from sqlalchemy import select

from quizapp.core import marks, units
from quizapp.core.models import ClassSession, Mark, Match, SchoolClass, UnitStep
from quizapp.core.purposes import Purpose

_EARLIER_STATES = 4


def states_for(school_class: SchoolClass, step: UnitStep) -> tuple[str, ...]:
    """Return the step's states, and the few earlier ones that the class has found hardest.

    A state that was never asked counts as the hardest. A pre-test says nothing of what was taught.
    """
    earlier = units.earlier_states(school_class, step)
    if not earlier:
        return step.states
    held = select(ClassSession.id).filter_by(class_id=school_class.id)
    since = Match.session_id.in_(held.where(ClassSession.purpose != Purpose.PRE_TEST))
    scores = marks.for_teacher(since, Mark.postal.in_(earlier)).scores(Mark.postal)
    percents = {postal: score.percent or 0 for (postal,), score in scores.items()}
    hardest = sorted(earlier, key=lambda postal: percents.get(postal, 0))
    return (*step.states, *hardest[:_EARLIER_STATES])
