"""What the games' page and the home page's tiles are told about one child."""

from dataclasses import dataclass

from flask import abort

from quizapp.core import units
from quizapp.core.models import SignIn, Student
from quizapp.core.units import StateGroup
from quizapp.features.solo_games import choices, operations, shell_words, tickets
from quizapp.features.solo_games.choices import Suggestion
from quizapp.lessons.interface import Time
from quizapp.lessons.solo_games.lesson import SOLO_GAMES


@dataclass(frozen=True)
class Wanted:
    """A round that an address asks for. What it leaves out is chosen for the child."""

    game: str
    variant: str | None
    set_key: str | None


@dataclass(frozen=True)
class Tiles:
    group: StateGroup
    suggestions: list[Suggestion]
    words = shell_words.WORDS


def tiles(student: Student) -> Tiles:
    bests = operations.bests(student)
    group = choices.sets_for(student, bests)[0]
    return Tiles(group, choices.suggestions(group, bests))


def setup(sign_in: SignIn, wanted: Wanted | None = None) -> dict[str, object]:
    """Return what the page's host needs, with a ticket for each game on each set, or refuse.

    So the child can play any of them, again and again, with no further request.
    """
    student, visit = operations.player(sign_in), tickets.new_visit(sign_in)
    bests, has_week = operations.bests(student), units.current_step(student.school_class)
    groups = choices.sets_for(student, bests)
    first = None
    if wanted:
        group = next((g for g in groups if wanted.set_key in (None, g.key)), None) or abort(404)
        usual = next(s for s in choices.suggestions(group, bests) if s.game == wanted.game)
        variant = wanted.variant or usual.variant
        if variant not in SOLO_GAMES[wanted.game].variants:
            abort(404)
        first = {"game": wanted.game, "variant": variant, "set": group.key}
    return {
        "sets": [
            {
                "key": group.key,
                "name": group.name,
                "states": group.states,
                "thisWeek": bool(has_week) and group is groups[0],
                "tickets": {game: tickets.issue(visit, game, group.states) for game in SOLO_GAMES},
            }
            for group in groups
        ],
        "visit": visit.id,
        "bests": bests,
        "first": first,
        "aids": {
            "moreTime": student.time != Time.USUAL,
            "fewerChoices": student.fewer_choices,
            "largerText": student.larger_text,
            "readAloud": student.read_aloud,
        },
    }
