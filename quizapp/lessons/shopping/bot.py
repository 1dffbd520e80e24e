"""Sensible play: the space that helps most now, and the cheapest item."""

from random import Random

from quizapp.lessons.shopping import bumping, prompts, spaces
from quizapp.lessons.shopping.levels import has_finished, level
from quizapp.lessons.shopping.state import Shopping, Stage
from quizapp.lessons.shopping.town import Kind, items, town

_DIE_SIDES = 6


def choose(game: Shopping, rng: Random) -> tuple[str, str]:
    if game.bill:
        return "pay", str(game.shopper.wallet.best_for(game.bill.price))
    offer = prompts.offers(game)[0]
    values = offer.values or ("",)
    if game.stage in (Stage.WALK, Stage.ANYWHERE):
        return offer.action, max(values, key=lambda v: _appeal(game, int(v)) + rng.random())
    if game.stage is Stage.ROLL:
        return offer.action, ""
    return offer.action, min(values, key=lambda item: items()[item].price + rng.random())


def _appeal(game: Shopping, number: int) -> int:
    there = game.with_shopper(game.player, at=number)
    space, short = there.space, game.shopper.wallet.total <= spaces.PARKING
    worth = {
        Kind.PARK: 100 if spaces.can_win(game) else 0,
        Kind.ANYWHERE: 50 if spaces.can_win(game) else 10,
        Kind.POCKET_MONEY: 12 if short else 2,
        Kind.BROKEN_BASKET: -10,
        Kind.STORE: 10 if space.store and spaces.buyable(game, space.store) else 0,
        Kind.PLAIN: 0,
    }[space.kind]
    if level(game).bumped(there) is not None and bumping.takeable(there):
        worth += 12
    if has_finished(game) and 0 < min(number, len(town().spaces) - number) <= _DIE_SIDES:
        worth += 4  # One roll from Park.
    return worth
