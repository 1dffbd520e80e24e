"""What the projector shows while a class practices. It names no student."""

from dataclasses import dataclass

from quizapp.core import addresses, units
from quizapp.core.addresses import Addresses
from quizapp.core.models import SchoolClass
from quizapp.core.units import StateGroup


@dataclass(frozen=True)
class Board:
    """All that the macro in practice_log/board.html needs."""

    school_class: SchoolClass
    week: StateGroup | None
    addresses: Addresses


def of_class(school_class: SchoolClass) -> Board:
    step = units.current_step(school_class)
    return Board(
        school_class,
        units.group_of(step) if step else None,
        addresses.for_teacher(school_class.teacher),
    )
