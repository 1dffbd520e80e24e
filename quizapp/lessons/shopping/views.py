"""What the table sees."""

from dataclasses import dataclass

from quizapp.lessons.shopping import prompts, walking
from quizapp.lessons.shopping.levels import level
from quizapp.lessons.shopping.state import Bill, Shopper, Shopping, Stage
from quizapp.lessons.shopping.town import stores


@dataclass(frozen=True)
class ShoppingLook:
    stage: Stage
    level: int
    items_to_win: int
    player: int
    shoppers: tuple[Shopper, ...]
    shelves: tuple[str, ...]
    die: int
    distance: int
    bill: Bill | None
    winner: int | None
    targets: tuple[str, ...]
    """The spaces or shelved items that the player is choosing among."""
    bumps: dict[str, int]
    """S18: the opponent on each space where the roll can end."""


def look(game: Shopping) -> ShoppingLook:
    on_board = game.stage in (Stage.WALK, Stage.ANYWHERE, Stage.BUY)
    return ShoppingLook(
        stage=game.stage,
        level=game.settings.level,
        items_to_win=level(game).items_to_win,
        player=game.player,
        shoppers=game.shoppers,
        shelves=tuple(item.id for store in stores() for item in game.in_stock(store)),
        die=game.die,
        distance=walking.distance(game),
        bill=game.bill,
        winner=game.winner,
        targets=(prompts.offers(game)[0].values or ()) if on_board else (),
        bumps=_bumps(game) if game.stage is Stage.WALK else {},
    )


def _bumps(game: Shopping) -> dict[str, int]:
    landed = (game.with_shopper(game.player, at=space) for space in walking.routes(game))
    found = {str(there.shopper.at): level(game).bumped(there) for there in landed}
    return {space: seat for space, seat in found.items() if seat is not None}
