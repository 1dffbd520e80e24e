"""What the player may do at each stage, and the rule that does it."""

from collections.abc import Callable

from quizapp.lessons.interface import Move, Offer
from quizapp.lessons.shopping import bumping, paying, spaces, walking
from quizapp.lessons.shopping.state import Reason, Shopping, Stage
from quizapp.lessons.table.step import Step

MOVES: dict[Stage, dict[str, Callable[[Shopping, Move, Step], Shopping]]] = {
    Stage.ROLL: {"roll": walking.roll},
    Stage.WALK: {"walk": walking.walk},
    Stage.ANYWHERE: {"walk": walking.jump, "pass": spaces.do_nothing},
    Stage.BUY: {"buy": spaces.choose_item, "pass": spaces.do_nothing},
    Stage.PAY: {"pay": paying.pay, "back": spaces.choose_again},
    Stage.PUT_BACK: {"put_back": spaces.put_back},
    Stage.TAKE: {"take": bumping.take, "pass": bumping.take_nothing},
}


def offers(game: Shopping) -> tuple[Offer, ...]:
    main, *others = MOVES[game.stage]
    if game.bill and game.bill.reason is not Reason.BOUGHT:
        others = []  # Only a purchase can be thought over.
    return (Offer(main, tuple(map(str, _values(game)))), *map(Offer, others))


def _values(game: Shopping) -> list[object]:
    match game.stage:
        case Stage.WALK:
            return [*walking.routes(game)]
        case Stage.ANYWHERE:
            return [*walking.open_spaces(game)]
        case Stage.BUY:
            return [item.id for item in spaces.buyable(game, game.space.store)]
        case Stage.PAY:
            return [*game.shopper.wallet.handfuls()]
        case Stage.PUT_BACK:
            return [*game.shopper.basket]
        case Stage.TAKE:
            return [*bumping.takeable(game)]
    return [""]
