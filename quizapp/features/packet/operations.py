"""Reading from a class what its packet is about, and whom it is for."""

from datetime import date

from flask_babel import force_locale

from quizapp.core import rosters, units
from quizapp.core.i18n import languages
from quizapp.core.i18n.refusals import N_, add_messages
from quizapp.core.models import SchoolClass
from quizapp.core.units import StateGroup
from quizapp.features.packet.pdf import Readers
from quizapp.features.packet.study_guide import Edition
from quizapp.features.packet.topic import Topic
from quizapp.features.printables import choice
from quizapp.lessons.interface import Refusal
from quizapp.lessons.map_test.sheet import half_of

add_messages(
    unknown_packet=N_("That step or set is no longer there. Choose the states again."),
)


def group(school_class: SchoolClass, key: str | None) -> StateGroup:
    """Return the set with this key, by default this week's, or raise a Refusal."""
    found = choice.on_offer(school_class)[0] if key is None else choice.find(key, school_class)
    if found is None:
        raise Refusal("unknown_packet")
    return found


def topic(school_class: SchoolClass, key: str | None, test_day: date | None = None) -> Topic:
    """Return a step of the unit or another set. A step's test is on its last day, by default."""
    chosen, names = group(school_class, key), {}
    for language in languages.NAMES:
        with force_locale(language):
            names[language] = group(school_class, chosen.key).name
    half = half_of(chosen.states, units.taught_apart(school_class))
    for step in school_class.unit_steps:
        if units.group_of(step).key == chosen.key:
            earlier = units.earlier_states(school_class, step)
            return Topic(names, chosen.states, earlier, test_day or step.last_day, half)
    return Topic(names, chosen.states, (), test_day, half)


def readers(school_class: SchoolClass) -> Readers:
    roster = rosters.roster(school_class)
    children = [Edition(one.language, one.larger_text, one.fewer_states) for one in roster]
    return Readers(school_class.name, school_class.teacher.name, children)
