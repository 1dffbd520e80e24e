"""Telling names for sessions that the teacher leaves unnamed, such as "Southeast review".

They are stored in English, and translated as they are shown.
"""

import re
from collections.abc import Collection
from functools import cache
from itertools import count

from flask_babel import force_locale, gettext
from sqlalchemy import select

from quizapp.core.database import db
from quizapp.core.i18n.languages import ENGLISH
from quizapp.core.i18n.refusals import N_
from quizapp.core.models import ClassSession, SchoolClass, UnitStep, of_kind
from quizapp.core.names import MAX_NAME_LENGTH
from quizapp.core.purposes import Purpose
from quizapp.core.unit_plans import PLANS, STEP_NAMES
from quizapp.geography import states
from quizapp.lesson_ui.registry import OWN_PACE

# By lesson and purpose. None stands for any other, and the longer patterns come first.
_PATTERNS: dict[tuple[str | None, Purpose | None], str] = {
    ("trucking", None): N_("%(states)s Trucking Game"),
    ("follow-up-location", None): N_("%(states)s map follow-up"),
    ("follow-up-capital", None): N_("%(states)s capitals follow-up"),
    ("follow-up-abbreviation", None): N_("%(states)s abbreviations follow-up"),
    ("follow-up-facts", None): N_("%(states)s facts follow-up"),
    ("follow-up", None): N_("%(states)s follow-up"),
    ("name-the-capital", Purpose.PRE_TEST): N_("%(states)s capitals pre-test"),
    ("name-the-capital", Purpose.REVIEW): N_("%(states)s capitals review"),
    ("name-the-capital", Purpose.TEST): N_("%(states)s capitals test"),
    (None, Purpose.PRE_TEST): N_("%(states)s pre-test"),
    (None, Purpose.REVIEW): N_("%(states)s review"),
    (None, Purpose.TEST): N_("%(states)s test"),
}
_AFTER_LESSON = N_("%(states)s %(lesson)s")
_MIXED = N_("Mixed states")
_MAX_STATES_LENGTH = MAX_NAME_LENGTH - 25  # Leaves room for a pattern's words and a number.


def suggest(
    school_class: SchoolClass,
    lesson: str,
    postals: Collection[str],
    purpose: Purpose,
    step: UnitStep | None = None,
) -> str:
    """Return a name that no other session of the class has. With no states it is empty."""
    keys = (lesson, None), (lesson, purpose), (None, purpose)
    patterns = _PATTERNS | {(key, None): f"%(states)s {title}" for key, title in _titles().items()}
    pattern = next((patterns[key] for key in keys if key in patterns), None)
    if pattern is None or not postals:
        return ""
    if (lesson, None) in patterns and len({*postals}) == len(states()):
        return ""  # A game on the whole board goes by its own title.
    about = _name_of(school_class, {*postals}, step)[:_MAX_STATES_LENGTH].rstrip()
    name = pattern % {"states": about}
    named = select(ClassSession.name).filter_by(class_id=school_class.id)
    taken = set(db.session.scalars(named.where(of_kind(lambda kind: not kind.owned))))
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1))
    return next(candidate for candidate in numbered if candidate not in taken)


@cache
def _titles() -> dict[str, str]:
    """Return the English titles of the lessons whose sessions are named after them."""
    with force_locale(ENGLISH):
        return {key: str(pages.title) for key, pages in OWN_PACE.items()}


def _name_of(school_class: SchoolClass, postals: set[str], step: UnitStep | None) -> str:
    """Name a set of states. A step with a few earlier states mixed in goes by the step's name."""
    steps = [step, *school_class.unit_steps] if step else school_class.unit_steps
    known = [
        *((each.name, each.states) for each in steps),
        *((saved.name, saved.postals.split()) for saved in school_class.teacher.state_sets),
        *PLANS["five"].steps.items(),
    ]
    if same := [name for name, theirs in known if {*theirs} == postals]:
        return same[0]
    if step and {*step.states} < postals and len(postals) <= 2 * len(step.states):
        return step.name
    return states()[min(postals)].name if len(postals) == 1 else _MIXED


def translated(name: str) -> str:
    """Return a suggested name in the reader's language, and any other as it is."""
    endings = [(pattern.removeprefix("%(states)s "), pattern) for pattern in _PATTERNS.values()]
    for words, pattern in (*endings, *((title, _AFTER_LESSON) for title in _titles().values())):
        if found := re.fullmatch(rf"(.+) {re.escape(words)}( \d+)?", name):
            about = gettext(found[1]) if found[1] in (*STEP_NAMES, _MIXED) else found[1]
            lesson = gettext(words) if pattern == _AFTER_LESSON else ""
            return str(gettext(pattern, states=about, lesson=lesson)) + (found[2] or "")
    return name
