"""T19, T21 and T22: how turns begin and end."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.table.step import Step
from quizapp.lessons.trucking.state import Stage, Trucking


def begin(game: Trucking, seat: int, step: Step) -> Trucking:
    """Start a seat's turn. T19: a broken truck is repaired now."""
    if game.trucks[seat].broken:
        game = game.with_truck(seat, broken=False)
        step.tell("repaired", seat)
    return replace(game, stage=Stage.SPIN, player=seat, turn=game.turn + 1)


def end(game: Trucking, step: Step) -> Trucking:
    """End the turn. T21: the game ends when every disc has been sold."""
    if not game.discs_left:
        return replace(game, stage=Stage.OVER)
    return begin(game, (game.player + 1) % len(game.trucks), step)


def is_idle(game: Trucking) -> bool:
    """T22: return whether the player has no cargo, and nothing on the board to fetch."""
    return game.truck.cargo is None and not game.discs


def pass_turn(game: Trucking, move: Move, step: Step) -> Trucking:
    step.tell("passed", game.player)
    return end(replace(game, idle_turns=game.idle_turns + 1), step)
