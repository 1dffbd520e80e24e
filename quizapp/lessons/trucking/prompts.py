"""Who decides at each stage, what they may do, and the rule that does it."""

from collections.abc import Callable

from quizapp.lessons.interface import Move, Offer
from quizapp.lessons.table.step import Step
from quizapp.lessons.trucking import buying, driving, selling, setting_up, taking, turns
from quizapp.lessons.trucking.state import Stage, Trucking

MOVES: dict[Stage, dict[str, Callable[[Trucking, Move, Step], Trucking]]] = {
    Stage.COLOUR: {"colour": setting_up.choose_colour},
    Stage.SPIN: {"spin": driving.spin, "pass": turns.pass_turn},
    Stage.DRIVE: {"drive": driving.drive},
    Stage.TAKE: {"take": taking.take, "wait": driving.wait},
    Stage.PRODUCT: {"product": buying.choose_product},
    Stage.BUY: {"dial": buying.spin_price},
    Stage.HAGGLE: {"accept": buying.accept_price, "again": buying.respin_price},
    Stage.STEP: {"drive": driving.drive, "wait": driving.wait},
    Stage.STAY: {"wait": driving.wait},
    Stage.SELL: {"dial": selling.spin_price},
    Stage.RESELL: {"accept": selling.accept_price, "again": selling.respin_price},
}


def movers(game: Trucking) -> tuple[int, ...]:
    if game.stage is Stage.COLOUR:
        return tuple(seat for seat, truck in enumerate(game.trucks) if truck.colour is None)
    if game.stage is Stage.HAGGLE:
        return (buying.seller(game),)  # T13
    return (game.player,) if game.stage in MOVES else ()


def offers(game: Trucking) -> tuple[Offer, ...]:
    match game.stage:
        case Stage.COLOUR:
            return (Offer("colour", setting_up.free_colours(game)),)
        case Stage.SPIN:
            return (Offer("pass"), Offer("spin")) if turns.is_idle(game) else (Offer("spin"),)
        case Stage.DRIVE:
            return (Offer("drive", driving.stops(game)),)
        case Stage.STEP:
            return (Offer("drive", driving.stops(game)), Offer("wait"))
        case Stage.TAKE:
            take = Offer("take", taking.choices(game, game.truck.at))
            return (take,) if taking.must_take(game) else (take, Offer("wait"))
        case Stage.PRODUCT:
            return (Offer("product", tuple(buying.products(game))),)
    return tuple(map(Offer, MOVES[game.stage]))
