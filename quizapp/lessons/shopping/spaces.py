"""S8 to S14 and S17: what each space does."""

from dataclasses import replace

from quizapp.lessons.interface import Move
from quizapp.lessons.shopping.levels import has_finished, level
from quizapp.lessons.shopping.state import Bill, Line, Reason, Shopping, Stage
from quizapp.lessons.shopping.town import Item, Kind, items
from quizapp.lessons.shopping.wallet import Pieces
from quizapp.lessons.table.step import Step

POCKET_MONEY = 50  # S11
PARKING = 50  # S14


def play(game: Shopping, step: Step) -> Shopping:
    match game.space.kind:
        case Kind.STORE:
            return _store(game, step)
        case Kind.PARK:
            return _park(game, step)
        case Kind.POCKET_MONEY:
            return _pocket_money(game, step)
        case Kind.BROKEN_BASKET:
            return level(game).broken_basket(game, step)
        case Kind.ANYWHERE:
            return replace(game, stage=Stage.ANYWHERE)
    return game.next_turn()


def buyable(game: Shopping, store: str) -> list[Item]:
    """Return what is stocked (S8) and affordable (S15): one a store, up to a full basket (S9)."""
    if has_finished(game) or game.shopper.has_from(store):
        return []
    return [item for item in game.in_stock(store) if item.price <= game.shopper.wallet.total]


def can_win(game: Shopping) -> bool:
    """S14: return whether the player has a full basket and the money, and need only park."""
    return has_finished(game) and game.shopper.wallet.total >= PARKING


def _store(game: Shopping, step: Step) -> Shopping:
    if buyable(game, game.space.store):
        return replace(game, stage=Stage.BUY)
    if has_finished(game):
        step.tell("basket_full", game.player)
    elif game.shopper.has_from(game.space.store):
        step.tell("has_one", game.player)
    else:
        step.tell("needs_money", game.player)
    return game.next_turn()


def _park(game: Shopping, step: Step) -> Shopping:
    """S10: play Park, which costs a player who is still shopping nothing."""
    if can_win(game):
        return replace(game, stage=Stage.PAY, bill=Bill(Reason.PARKING, PARKING))
    if has_finished(game):
        step.tell("needs_money", game.player)
    return game.next_turn()


def _pocket_money(game: Shopping, step: Step) -> Shopping:
    step.tell("pocket_money", game.player, POCKET_MONEY)
    line = Line(Reason.POCKET_MONEY, cents=POCKET_MONEY)
    wallet = game.shopper.wallet + Pieces.worth(POCKET_MONEY)
    return game.with_shopper(game.player, line, wallet=wallet).next_turn()


def choose_item(game: Shopping, move: Move, step: Step) -> Shopping:
    bill = Bill(Reason.BOUGHT, items()[move.value].price, move.value)
    return replace(game, stage=Stage.PAY, bill=bill)


def choose_again(game: Shopping, move: Move, step: Step) -> Shopping:
    return replace(game, stage=Stage.BUY, bill=None, fell_short=game.has_tried_to_pay)


def put_back(game: Shopping, move: Move, step: Step) -> Shopping:
    """S17: put an item back on sale, with no refund."""
    step.tell("put_back", game.player, move.value)
    basket = tuple(item for item in game.shopper.basket if item != move.value)
    line = Line(Reason.PUT_BACK, move.value)
    return game.with_shopper(game.player, line, basket=basket).next_turn()


def do_nothing(game: Shopping, move: Move, step: Step) -> Shopping:
    step.tell("just_looking", game.player)
    return game.next_turn()
