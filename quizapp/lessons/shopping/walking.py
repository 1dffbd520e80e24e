"""S5 to S7, S13 and S14's option: rolling, and getting from space to space."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.shopping import bumping, spaces
from quizapp.lessons.shopping.levels import level
from quizapp.lessons.shopping.state import Shopping, Stage
from quizapp.lessons.shopping.town import PARK, town
from quizapp.lessons.table.step import Step

AnswerMode = tuple[int, ...]
"""The spaces that a basket passes, both ends included."""


def roll(game: Shopping, move: Move, step: Step) -> Shopping:
    game = replace(game, die=step.rng.randint(1, 6), stage=Stage.WALK)
    step.tell("rolled", game.player, game.die)
    if distance(game):
        return game
    step.tell("stays_parked", game.player)
    return game.with_shopper(game.player, has_moved=True).next_turn()


def distance(game: Shopping) -> int:
    """S6: on a player's opening move, Park counts as the first space."""
    return game.die if game.shopper.has_moved else game.die - 1


def ways(game: Shopping) -> dict[int, AnswerMode]:
    """S5: exactly the roll, either way round. By the space where each ends."""
    found = {}
    for direction in (1, -1):
        steps = distance(game)
        while level(game).goes_on_from(game, _way(game, direction, steps)[-1]):
            steps += 1
        way = _way(game, direction, steps)
        found[way[-1]] = way
        if PARK in way[1:] and game.settings.easy_parking and spaces.can_win(game):
            found[PARK] = way[: way.index(PARK) + 1]
    return found


def walk(game: Shopping, move: Move, step: Step) -> Shopping:
    way = ways(game)[int(move.value)]
    if len(way) - 1 > distance(game):
        step.tell("crowded", game.player)
    return bumping.land(_follow(game, way, step), step)


def open_spaces(game: Shopping) -> list[int]:
    """S13: any other space that is not full."""
    others = (space for space in range(len(town().spaces)) if space != game.shopper.at)
    return [space for space in others if not level(game).is_full(game, space)]


def jump(game: Shopping, move: Move, step: Step) -> Shopping:
    return spaces.play(_follow(game, (game.shopper.at, int(move.value)), step), step)


def _way(game: Shopping, direction: int, steps: int) -> AnswerMode:
    return tuple((game.shopper.at + direction * n) % len(town().spaces) for n in range(steps + 1))


def _follow(game: Shopping, way: AnswerMode, step: Step) -> Shopping:
    step.tell("walked", game.player, *way)
    return game.with_shopper(game.player, at=way[-1], has_moved=True)
