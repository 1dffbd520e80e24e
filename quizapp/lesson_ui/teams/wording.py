"""A team as the screens show it."""

from dataclasses import dataclass

from flask_babel import gettext

from quizapp.lessons.teams import LOOKS, Lineup


@dataclass(frozen=True)
class Team:
    number: int
    name: str
    """In the viewer's language, unless the teacher typed it."""
    color: str
    shape: str
    picture: str


def team(lineup: Lineup, number: int) -> Team:
    look = LOOKS[number]
    name = lineup.names[number] or gettext(look.name)
    return Team(number, name, look.color, look.shape, look.picture)


def teams(lineup: Lineup) -> list[Team]:
    return [team(lineup, number) for number in range(lineup.count)]
