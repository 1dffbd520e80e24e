"""What the players at a table are called. A bot plays under its own name, whoever's seat it has."""

from collections.abc import Container, Mapping

from flask_babel import gettext

from quizapp.core.i18n.labels import BOT_NAMES
from quizapp.core.models import Match, Seat
from quizapp.lesson_ui.table.pages import Names
from quizapp.live import bots


def seated(match: Match, students: Mapping[int, str]) -> tuple[str, ...]:
    """Return whose each seat is. That of a student who is not in `students` is a bot's."""
    return tuple(students.get(s.student_id or 0, BOT_NAMES[s.number]) for s in match.seats)


def with_bots(names: Names, in_seats: Container[int]) -> Names:
    """Return the names with a bot's own in each of these seats."""
    return tuple(BOT_NAMES[seat] if seat in in_seats else name for seat, name in enumerate(names))


def credited(match: Match, names: Names, over: bool) -> Names:
    """Return the name that each seat's money and place go under, given the `seated` names."""
    return tuple(_credited(seat, names[seat.number], over) for seat in match.seats)


def bot_for(number: int, name: str) -> str:
    """Return the name of the bot in this seat, with that of the student for whom it plays."""
    return str(gettext("%(bot)s for %(name)s", bot=BOT_NAMES[number], name=name))


def _credited(seat: Seat, name: str, over: bool) -> str:
    bot = BOT_NAMES[seat.number]
    if name == bot or (over and bots.made_every_move(seat)):
        return bot
    return bot_for(seat.number, name) if seat.stand_in else name
