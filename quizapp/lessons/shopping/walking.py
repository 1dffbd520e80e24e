"""S5 to S7, S13 and S14's option: rolling, and getting from space to space."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.shopping import bumping, spaces
from quizapp.lessons.shopping.levels import level
from quizapp.lessons.shopping.state import Shopping, Stage
from quizapp.lessons.shopping.town import PARK, town
from quizapp.lessons.table.step import Step

Route = tuple[int, ...]
"""The spaces that a basket passes, both ends included."""


def roll(game: Shopping, move: Move, step: Step) -> Shopping:
    game = replace(game, die=step.rng.randint(1, 6), stage=Stage.WALK)
    step.tell("rolled", game.player, game.die)
    if distance(game):
        return game
    step.tell("stays_parked", game.player)
    return game.with_shopper(game.player, has_moved=True).next_turn()


def distance(game: Shopping) -> int:
    """S6: return the spaces to walk. On a player's opening move, Park counts as the first."""
    return game.die if game.shopper.has_moved else game.die - 1


def routes(game: Shopping) -> dict[int, Route]:
    """S5: return the routes of exactly the roll, either way round, by where each ends."""
    found = {}
    for direction in (1, -1):
        steps = distance(game)
        while level(game).goes_on_from(game, _route(game, direction, steps)[-1]):
            steps += 1
        route = _route(game, direction, steps)
        found[route[-1]] = route
        if PARK in route[1:] and game.settings.easy_parking and spaces.can_win(game):
            found[PARK] = route[: route.index(PARK) + 1]
    return found


def walk(game: Shopping, move: Move, step: Step) -> Shopping:
    route = routes(game)[int(move.value)]
    if len(route) - 1 > distance(game):
        step.tell("crowded", game.player)
    return bumping.land(_follow(game, route, step), step)


def open_spaces(game: Shopping) -> list[int]:
    """S13: return every other space that is not full."""
    others = (space for space in range(len(town().spaces)) if space != game.shopper.at)
    return [space for space in others if not level(game).is_full(game, space)]


def jump(game: Shopping, move: Move, step: Step) -> Shopping:
    return spaces.play(_follow(game, (game.shopper.at, int(move.value)), step), step)


def _route(game: Shopping, direction: int, steps: int) -> Route:
    return tuple((game.shopper.at + direction * n) % len(town().spaces) for n in range(steps + 1))


def _follow(game: Shopping, route: Route, step: Step) -> Shopping:
    step.tell("walked", game.player, *route)
    return game.with_shopper(game.player, at=route[-1], has_moved=True)
