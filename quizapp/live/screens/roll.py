"""Who is in a match: the class list with who is here, and how each seat's child appears."""

from collections.abc import Container, Mapping
from typing import Any, NamedTuple

from quizapp.core import audiences, avatars, names
from quizapp.core.database.cache import get_or_set
from quizapp.core.models import ClassSession, Match
from quizapp.lesson_ui.interface import Player
from quizapp.live.presence import activity
from quizapp.live.self_paced import mid_test


class ListedStudent(NamedTuple):
    """A student on the roster. `seat` is None until they join."""

    id: int
    name: str
    seat: int | None
    here: bool
    in_test: bool
    avatar: str


def of(match: Match) -> list[ListedStudent]:
    session = match.session
    here, writing = activity().here(match.id).keys(), mid_test.all_writing(session.class_id)

    def find() -> list[ListedStudent]:
        seats = {seat.student_id: seat.number for seat in match.seats}
        return listed(session, seats, {s for s in seats if s and seats[s] in here}, writing)

    return get_or_set((of, match.id), find, (len(match.seats), here, writing))


def listed(
    session: ClassSession, seats: Mapping[Any, int], here: Container[int], writing: Container[int]
) -> list[ListedStudent]:
    """Return the students whom the session is for, by name. The arguments go by student id."""
    looks, called = avatars.of_class(session.school_class), audiences.short_names(session)
    return [
        ListedStudent(s, called[s], seats.get(s), s in here, s in writing, looks[s].avatar)
        for s in sorted(called, key=lambda each: names.sort_key(called[each]))
    ]


def players(match: Match) -> dict[int, Player]:
    """Return how each seat's child appears to the class. A removed student is left out."""

    def find() -> dict[int, Player]:
        called = audiences.short_names(match.session)
        looks = avatars.of_class(match.session.school_class)
        return {
            seat.number: Player(called[each], looks[each].avatar, looks[each].truck)
            for seat in match.seats
            if (each := seat.student_id) and each in called
        }

    return get_or_set((players, match.id), find, len(match.seats))


def turnout(answered: Container[int], students: list[ListedStudent], host: int) -> tuple[int, int]:
    """Return how many have answered, and of how many. The Quizmaster, or `host`, is not asked."""
    done = [s.seat in answered for s in students if s.seat in answered or (s.here and s.id != host)]
    return sum(done), len(done)
