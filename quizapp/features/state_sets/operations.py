"""A teacher's saved sets of states."""

from collections.abc import Collection

from quizapp.core import names
from quizapp.core.database import db, write_transaction
from quizapp.core.models import StateSet, Teacher
from quizapp.geography import states
from quizapp.lessons.interface import Refusal


def save(teacher: Teacher, name: str, postals: Collection[str], old: StateSet | None) -> StateSet:
    """Create a set of states, or change the `old` one."""
    name = names.checked(name)
    if not postals or not set(postals) <= set(states()):
        raise Refusal("no_states")
    with write_transaction():
        if any(s.name.casefold() == name.casefold() and s is not old for s in teacher.state_sets):
            raise Refusal("set_name_taken")
        saved = old or StateSet(teacher_id=teacher.id)
        saved.name, saved.postals = name, " ".join(sorted(set(postals)))
        db.session.add(saved)
    return saved


def delete(state_set: StateSet) -> None:
    with write_transaction():
        db.session.delete(state_set)
