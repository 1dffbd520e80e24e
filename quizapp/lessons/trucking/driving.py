"""T8 to T11, T19 and the free step of T16: spinning, driving and stopping."""

from dataclasses import replace

from quizapp.geography import roads
from quizapp.lessons.interface import Move
from quizapp.lessons.table.step import Step
from quizapp.lessons.trucking import selling, taking, turns
from quizapp.lessons.trucking.pieces import BREAK_DOWN, SPINNER
from quizapp.lessons.trucking.state import Stage, Trucking


def spin(game: Trucking, move: Move, step: Step) -> Trucking:
    game = replace(game, spinner=step.rng.randrange(len(SPINNER)), stage=Stage.DRIVE)
    if SPINNER[game.spinner] != BREAK_DOWN:
        step.tell("spun", game.player, game.spinner)
        return game
    step.tell("broke_down", game.player, game.spinner)  # T19
    return turns.end(game.with_truck(game.player, broken=True), step)


def stops(game: Trucking) -> tuple[str, ...]:
    """T8: return the states within the spin, and this one to take on a disc. T10: none blocks."""
    here = game.truck.at
    if game.stage is Stage.STEP:
        return roads.links(here)
    onward = roads.within(here, SPINNER[game.spinner])
    return (here, *onward) if taking.choices(game, here) else onward


def drive(game: Trucking, move: Move, step: Step) -> Trucking:
    """T11: drive to a state. Only the one where the truck stops matters."""
    route = roads.routes(game.truck.at)[move.value]
    if route[1:]:
        if game.stage is Stage.DRIVE:  # T16: to tell a free step is to tell who won none.
            step.tell("drove", game.player, *route)
        game = game.with_truck(game.player, route=(*game.truck.route, *route[1:]))
    cargo = game.truck.cargo
    if cargo is None:
        return taking.arrive(replace(game, stayed=not route[1:]), step)
    return selling.arrive(game, step) if cargo.destination == move.value else turns.end(game, step)


def wait(game: Trucking, move: Move, step: Step) -> Trucking:
    """End the turn where the truck stands. T16: after a capital, that goes untold."""
    if game.stage is Stage.TAKE:
        step.tell("declined", game.player, game.truck.at)
    return turns.end(game, step)
