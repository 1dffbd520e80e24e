"""S18 and S19: landing on an opponent. Take, send back, and then play the space."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.shopping import spaces
from quizapp.lessons.shopping.levels import level
from quizapp.lessons.shopping.state import Line, Reason, Shopping, Stage
from quizapp.lessons.shopping.town import PARK, store_of
from quizapp.lessons.table.step import Step


def land(game: Shopping, step: Step) -> Shopping:
    if level(game).bumped(game) is None:
        return spaces.play(game, step)
    return replace(game, stage=Stage.TAKE) if takeable(game) else _send_back(game, step)


def takeable(game: Shopping) -> tuple[str, ...]:
    """S18: return the opponent's items from stores that the taker holds nothing from."""
    basket = game.shoppers[_opponent(game)].basket
    return tuple(item for item in basket if not game.shopper.has_from(store_of(item)))


def take(game: Shopping, move: Move, step: Step) -> Shopping:
    seat, item = _opponent(game), move.value
    step.tell("took", game.player, seat, item)
    left = tuple(other for other in game.shoppers[seat].basket if other != item)
    game = game.with_shopper(seat, Line(Reason.LOST, item), basket=left)
    basket = (*game.shopper.basket, item)
    return _send_back(game.with_shopper(game.player, Line(Reason.TOOK, item), basket=basket), step)


def take_nothing(game: Shopping, move: Move, step: Step) -> Shopping:
    return _send_back(game, step)


def _send_back(game: Shopping, step: Step) -> Shopping:
    """S19: send the opponent back to Park. It costs nothing, and never wins."""
    seat = _opponent(game)
    step.tell("sent_back", seat, game.shopper.at, PARK)
    return spaces.play(game.with_shopper(seat, at=PARK), step)


def _opponent(game: Shopping) -> int:
    return game.others_on(game.shopper.at)[0]
