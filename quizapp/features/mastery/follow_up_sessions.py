"""Making the session of a one-click follow-up: once, with a telling name."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import select

from quizapp.core import units
from quizapp.core.database import db, write_transaction
from quizapp.core.models import ClassSession, SchoolClass
from quizapp.core.purposes import Purpose
from quizapp.lessons.practice.record import Topic
from quizapp.live import session_names
from quizapp.live.details import Details


def name_for(school_class: SchoolClass, topics: Sequence[Topic]) -> str:
    """Return a name that the class has not had, such as "Southeast capitals follow-up"."""
    postals, skills = {postal for postal, _ in topics}, {skill for _, skill in topics}
    within = (r.states for r in units.regions(school_class) if postals <= {*r.states})
    about = next(within, postals) if len(postals) > 1 else postals
    pattern = f"follow-up-{skills.pop()}" if len(skills) == 1 else "follow-up"
    return session_names.suggest(school_class, pattern, about, Purpose.REVIEW)


def make_once(
    school_class: SchoolClass,
    topics: Sequence[Topic],
    seed: str,
    make: Callable[[Details], ClassSession],
) -> ClassSession:
    """Return the class's session with this seed, or else make it. In a unit it is a review."""
    earlier = select(ClassSession).filter_by(class_id=school_class.id, seed=seed)
    with write_transaction(school_class.id):
        if made := db.session.scalar(earlier):
            return made
        details = Details(name_for(school_class, topics), seed=seed)
        if school_class.unit_steps:
            step = units.current_step(school_class)
            details = replace(details, purpose=Purpose.REVIEW, step_id=step.id if step else None)
        return make(details)
