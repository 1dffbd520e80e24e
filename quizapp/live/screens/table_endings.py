"""Who sits at a table and how they look, and who stands where when its game is over."""

from dataclasses import dataclass
from typing import Any

from quizapp.core import avatars
from quizapp.core.avatars import Looks
from quizapp.core.models import Match
from quizapp.lesson_ui.registry import GAMES
from quizapp.lesson_ui.table.pages import Names
from quizapp.lessons.table.views import TableView
from quizapp.live import bots

_BOT = Looks(avatar="", truck=avatars.DEFAULT_TRUCK)


@dataclass(frozen=True)
class Finisher:
    """A seat's result, in the form that core/podium.html takes."""

    seat: int
    place: int
    name: str
    score: str
    standing: str
    """The score in full."""
    avatar: str
    """Empty for a bot."""


def looks_at(match: Match) -> tuple[Looks, ...]:
    """Return each seat's looks. A seat that is no student's has no avatar."""
    worn = avatars.of_class(match.session.school_class)
    return tuple(worn.get(seat.student_id or 0, _BOT) for seat in match.seats)


def is_ranked(match: Match) -> bool:
    """Return whether the table's screens may say who won.

    The teacher's switch is about classmates, so one child's own game against bots is always ranked.
    """
    session = match.session
    alone = session.kind.owned and sum(bool(seat.student_id) for seat in match.seats) == 1
    return alone or session.school_class.standings


def finishers(match: Match, view: TableView[Any], credited: Names) -> list[Finisher]:
    """Return the results, the winner first. There are none until the game is over."""
    pages, looks, seats = GAMES[match.session.lesson], looks_at(match), match.seats
    return [
        Finisher(
            seat=found.seat,
            place=found.place,
            name=credited[found.seat],
            score=(pages.score or pages.standing)(view.game, found.seat),
            standing=pages.standing(view.game, found.seat),
            avatar="" if bots.made_every_move(seats[found.seat]) else looks[found.seat].avatar,
        )
        for found in view.standings
    ]
